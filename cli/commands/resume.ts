import type { Command } from 'commander';
import type { ResumeOptions } from '../../experiments/run/resume.js';
import {
  addControlOptions,
  addTrustOption,
  type ControlFlags,
  finiteNumber,
  runControls,
  wholeNumber,
} from '../options.js';
import { note, printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('resume')
    .description('finish a run that was cut short, or extend one')
    .argument('<dir>', 'the folder of a run, a sweep, a balance, a training or a tuning')
    .option('--games <n>', 'extend the run to this many games in all (for a tournament, each pairing)', wholeNumber(1))
    .option('--generations <n>', 'extend a training to this many generations in all', wholeNumber(1))
    .option('--minutes <n>', 'go on with a training for this long', finiteNumber);
  addControlOptions(addTrustOption(command)).action(async (folder: string, flags: ControlFlags & ResumeOptions) => {
    const { resumeExperiment } = await import('../../experiments/kinds/sweep/sweep.js');
    const { games, generations, minutes, trust, quiet } = flags;
    const options = { games, generations, minutes, trust, onNote: quiet ? undefined : note, ...runControls(flags) };
    await printSummary(flags, await resumeExperiment(folder, options));
  });
}
