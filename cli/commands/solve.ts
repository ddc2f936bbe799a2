import type { Command } from 'commander';
import { addJsonOption, finiteNumber, wholeNumber } from '../options.js';
import { print, warn } from '../output.js';

interface SolveFlags {
  readonly maxStates?: number;
  readonly tolerance?: number;
  readonly maxIterations?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('solve')
    .description('the value of a small game under best play, between proven bounds')
    .argument('<game>', 'a game spec, such as pig, leduc-poker or twin-stars:scenario=seal-the-hull')
    .option(
      '--max-states <n>',
      'states past which to give up, at about 200 bytes each (default: 4000000, or 1000000 with hidden information)',
      wholeNumber(1),
    )
    .option(
      '--tolerance <gap>',
      'how far apart the proven bounds may be (default: 1e-7, or 1e-6 with hidden information)',
      finiteNumber,
    )
    .option(
      '--max-iterations <n>',
      'with hidden information, when to stop short of that (default: by the size)',
      wholeNumber(1),
    );
  addJsonOption(command).action(async (game: string, flags: SolveFlags) => {
    const { describeSolved, solve } = await import('../../experiments/commands/solve.js');
    const { maxStates, tolerance, maxIterations } = flags;
    print(flags, await solve({ game, maxStates, tolerance, maxIterations, onWarning: warn }), describeSolved);
  });
}
