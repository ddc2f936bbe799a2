import { type Command, Option } from 'commander';
import type { LimitedOptions } from '../../experiments/games/unlimited/limited/events.js';
import { addCardOptions } from '../card-options.js';
import { commandGroup } from '../group.js';
import { addPracticeOption, addRunOptions, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

type LimitedFlags = RunFlags & LimitedOptions & { readonly pool?: string; readonly to?: string };

export function register(program: Command): void {
  const group = commandGroup(program, 'limited');
  const subcommand = (name: string, summary: string): Command => {
    const command = group
      .command(name)
      .description(summary)
      .option('--set <code>', 'the set, such as SOR')
      .option('--events <n>', 'events to play (default: 25)', wholeNumber(1))
      .option('--players <n>', 'players in each event (default: 8)', wholeNumber(2))
      .option('--pickers <name...>', 'rated or random, taken in turn round the table (default: rated)')
      .option('--pack <make-up>', 'changes to a pack, such as commons=10,foils=0')
      .option('--agents <spec...>', 'the agent that plays the games (default: standard)');
    return addRunOptions(
      addCardOptions(addPracticeOption(command)),
      'games for each pairing (default: 6, or with --pool, 2400 in all)',
    );
  };

  subcommand('sealed', "play sealed events and rate the set's cards and leaders, or build from your own pool")
    .addOption(new Option('--pool <file>', 'build from this list of cards').conflicts(['events', 'players', 'pickers']))
    .addOption(
      new Option('--to <file>', 'with --pool, a new file for the deck').conflicts(['events', 'players', 'pickers']),
    )
    .action(async (flags: LimitedFlags, command: Command) => {
      const { pool, to } = flags;
      if (pool === undefined && to !== undefined) command.error('error: --to needs --pool');
      const options = { ...flags, ...runOptions(flags) };
      const summary =
        pool === undefined
          ? (await import('../../experiments/games/unlimited/limited/events.js')).limitedSealed(options)
          : (await import('../../experiments/games/unlimited/limited/own-pool.js')).buildFromPool({ ...options, pool });
      await printSummary(flags, await summary);
    });

  subcommand('draft', "play draft events and rate the set's cards and leaders").action(async (flags: LimitedFlags) => {
    const { limitedDraft } = await import('../../experiments/games/unlimited/limited/events.js');
    await printSummary(flags, await limitedDraft({ ...flags, ...runOptions(flags) }));
  });
}
