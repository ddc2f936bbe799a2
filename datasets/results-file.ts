import { stripVTControlCharacters } from 'node:util';
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../engine/core/errors.js';
import { nearest } from '../engine/core/nearest.js';
import { DELIMITERS, dialect } from './csv.js';
import { readTextFile, splitLines } from './text-file.js';

export const MAX_RESULTS_BYTES = 64 * 1024 * 1024;
const MAX_LINES = 2_000_000;
const MAX_LINE_LENGTH = 10_000;
const REQUIRED = ['a', 'b', 'score'] as const;
const OPTIONAL = ['block', 'a_deck', 'b_deck'] as const;
/** A title or notes may stand above the header. */
const HEADER_SEARCH_LINES = 30;

type Column = (typeof REQUIRED)[number] | (typeof OPTIONAL)[number] | 'games';

/** One game between two sides. A cell of an optional column that is absent or empty is ''. */
export type ResultRow = Readonly<Record<Exclude<Column, 'score'>, string> & { score: number }>;

export interface ResultsFile {
  readonly rows: ResultRow[];
  readonly warnings: string[];
}

const WRITTEN_SCORES: ReadonlyMap<string, number> = new Map([
  ['1-0', 1],
  ['0-1', 0],
  ['1/2-1/2', 0.5],
  ['½-½', 0.5],
  ['1/2', 0.5],
  ['½', 0.5],
]);

/**
 * Reads a CSV of games with the columns a, b and score (a's), and optionally block, a_deck and b_deck.
 * `withCounts` is for a caller that reads the column games, by which a row stands for many.
 */
export function readResultsFile(file: string, withCounts: boolean = false): ResultsFile {
  const text = readTextFile(file, MAX_RESULTS_BYTES);
  const allLines = splitLines(text, file, MAX_LINES);
  const long = allLines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (long >= 0)
    throw new InputError(`${file}:${long + 1}: the line is longer than the limit of ${MAX_LINE_LENGTH} characters.`);
  const { line, delimiter, header } = findHeader(text, file);
  const rows: ResultRow[] = [];
  const readRecord = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map(clean);
    const repeatsHeader = header.every((name, at) => name === columnName(cells[at] ?? ''));
    if (!repeatsHeader && cells.some((cell) => cell !== ''))
      rows.push(readRow(cells, header, `${file}:${lines + line}`));
    return null;
  };
  try {
    parse(allLines.slice(line).join('\n'), { ...dialect(delimiter), on_record: readRecord });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${file}:${Number(error.lines) + line}: a quotation mark is out of place or never closed.`);
  }
  if (rows.length === 0) throw new InputError(`${file}: there are no games below the header.`);
  const known: readonly string[] = [...REQUIRED, ...OPTIONAL, ...(withCounts ? ['games'] : [])];
  const ignored = header.filter((name) => name !== '' && !known.includes(name));
  const warnings =
    ignored.length === 0 ? [] : [`${file}: each row is one game; ignored columns: ${ignored.join(', ')}.`];
  return { rows, warnings };
}

function clean(cell: string): string {
  return stripVTControlCharacters(cell)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

function columnName(cell: string): string {
  return cell.toLowerCase().replace(/[ -]/g, '_');
}

/** `line` counts from 1. */
function findHeader(text: string, file: string): { line: number; delimiter: string; header: string[] } {
  const candidates = text.split('\n', HEADER_SEARCH_LINES).flatMap((content, index) =>
    DELIMITERS.map((delimiter) => {
      const header = splitLine(content, delimiter).map((cell) => columnName(clean(cell)));
      return { line: index + 1, delimiter, header, missing: REQUIRED.filter((name) => !header.includes(name)) };
    }),
  );
  const best = candidates.reduce((kept, next) => (next.missing.length < kept.missing.length ? next : kept));
  const { line, header, missing } = best;
  if (text.trim() === '') throw new InputError(`${file}: the file is empty. It needs the header a,b,score.`);
  if (missing.length > 0) {
    const spare = header.filter((name) => name !== '' && !REQUIRED.some((required) => required === name));
    const [similar] = missing.length === 1 ? [...nearest(missing[0], spare), ...spare] : [];
    throw new InputError(
      `${file}:${line}: the header must name the columns a, b and score, and lacks ${missing.join(', ')}.` +
        (similar === undefined ? '' : ` Should "${similar.slice(0, 40)}" be "${missing[0]}"?`),
    );
  }
  for (const name of [...REQUIRED, ...OPTIONAL, 'games']) {
    if (header.indexOf(name) !== header.lastIndexOf(name)) {
      throw new InputError(`${file}:${line}: there are two columns called "${name}".`);
    }
  }
  return best;
}

function splitLine(content: string, delimiter: string): string[] {
  try {
    return parse(content, dialect(delimiter))[0] ?? [];
  } catch {
    // A title with a stray quotation mark is simply not the header.
    return [];
  }
}

function readRow(cells: readonly string[], header: readonly string[], place: string): ResultRow {
  const stray = cells.find((cell, at) => cell !== '' && at > 0 && (header[at] ?? '') === '');
  if (stray !== undefined) {
    throw new InputError(
      `${place}: "${stray.slice(0, 40)}" is under no column. Put quotes round a name or number that holds a comma.`,
    );
  }
  const cell = (name: Column): string => cells[header.indexOf(name)] ?? '';
  const empty = REQUIRED.find((name) => cell(name) === '');
  if (empty !== undefined)
    throw new InputError(`${place}: the column "${empty}" is empty. Each row needs a, b and score.`);
  return {
    a: cell('a'),
    b: cell('b'),
    score: readScore(cell('score'), place),
    block: cell('block'),
    a_deck: cell('a_deck'),
    b_deck: cell('b_deck'),
    games: cell('games'),
  };
}

function readScore(text: string, place: string): number {
  const compact = text.replaceAll(' ', '').replace('–', '-');
  const [, digits, percent] = /^\+?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)(%?)$/i.exec(compact) ?? [];
  const score = WRITTEN_SCORES.get(compact) ?? Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  if (score >= 0 && score <= 1) return score;
  throw new InputError(
    `${place}: the score is "${text.slice(0, 40)}", but must be from 0 to 1: 1 if a won, 0.5 for a draw, 0 if b won.`,
  );
}
