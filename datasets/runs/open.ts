// Not `./arquero.js`: these tables must come from the copy that the caller imports and extends.
import { type ColumnTable, table } from 'arquero';
import { joinRows, type TableName } from './columns.js';
import type { Manifest } from './manifest.js';
import { StoredRun, tornWarning } from './stored-run.js';

export interface OpenedRun {
  readonly manifest: Manifest;
  /** One row for each game. */
  readonly games: ColumnTable;
  /** One row for each move of the games whose moves were kept. */
  readonly decisions: ColumnTable;
  /** Says which shards were torn, and so left out. */
  readonly warnings: readonly string[];
}

/** Reads a whole run into memory as arquero tables. */
export async function openRun(folder: string): Promise<OpenedRun> {
  const run = new StoredRun(folder);
  const read = (name: TableName): ColumnTable => table(joinRows([...run.labelledChunks(name)]));
  const [games, decisions] = [read('games'), read('decisions')];
  return { manifest: run.manifest, games, decisions, warnings: [...run.torn].map(tornWarning) };
}
