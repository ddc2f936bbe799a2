import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../engine/core/errors.js';
import { nearest } from '../engine/core/nearest.js';
import { cleanCell, DELIMITERS, dialect, splitLine, TOTAL_LABEL } from './csv.js';
import { isBye, type MatchRecord, readGames, readMatchRecord, readScore } from './result-cells.js';
import { readTextFile, splitLines } from './text-file.js';

export const MAX_RESULTS_BYTES = 64 * 1024 * 1024;
const MAX_LINES = 2_000_000;
const MAX_LINE_LENGTH = 10_000;
const REQUIRED = ['a', 'b', 'score'] as const;
const OPTIONAL = ['block', 'a_deck', 'b_deck'] as const;
/** A title or notes may stand above the header. */
const HEADER_SEARCH_LINES = 30;
const LINES_SHOWN = 5;

type Column = (typeof REQUIRED)[number] | (typeof OPTIONAL)[number] | 'games';

/** Games between two sides, and a's mean score in them. A cell of an optional column that is absent or empty is ''. */
export type ResultRow = Readonly<
  Record<Exclude<Column, 'score' | 'games'>, string> & { score: number; games: number; record: MatchRecord | null }
>;

export interface ResultsFile {
  readonly rows: ResultRow[];
  readonly warnings: string[];
}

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
  const found = findHeader(text, file);
  const { line, delimiter, header } = found;
  const rows: ResultRow[] = [];
  const unplayed: number[] = [];
  const readRecord = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map(cleanCell);
    const repeatsHeader = header.every((name, at) => name === columnName(cells[at] ?? ''));
    const sides = [cells[header.indexOf('a')] ?? '', cells[header.indexOf('b')] ?? ''];
    const isTotal = sides.includes('') && cells.some((cell) => TOTAL_LABEL.test(cell));
    if (repeatsHeader || isTotal || cells.every((cell) => cell === '')) return null;
    const row = readRow(cells, found, withCounts, `${file}:${lines + line}`);
    if (row === null) unplayed.push(lines + line);
    else rows.push(row);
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
    ignored.length === 0 ? [] : [`${file}: each row is one game or match; ignored columns: ${ignored.join(', ')}.`];
  if (unplayed.length > 0) {
    const shown = unplayed.slice(0, LINES_SHOWN).join(', ') + (unplayed.length > LINES_SHOWN ? ', …' : '');
    warnings.push(`${file}: byes and unplayed matches are left out: ${unplayed.length} in all (line ${shown}).`);
  }
  return { rows, warnings };
}

function columnName(cell: string): string {
  return cell.toLowerCase().replace(/[ -]/g, '_');
}

interface Header {
  /** From 1. */
  readonly line: number;
  readonly delimiter: string;
  readonly header: readonly string[];
}

function findHeader(text: string, file: string): Header {
  const candidates = text.split('\n', HEADER_SEARCH_LINES).flatMap((content, index) =>
    DELIMITERS.map((delimiter) => {
      const header = splitLine(content, delimiter).map((cell) => columnName(cleanCell(cell)));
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

/** Null for a bye, and for a match that was not played. */
function readRow(
  written: readonly string[],
  { header, delimiter }: Header,
  withCounts: boolean,
  place: string,
): ResultRow | null {
  const cells = withThousandsJoined(written, header);
  const stray = cells.find((cell, at) => cell !== '' && at > 0 && (header[at] ?? '') === '');
  if (stray !== undefined) {
    throw new InputError(
      `${place}: "${stray.slice(0, 40)}" is under no column. Put quotes round a name or number that holds a comma.`,
    );
  }
  const cell = (name: Column): string => cells[header.indexOf(name)] ?? '';
  const [a, b, result] = REQUIRED.map(cell);
  if (isBye(a, b, result)) return null;
  const empty = REQUIRED.find((name) => cell(name) === '');
  if (empty !== undefined)
    throw new InputError(`${place}: the column "${empty}" is empty. Each row needs a, b and score.`);
  const sides = { a, b, block: cell('block'), a_deck: cell('a_deck'), b_deck: cell('b_deck') };
  const decimalMark = /[.,]/.exec(result)?.[0] ?? (delimiter === ';' ? ',' : '.');
  const stated = withCounts && cell('games') !== '' ? readGames(cell('games'), decimalMark, place) : null;
  const record = readMatchRecord(a, b, result, place);
  if (record === null) return { ...sides, score: readScore(result, place), games: stated ?? 1, record };
  const games = record.wins + record.losses + record.draws;
  if (games === 0) return null;
  // 1-0 is also how chess writes a score of 1.
  if (stated !== null && stated !== games && games > 1)
    throw new InputError(`${place}: the score "${result}" is of ${games} games, but "games" says ${stated}.`);
  return { ...sides, score: (record.wins + record.draws / 2) / games, games: stated ?? games, record };
}

/** A typed 1,200 in the last column spills over. After a whole score it could be a decimal comma's doing instead. */
function withThousandsJoined(cells: readonly string[], header: readonly string[]): readonly string[] {
  const last = header.length - 1;
  if (header[last] !== 'games' || !/[.%]/.test(cells[header.indexOf('score')] ?? '')) return cells;
  const games = cells.slice(last).join(',');
  return /^\d{1,3}(,\d{3})+$/.test(games) ? [...cells.slice(0, last), games] : cells;
}
