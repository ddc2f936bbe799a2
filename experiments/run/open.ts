// Not `datasets/runs/arquero.js`: these tables must come from the copy that the caller imports and extends.
import { type ColumnTable, table } from 'arquero';
import { joinRows, type TableName } from '../../datasets/runs/columns.js';
import type { Manifest } from '../../datasets/runs/manifest.js';
import { StoredRun } from '../../datasets/runs/stored-run.js';
import { gapWarnings } from './gaps.js';

export interface OpenedRun {
  readonly manifest: Manifest;
  /** One row for each game. */
  readonly games: ColumnTable;
  /** One row for each move of the games whose moves were kept. */
  readonly decisions: ColumnTable;
  /** Says what the tables lack, such as the rows of a torn shard. */
  readonly warnings: readonly string[];
}

/** Reads a whole run into memory as arquero tables. */
export async function openRun(folder: string): Promise<OpenedRun> {
  const run = new StoredRun(folder);
  const read = (name: TableName): ColumnTable => table(joinRows([...run.labelledChunks(name)]));
  const [games, decisions] = [read('games'), read('decisions')];
  const gaps = [...(await gapWarnings(run, 'games')), ...(await gapWarnings(run, 'decisions'))];
  return { manifest: run.manifest, games, decisions, warnings: [...run.warnings, ...gaps] };
}
