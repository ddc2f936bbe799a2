import { appendFileSync, writeFileSync } from 'node:fs';
import {
  Column as ArrowColumn,
  columnFromArray,
  float64,
  int32,
  tableFromColumns,
  tableToIPC,
  utf8,
} from '@uwdata/flechette';
import { stringify } from 'csv-stringify/sync';
import { type BasicType, fileWriter, ParquetWriter, schemaFromColumnData } from 'hyparquet-writer';
import { type Column, type Columns, rowCount } from './columns.js';
import { RUN_FORMAT } from './manifest.js';

const EXPORT_VERSION = '1';

/** Writes one or more chunks with the same columns to a new file. */
type TableWriter = (file: string, chunks: Iterable<Columns>) => Promise<void>;

export const TABLE_WRITERS: Readonly<Record<string, TableWriter>> = {
  '.csv': writeCsv,
  '.parquet': writeParquet,
  '.arrow': writeArrow,
};

/** The score of a failed game is NaN in the log, and missing in a file. Times lose the noise of single precision. */
function exported(column: Column): ArrayLike<number | string | null> {
  if (column instanceof Float32Array) return Float64Array.from(column, (ms) => Math.round(ms * 1e6) / 1e6);
  const hasGaps = column instanceof Float64Array && column.some(Number.isNaN);
  return hasGaps ? Array.from(column, (value) => (Number.isNaN(value) ? null : value)) : column;
}

async function writeCsv(file: string, chunks: Iterable<Columns>): Promise<void> {
  let header = true;
  for (const chunk of chunks) {
    const columns = Object.values(chunk).map(exported);
    const rows = Array.from({ length: rowCount(chunk) }, (_, row) => columns.map((column) => column[row]));
    // A spreadsheet would run text that begins with = or the like, so such text gains an apostrophe.
    appendFileSync(file, stringify(header ? [Object.keys(chunk), ...rows] : rows, { escape_formulas: true }));
    header = false;
  }
}

async function writeParquet(file: string, chunks: Iterable<Columns>): Promise<void> {
  const typeOf = (column: Column): BasicType => {
    if (Array.isArray(column)) return 'STRING';
    return column instanceof Int32Array ? 'INT32' : 'DOUBLE';
  };
  const kvMetadata = [{ key: RUN_FORMAT, value: EXPORT_VERSION }];
  let parquet: ParquetWriter | undefined;
  for (const chunk of chunks) {
    const columnData = Object.entries(chunk).map(([name, column]) => ({
      name,
      data: exported(column) as unknown[],
      type: typeOf(column),
    }));
    parquet ??= new ParquetWriter({
      writer: fileWriter(file),
      schema: schemaFromColumnData({ columnData }),
      kvMetadata,
    });
    await parquet.write({ columnData, rowGroupSize: 100_000 });
  }
  await parquet?.finish();
}

/** Unlike the others, this holds the whole table in memory. */
async function writeArrow(file: string, chunks: Iterable<Columns>): Promise<void> {
  const parts = new Map<string, ArrowColumn<unknown>[]>();
  for (const chunk of chunks) {
    for (const [name, column] of Object.entries(chunk)) {
      const type = Array.isArray(column) ? utf8() : column instanceof Int32Array ? int32() : float64();
      parts.set(name, [...(parts.get(name) ?? []), columnFromArray(exported(column) as unknown[], type)]);
    }
  }
  const joined = [...parts].map(([name, columns]): [string, ArrowColumn<unknown>] => [
    name,
    new ArrowColumn(
      columns.flatMap(({ data }) => data),
      columns[0].type,
    ),
  ]);
  const table = tableFromColumns(joined);
  table.schema.metadata = new Map([[RUN_FORMAT, EXPORT_VERSION]]);
  writeFileSync(file, tableToIPC(table, { format: 'file' }) as Uint8Array);
}
