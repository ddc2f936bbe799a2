import type { Command } from 'commander';
import type { LadderField } from '../../experiments/kinds/tournament/ladder.js';
import { addPrecisionOption, addRunOptions, finiteNumber, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('ladder')
    .description("rate one agent at several budgets, with each one's CPU time")
    .argument('<game>', 'a game spec, such as duels:variant=quick')
    .requiredOption('--agent <spec>', 'the agent whose budget varies, such as ismcts')
    .option('--budgets <n...>', 'the rungs (default: 10 30 100 300 1000)', (text, earlier: number[] = []) => [
      ...earlier,
      finiteNumber(text),
    ])
    .option('--option <name>', "the agent's option that takes the budget, such as ms (default: iterations)")
    .option('--against <spec>', 'one opponent for every rung (default: the rungs play each other)')
    .option('--deck <deck>', 'the deck that everyone plays, in a game that needs one')
    .option('--players <n>', 'seats at a table, where the decks set the number', wholeNumber(1));
  addRunOptions(addPrecisionOption(command), 'games for each pairing (default: 1000)').action(
    async (game: string, flags: RunFlags & Omit<LadderField, 'game'>) => {
      const { ladder } = await import('../../experiments/kinds/tournament/ladder.js');
      await printSummary(flags, await ladder({ ...flags, game, ...runOptions(flags) }));
    },
  );
}
