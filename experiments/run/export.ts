import { mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, extname, relative, resolve } from 'node:path';
import { type Columns, rowCount, type TableName } from '../../datasets/runs/columns.js';
import { PARTIAL_SUFFIX, randomTag } from '../../datasets/runs/files.js';
import { StoredRun } from '../../datasets/runs/stored-run.js';
import { TABLE_WRITERS } from '../../datasets/runs/table-files.js';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { gapWarnings } from './gaps.js';
import type { ReportOptions } from './report.js';

const TABLES: readonly string[] = ['games', 'decisions'];

export interface ExportOptions extends ReportOptions {
  /** The default is `games`. */
  readonly table?: TableName;
  /** A file that ends in `.csv`, `.parquet` or `.arrow`. */
  readonly to: string;
}

export interface Exported {
  readonly table: TableName;
  readonly file: string;
  readonly rows: number;
  /** False if the folder lacks some of the table's rows. A warning says which. */
  readonly complete: boolean;
}

/** Writes one table of a run to a file, which appears whole and replaces any of that name. */
export async function exportRun(folder: string, { table = 'games', to, onWarning }: ExportOptions): Promise<Exported> {
  if (!TABLES.includes(table)) {
    throw new InputError(`There is no table "${table}".${didYouMean(table, TABLES)} Tables: ${TABLES.join(', ')}.`);
  }
  const extension = extname(to).toLowerCase();
  const extensions = Object.keys(TABLE_WRITERS);
  if (!extensions.includes(extension)) {
    throw new InputError(`${to}: the name must end in ${extensions.join(', ')}.${didYouMean(extension, extensions)}`);
  }
  const run = new StoredRun(folder);
  if (TABLES.includes(relative(folder, dirname(resolve(to))))) {
    throw new InputError(`${to}: that folder holds the run's own log. Export to another.`);
  }
  let rows = 0;
  function* counted(): Generator<Columns> {
    for (const chunk of run.labelledChunks(table)) {
      rows += rowCount(chunk);
      yield chunk;
    }
  }
  const gaps = await gapWarnings(run, table);
  await replaceFile(to, (partial) => TABLE_WRITERS[extension](partial, counted()));
  const warnings = [...run.warnings, ...gaps];
  for (const warning of warnings) onWarning?.(warning);
  if (table === 'decisions' && run.manifest.plan.keepMoves === 0)
    onWarning?.('The run kept no moves (--keep-moves 0).');
  return { table, file: to, rows, complete: gaps.length === 0 };
}

export async function replaceFile(file: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${file}.${randomTag()}${PARTIAL_SUFFIX}`;
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
      throw new InputError(`${file}: this exists and is not an ordinary file.`);
    }
    mkdirSync(dirname(file), { recursive: true });
    try {
      await write(partial);
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    throw new InputError(`${file}: the file cannot be written (${(error as Error).message}).`, { cause: error });
  }
}
