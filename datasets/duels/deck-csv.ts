import { parse } from 'csv-parse/sync';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { DELIMITERS, dialect, TOTAL_LABEL } from '../csv.js';
import { splitLines } from '../text-file.js';
import { fold, quote } from './fields.js';

/** A card as a file gives it, not yet checked. */
export interface CardEntry {
  readonly place: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

export interface CardSheet {
  readonly entries: CardEntry[];
  readonly ignoredColumns: string[];
}

interface Row {
  readonly record: string[];
  readonly info: { readonly lines: number };
}

const REQUIRED: readonly string[] = ['name', 'value', 'colour', 'symbols'];
/** A header is looked for this far down, below any title. */
const HEADER_LINES = 20;
const MAX_LINES = 10_000;

const HEADINGS: Readonly<Record<string, RegExp>> = {
  name: /^((card|character)[ _-]?)?name$/,
  value: /^((point[ _-]?)?value|points)$/,
  colour: /^colou?r$/,
  symbols: /^(link[ _-]?)?(symbol|link)s?[ _-]?\d?$/,
  copies: /^(copies|count|quantity|qty)$/,
};

function fieldOf(heading: string): string | undefined {
  return Object.keys(HEADINGS).find((field) => HEADINGS[field].test(fold(heading)));
}

/** The line, among the first, and the delimiter that give the most known headings. */
function findHeader(text: string): { line: number; delimiter: string; known: number } {
  let best = { line: 1, delimiter: ',', known: 0 };
  text.split('\n', HEADER_LINES).forEach((line, index) => {
    for (const delimiter of DELIMITERS) {
      const known = new Set(line.split(delimiter, 100).flatMap((cell) => fieldOf(cell.replaceAll('"', '')) ?? [])).size;
      if (known > best.known) best = { line: index + 1, delimiter, known };
    }
  });
  return best;
}

/** Whether text starts like a sheet of Duels cards. */
export function looksLikeCardSheet(text: string): boolean {
  return findHeader(text).known >= 3;
}

function parseRows(text: string, file: string): Row[] {
  const { line, delimiter } = findHeader(text);
  const lines = splitLines(text, file, MAX_LINES);
  try {
    return parse(lines.join('\n'), {
      ...dialect(delimiter),
      from_line: line,
      info: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    }) as unknown as Row[];
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message}.`);
  }
}

/** Reads at most `maxCards + 1` cards, which is enough to tell that there are too many. */
export function readCardSheet(text: string, file: string, maxCards: number): CardSheet {
  const [header, ...rows] = parseRows(text, file);
  if (header === undefined) throw new InputError(`${file}: the file is empty.`);
  const columns = header.record.map(fieldOf);
  const ignoredColumns = header.record.filter((heading, index) => heading !== '' && columns[index] === undefined);
  const headerPlace = `${file}:${header.info.lines}`;
  for (const field of Object.keys(HEADINGS)) {
    const uses = columns.filter((column) => column === field).length;
    if (uses > 1 && field !== 'symbols') throw new InputError(`${headerPlace}: ${uses} columns give the ${field}.`);
    if (uses > 0 || !REQUIRED.includes(field)) continue;
    const hint = didYouMean(field, ignoredColumns).replace('Did you mean', 'Is it');
    throw new InputError(`${headerPlace}: there is no "${field}" column.${hint} Columns: ${REQUIRED.join(', ')}.`);
  }
  const isTotal = ({ record }: Row): boolean =>
    !record[columns.indexOf('colour')] && record.some((cell) => TOTAL_LABEL.test(cell));
  const cards = rows.filter((row) => !isTotal(row)).slice(0, maxCards + 1);
  const entries = cards.map(({ record, info }): CardEntry => {
    const place = `${file}:${info.lines}`;
    const spilled = record.slice(columns.length).find((cell) => cell !== '');
    if (spilled !== undefined) {
      throw new InputError(`${place}: ${quote(spilled)} is past the last column. Put a cell with a comma in quotes.`);
    }
    const cells = (field: string): string[] => record.filter((cell, index) => columns[index] === field && cell !== '');
    const fields = Object.keys(HEADINGS).map((field) => [field, field === 'symbols' ? cells(field) : cells(field)[0]]);
    return { place, fields: Object.fromEntries(fields) };
  });
  return { entries, ignoredColumns };
}
