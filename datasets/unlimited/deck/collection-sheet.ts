/** Reads a collection from a spreadsheet whose header names the columns of set, number and count. */
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../../engine/core/errors.js';
import { DELIMITERS, dialect } from '../../csv.js';
import { splitLines } from '../../text-file.js';
import { foldName } from '../card-pool.js';
import { checkedCount, type Entry } from './entries.js';
import { MAX_LIST_LINE, MAX_LIST_LINES } from './text-list.js';

const HEADINGS: readonly RegExp[] = [/^set(code)?$/, /^(card|collector)?(number|no)$/, /^(count|quantity|qty|copies)$/];
/** A header is looked for this far down, below any title. */
const HEADER_LINES = 20;

function columnsIn(cells: readonly string[]): number[] {
  return HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(foldName(cell))));
}

/** Null if there is no such header. */
export function readCollectionSheet(text: string, file: string): Entry[] | null {
  const lines = splitLines(text, file, MAX_LIST_LINES);
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = columnsIn(line.split(delimiter, 100));
      if (!columns.includes(-1)) return readRows(lines, index + 1, delimiter, columns, file);
    }
  }
  return null;
}

function readRows(lines: string[], headerLine: number, delimiter: string, columns: number[], file: string): Entry[] {
  const entries: Entry[] = [];
  const readRow = (cells: string[], info: { lines: number }): null => {
    const [set, number, count] = columns.map((column) => cells[column] ?? '');
    if (set + number + count === '' || HEADINGS[0].test(foldName(set))) return null;
    const place = `${file}:${headerLine + info.lines}`;
    const text = `${set}_${number}`.normalize('NFKC').slice(0, MAX_LIST_LINE);
    entries.push({ section: 'any', count: checkedCount(count, place), text, printings: [], place });
    return null;
  };
  try {
    parse(lines.slice(headerLine).join('\n'), { ...dialect(delimiter), on_record: readRow });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `${file}:${headerLine + Number(error.lines)}: a quotation mark is out of place or never closed.`,
    );
  }
  return entries;
}
