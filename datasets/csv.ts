/** What the readers of spreadsheets have in common. */
import { stripVTControlCharacters } from 'node:util';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { InputError } from '../engine/core/errors.js';

export const DELIMITERS: readonly string[] = [',', ';', '\t', '|'];

/** Takes a stray quotation mark as text, and rows of any length. */
export function dialect(
  delimiter: string,
): Pick<Options, 'delimiter' | 'trim' | 'relax_quotes' | 'relax_column_count'> {
  return { delimiter, trim: true, relax_quotes: true, relax_column_count: true };
}

/** The cells of one line that may be a header. A title with a stray quotation mark has none. */
export function splitLine(line: string, delimiter: string): string[] {
  try {
    return parse(line, dialect(delimiter))[0] ?? [];
  } catch {
    return [];
  }
}

/** The longest that a quoted cell may run on from one piece of a file to the next. */
const MOST_OPEN_LENGTH = 100_000;

/** Reads the records of a long file, piece by piece. */
export class RecordReader {
  /** The lines of a record whose quotation mark has not closed yet. */
  private open: string | undefined;

  /** `line` is the number of lines above the first record. `onRecord` is given the cells, and the record's last line. */
  constructor(
    private readonly file: string,
    private readonly delimiter: string,
    private line: number,
    private readonly onRecord: (cells: string[], line: number) => void,
  ) {}

  /** `piece` is whole lines, without the break after the last. */
  read(piece: string): void {
    const text = this.open === undefined ? piece : `${this.open}\n${piece}`;
    const firstLine = this.line;
    this.open = undefined;
    if (!text.includes('"')) {
      // This is several times as quick as the parser.
      for (const line of text.split('\n')) this.onRecord(line.split(this.delimiter), ++this.line);
      return;
    }
    try {
      this.parse(text);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (Number(error.records) > 0) this.parse(text, Number(error.records));
      this.open = text
        .split('\n')
        .slice(this.line - firstLine)
        .join('\n');
      if (error.code !== 'CSV_QUOTE_NOT_CLOSED' || this.open.length > MOST_OPEN_LENGTH) this.finish();
    }
  }

  finish(): void {
    if (this.open === undefined) return;
    throw new InputError(`${this.file}:${this.line + 1}: a quotation mark is out of place or never closed.`);
  }

  private parse(text: string, records?: number): void {
    for (const cells of parse(`${text}\n`, { ...dialect(this.delimiter), to: records })) {
      this.line += cells.some((cell) => cell.includes('\n')) ? cells.join().split('\n').length : 1;
      this.onRecord(cells, this.line);
    }
  }
}

/** Words of printable ASCII, which need no cleaning. */
const PLAIN_CELL = /^[!-~]+(?: [!-~]+)*$/;

/** A cell as it looks, so that cells which look the same are the same. */
export function cleanCell(cell: string): string {
  if (cell === '' || PLAIN_CELL.test(cell)) return cell;
  return stripVTControlCharacters(cell)
    .replace(/[\u200b-\u200f\u2060\ufeff]|[^\P{Cc}\s]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** The label of a row that sums up the others. */
export const TOTAL_LABEL: RegExp = /^((grand |sub)?totals?|sum):?$/i;

/** A whole number as spreadsheets write it: 7, 7.0, 7,00 or 7E+00. Three zeros could be thousands, and give null. */
export function wholeNumberIn(cell: string): number | null {
  const text = cell.normalize('NFKC').replace(',', '.');
  return /^[+-]?\d+(\.00?|(\.\d+)?e\+\d+)?$/i.test(text) && Number.isInteger(Number(text)) ? Number(text) : null;
}
