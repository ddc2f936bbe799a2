import type { Command } from 'commander';
import { addPrecisionOption, addRunOptions, type RunFlags, runOptions } from '../options.js';
import { printSummary } from '../output.js';

interface MatchFlags extends RunFlags {
  readonly agents: string[];
  readonly decks?: string[];
  readonly precision?: number;
}

export function register(program: Command): void {
  const command = program
    .command('match')
    .description('play agents against each other, each deal once from every seat')
    .argument('<game>', 'a game spec, such as duels:variant=quick')
    .requiredOption('--agents <spec...>', 'one agent for each player, or one for all')
    .option('--decks <deck...>', 'files or bundled names, paired with the agents by position');
  addRunOptions(addPrecisionOption(command)).action(async (game: string, flags: MatchFlags) => {
    const { match } = await import('../../experiments/kinds/match/match.js');
    const { agents, decks, precision } = flags;
    await printSummary(flags, await match({ game, agents, decks, precision, ...runOptions(flags) }));
  });
}
