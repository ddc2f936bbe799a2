import type { Command } from 'commander';
import { addControlOptions, type RunFlags, runControls, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('resume')
    .description('finish a run that was cut short, or extend one')
    .argument('<dir>', 'the folder of a run or a sweep')
    .option('--games <n>', 'extend the run to this many games in all (for a tournament, each pairing)', wholeNumber(1));
  addControlOptions(command).action(async (folder: string, flags: RunFlags) => {
    const { resumeExperiment } = await import('../../experiments/kinds/sweep/sweep.js');
    await printSummary(flags, await resumeExperiment(folder, { games: flags.games, ...runControls(flags) }));
  });
}
