/** What the readers of spreadsheets have in common. */
import type { Options } from 'csv-parse/sync';

export const DELIMITERS: readonly string[] = [',', ';', '\t', '|'];

/** Takes a stray quotation mark as text, and rows of any length. */
export function dialect(
  delimiter: string,
): Pick<Options, 'delimiter' | 'trim' | 'relax_quotes' | 'relax_column_count'> {
  return { delimiter, trim: true, relax_quotes: true, relax_column_count: true };
}
