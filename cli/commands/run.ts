import type { Command } from 'commander';
import { addRunOptions, type RunFlags, runOptions } from '../options.js';
import { print, printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('run')
    .description('run an experiment file, with its sweeps')
    .argument('<file>', 'a YAML or JSON experiment; these flags take the place of its fields')
    .option('--dry-run', 'check the file and estimate the time, without writing anything');
  addRunOptions(command, 'games for each pairing at each point of the sweep').action(
    async (file: string, flags: RunFlags & { readonly dryRun?: boolean }) => {
      if (flags.dryRun) {
        const { describeEstimate, estimateExperiment } = await import('../../experiments/kinds/sweep/estimate.js');
        print(flags, await estimateExperiment(file, runOptions(flags)), describeEstimate);
      } else {
        const { runExperiment } = await import('../../experiments/kinds/sweep/sweep.js');
        await printSummary(flags, await runExperiment(file, runOptions(flags)));
      }
    },
  );
}
