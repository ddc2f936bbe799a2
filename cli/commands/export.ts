import type { Command } from 'commander';
import type { ExportOptions } from '../../experiments/run/export.js';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print, warn } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('export')
    .description("write a run's games or decisions as CSV, Parquet or Arrow")
    .argument('<dir>', 'a run or training folder')
    .option('--table <name>', 'games or decisions, or self-play for a training', 'games')
    .requiredOption('--to <file>', 'a file that ends in .csv, .parquet or .arrow');
  addJsonOption(command).action(async (folder: string, flags: ControlFlags & ExportOptions) => {
    const { table, to } = flags;
    const exported =
      String(table) === 'self-play'
        ? await (await import('../../experiments/training/export.js')).exportSelfPlay(folder, { to })
        : await (await import('../../experiments/run/export.js')).exportRun(folder, { table, to, onWarning: warn });
    print(flags, exported, ({ rows, file }) => `Wrote ${rows} rows of ${table} to ${file}.`);
  });
}
