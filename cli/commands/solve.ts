import type { Command } from 'commander';
import { addJsonOption, finiteNumber, wholeNumber } from '../options.js';
import { print, warn } from '../output.js';

interface SolveFlags {
  readonly maxStates?: number;
  readonly tolerance?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('solve')
    .description('the exact chance to win under best play, for a game with no hidden information')
    .argument('<game>', 'a game spec, such as pig or twin-stars:scenario=seal-the-hull')
    .option(
      '--max-states <n>',
      'states past which to give up, at about 200 bytes each (default: 4000000)',
      wholeNumber(1),
    )
    .option('--tolerance <gap>', 'how far apart the proven bounds may be (default: 1e-7)', finiteNumber);
  addJsonOption(command).action(async (game: string, flags: SolveFlags) => {
    const { describeSolved, solve } = await import('../../experiments/commands/solve.js');
    const { maxStates, tolerance } = flags;
    print(flags, await solve({ game, maxStates, tolerance, onWarning: warn }), describeSolved);
  });
}
