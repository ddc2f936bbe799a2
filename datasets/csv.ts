/** What the readers of spreadsheets have in common. */
import { stripVTControlCharacters } from 'node:util';
import { type Options, parse } from 'csv-parse/sync';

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

/** A cell as it looks, so that cells which look the same are the same. */
export function cleanCell(cell: string): string {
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
