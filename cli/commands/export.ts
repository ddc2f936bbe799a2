import type { Command } from 'commander';
import type { ExportOptions } from '../../experiments/run/export.js';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print, warn } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('export')
    .description("write a run's games or decisions as CSV, Parquet or Arrow")
    .argument('<dir>', 'a run folder')
    .option('--table <name>', 'games or decisions', 'games')
    .requiredOption('--to <file>', 'a file that ends in .csv, .parquet or .arrow');
  addJsonOption(command).action(async (folder: string, flags: ControlFlags & ExportOptions) => {
    const { exportRun } = await import('../../experiments/run/export.js');
    const exported = await exportRun(folder, { table: flags.table, to: flags.to, onWarning: warn });
    print(flags, exported, ({ rows, table, file }) => `Wrote ${rows} rows of ${table} to ${file}.`);
  });
}
