import type { Command } from 'commander';
import type { PuzzlesOptions } from '../../experiments/commands/puzzles.js';
import { addJsonOption } from '../options.js';
import { type OutputFlags, print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('puzzles')
    .description('score an agent on positions whose best moves are proved')
    .requiredOption('--agent <spec>', 'the agent to score')
    .option('--game <name>', 'unlimited or twin-suns (default: both)')
    .option('--seed <text>', 'seed of the agent (default: 1)');
  addJsonOption(command).action(async (flags: OutputFlags & PuzzlesOptions) => {
    const { puzzles, describePuzzles } = await import('../../experiments/commands/puzzles.js');
    print(flags, await puzzles(flags), describePuzzles);
  });
}
