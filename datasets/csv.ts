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
