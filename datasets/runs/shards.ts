import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as Flechette from '@uwdata/flechette';
import type { Table } from '@uwdata/flechette';
import { MIB, readBytes } from '../file-bytes.js';
import type { Column, Columns, TableName } from './columns.js';
import { checksum, writeWhole } from './files.js';

// `import` would first scan the whole file for its exports, which adds 30 ms to every run.
const { dictionary, tableFromArrays, tableFromIPC, tableToIPC, utf8 }: typeof Flechette = createRequire(
  import.meta.url,
)('@uwdata/flechette');

/** One Arrow file, named `FIRST-END-CHECKSUM.arrow`. It covers whole blocks, from game `first` up to game `end`. */
export interface Shard {
  readonly path: string;
  readonly first: number;
  readonly end: number;
  readonly checksum: string;
}

const MAX_SHARD_BYTES = 1024 * MIB;
const RUN_ID_KEY = 'kessel-run-id';
const SHARD_NAME = /^(\d{10})-(\d{10})-([0-9a-f]{16})\.arrow$/;

/** The shards of a table in index order, whether sound or not. */
export function listShards(folder: string, table: TableName): Shard[] {
  const parent = join(folder, table);
  return (statSync(parent, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(parent) : [])
    .sort()
    .flatMap((name) => {
      const parts = SHARD_NAME.exec(name);
      return parts ? [{ path: join(parent, name), first: +parts[1], end: +parts[2], checksum: parts[3] }] : [];
    });
}

export function writeShard(
  folder: string,
  table: TableName,
  first: number,
  end: number,
  columns: Columns,
  runId: string | undefined,
): void {
  const arrow = toArrow(columns);
  if (runId !== undefined) arrow.schema.metadata = new Map([[RUN_ID_KEY, runId]]);
  const bytes = tableToIPC(arrow, { format: 'file' }) as Uint8Array;
  const range = [first, end].map((game) => String(game).padStart(10, '0')).join('-');
  const path = join(folder, table, `${range}-${checksum(bytes)}.arrow`);
  if (!existsSync(dirname(path))) mkdirSync(dirname(path));
  writeWhole(path, bytes);
}

/** The shard's bytes, or null if they are not those that were written. */
export function soundBytes(shard: Shard): Uint8Array | null {
  const bytes = readBytes(shard.path, MAX_SHARD_BYTES);
  return checksum(bytes) === shard.checksum ? bytes : null;
}

/** Of the run that wrote a sound shard. */
export function runIdOf(bytes: Uint8Array): string | undefined {
  return tableFromIPC(bytes).schema.metadata?.get(RUN_ID_KEY);
}

/** Decodes the named columns only, or all of them. */
export function decodeShard(bytes: Uint8Array, names?: readonly string[]): Columns {
  const table = tableFromIPC(bytes);
  const read = (name: string): Column => {
    if (!table.names.includes(name)) throw new Error(`no column "${name}" among ${table.names.join(', ')}`);
    return table.getChild(name).toArray() as Column;
  };
  return Object.fromEntries((names ?? table.names).map((name) => [name, read(name)]));
}

function toArrow(columns: Columns): Table {
  const textNames = Object.keys(columns).filter((name) => Array.isArray(columns[name]));
  return tableFromArrays(columns, { types: Object.fromEntries(textNames.map((name) => [name, dictionary(utf8())])) });
}
