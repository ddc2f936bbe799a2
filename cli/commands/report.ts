import type { Command } from 'commander';
import { addReportOptions, type ControlFlags } from '../options.js';
import { printSummary, warn } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('report')
    .description('analyse a run from its folder alone')
    .argument('<dir>', 'the folder of a run, a sweep, a balance, a training or a tuning');
  addReportOptions(command).action(async (folder: string, flags: ControlFlags) => {
    const { reportExperiment } = await import('../../experiments/kinds/sweep/sweep.js');
    await printSummary(flags, await reportExperiment(folder, { onWarning: warn }));
  });
}
