import { writeFileSync } from 'node:fs';
import { extname, relative, resolve, sep } from 'node:path';
import { fileWriter, ParquetWriter } from 'hyparquet-writer';
import { InputError } from '../../engine/core/errors.js';
import { replaceFile } from '../run/export.js';
import { COLUMN_TYPES, EXAMPLES_FORMAT, EXAMPLES_VERSION, type Example, examplesToArrow } from './examples.js';
import { type Generation, TrainingFolder } from './folder.js';

type Schema = ConstructorParameters<typeof ParquetWriter>[0]['schema'];

export interface ExportedSelfPlay {
  readonly table: 'self-play';
  readonly file: string;
  readonly rows: number;
}

function listOf(name: string, element: Omit<Schema[number], 'name'>): Schema {
  return [
    { name, repetition_type: 'REQUIRED', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'REQUIRED', ...element },
  ];
}

const COLUMNS = Object.keys(COLUMN_TYPES) as (keyof Example)[];
const PARQUET_SCHEMA: Schema = [
  { name: 'root', num_children: COLUMNS.length },
  ...['generation', 'game', 'seat'].map((name) => ({ name, type: 'INT32', repetition_type: 'REQUIRED' }) as const),
  ...listOf('features', { type: 'FLOAT' }),
  ...listOf('moves', { type: 'BYTE_ARRAY', converted_type: 'UTF8' }),
  ...listOf('move_features', { type: 'FLOAT' }),
  ...listOf('visits', { type: 'INT32' }),
  ...['policy', 'outcome', 'value'].flatMap((name) => listOf(name, { type: 'FLOAT' })),
];
/** Lists are written from plain arrays, which take several times the room. */
const ROWS_IN_A_GROUP = 2000;

async function writeParquet(file: string, folder: TrainingFolder, generations: readonly Generation[]): Promise<void> {
  const kvMetadata = [{ key: EXAMPLES_FORMAT, value: EXAMPLES_VERSION }];
  const parquet = new ParquetWriter({ writer: fileWriter(file), schema: PARQUET_SCHEMA, kvMetadata });
  const plain = (value: Example[keyof Example]): unknown => (typeof value === 'number' ? value : [...value]);
  for (const generation of generations) {
    const examples = folder.readExamples(generation);
    for (let first = 0; first < examples.length; first += ROWS_IN_A_GROUP) {
      const rows = examples.slice(first, first + ROWS_IN_A_GROUP);
      const columnData = COLUMNS.map((name) => ({ name, data: rows.map((row) => plain(row[name])) }));
      await parquet.write({ columnData, rowGroupSize: ROWS_IN_A_GROUP });
    }
  }
  await parquet.finish();
}

/** Writes every generation's self-play data to one `.arrow` or `.parquet` file, which replaces any of that name. */
export async function exportSelfPlay(path: string, { to }: { readonly to: string }): Promise<ExportedSelfPlay> {
  const extension = extname(to).toLowerCase();
  if (extension !== '.arrow' && extension !== '.parquet') {
    throw new InputError(`${to}: self-play data holds lists, so the name must end in .arrow or .parquet.`);
  }
  if (relative(path, resolve(to)).startsWith(`generations${sep}`)) {
    throw new InputError(`${to}: that folder holds the training's own data. Export to another.`);
  }
  const folder = new TrainingFolder(path);
  const { generations } = folder.readCheckpoint();
  if (generations.length === 0) throw new InputError(`${path}: no generation has finished, so there is no data yet.`);
  await replaceFile(to, async (partial) => {
    if (extension === '.parquet') await writeParquet(partial, folder, generations);
    else writeFileSync(partial, examplesToArrow(generations.flatMap((generation) => folder.readExamples(generation))));
  });
  return { table: 'self-play', file: to, rows: generations.reduce((sum, { positions }) => sum + positions, 0) };
}
