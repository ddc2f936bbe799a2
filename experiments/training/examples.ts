/** Self-play data: a row for each searched choice, and some of other moments, stored and exported as Arrow, or exported as Parquet. */
import { float32, int32, list, tableFromArrays, tableFromIPC, tableToIPC, utf8 } from '@uwdata/flechette';
import { InputError } from '../../engine/core/errors.js';

export const EXAMPLES_FORMAT = 'kessel-self-play';
export const EXAMPLES_VERSION = '1';

export interface Example {
  readonly generation: number;
  readonly game: number;
  /** The viewer's, from 1. A row with no moves may be from a seat that is not to move. */
  readonly seat: number;
  readonly features: Float32Array;
  /** The texts of the legal moves. `move_features` has a row for each, and the next two an entry. */
  readonly moves: readonly string[];
  readonly move_features: Float32Array;
  readonly visits: Int32Array;
  /** What the priors are fitted to. */
  readonly policy: Float32Array;
  /** The final scores, the viewer's first and then round the table. */
  readonly outcome: Float32Array;
  /** What the values are fitted to, in the same order. */
  readonly value: Float32Array;
}

export const COLUMN_TYPES = {
  generation: int32(),
  game: int32(),
  seat: int32(),
  features: list(float32()),
  moves: list(utf8()),
  move_features: list(float32()),
  visits: list(int32()),
  policy: list(float32()),
  outcome: list(float32()),
  value: list(float32()),
} satisfies Record<keyof Example, unknown>;

export function examplesToArrow(examples: readonly Example[]): Uint8Array {
  const names = Object.keys(COLUMN_TYPES) as (keyof Example)[];
  const columns = Object.fromEntries(names.map((name) => [name, examples.map((example) => example[name])]));
  const table = tableFromArrays(columns, { types: COLUMN_TYPES });
  table.schema.metadata = new Map([[EXAMPLES_FORMAT, EXAMPLES_VERSION]]);
  return tableToIPC(table, { format: 'file' }) as Uint8Array;
}

export function examplesFromArrow(bytes: Uint8Array, file: string): Example[] {
  const table = tableFromIPC(bytes);
  if (table.schema.metadata?.get(EXAMPLES_FORMAT) !== EXAMPLES_VERSION) {
    throw new InputError(`${file}: this is not self-play data of format version ${EXAMPLES_VERSION}.`);
  }
  return table.toArray() as Example[];
}
