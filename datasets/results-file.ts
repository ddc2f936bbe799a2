import { InputError } from '../engine/core/errors.js';
import { nearest } from '../engine/core/nearest.js';
import { cleanCell, DELIMITERS, RecordReader, splitLine, TOTAL_LABEL } from './csv.js';
import { isBye, type MatchRecord, readGames, readMatchRecord, readScore } from './result-cells.js';
import { textPieces } from './text-file.js';

export const MAX_RESULTS_BYTES = 64 * 1024 * 1024;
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

/**
 * Reads a CSV of games with the columns a, b and score (a's), and optionally block, a_deck and b_deck. It keeps no row, and
 * gives its warnings. `withCounts` is for a caller that reads the column games, by which a row stands for many.
 */
export function readResultsFile(file: string, onRow: (row: ResultRow) => void, withCounts: boolean = false): string[] {
  const counts = { played: 0, unplayed: 0 };
  const unplayedLines: number[] = [];
  const { header } = forEachRecord(file, (cells, line, found) => {
    if (!isResult(cells, found.header)) return;
    const row = readRow(cells, found, withCounts, `${file}:${line}`);
    counts[row === null ? 'unplayed' : 'played']++;
    if (row !== null) onRow(row);
    else if (counts.unplayed <= LINES_SHOWN) unplayedLines.push(line);
  });
  if (counts.played === 0) throw new InputError(`${file}: there are no games below the header.`);
  const known: readonly string[] = [...REQUIRED, ...OPTIONAL, ...(withCounts ? ['games'] : [])];
  const ignored = header.filter((name) => name !== '' && !known.includes(name));
  const warnings =
    ignored.length === 0 ? [] : [`${file}: each row is one game or match; ignored columns: ${ignored.join(', ')}.`];
  if (counts.unplayed > 0) {
    const shown = unplayedLines.join(', ') + (counts.unplayed > LINES_SHOWN ? ', …' : '');
    warnings.push(`${file}: byes and unplayed matches are left out: ${counts.unplayed} in all (line ${shown}).`);
  }
  return warnings;
}

/** Visits the cleaned cells of each record below the header. */
function forEachRecord(file: string, visit: (cells: string[], line: number, header: Header) => void): Header {
  let reading: { found: Header; reader: RecordReader } | undefined;
  let linesRead = 0;
  for (const piece of textPieces(file, MAX_RESULTS_BYTES)) {
    const lines = piece.split('\n');
    const long = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
    if (long >= 0) {
      const place = `${file}:${linesRead + long + 1}`;
      throw new InputError(`${place}: the line is longer than the limit of ${MAX_LINE_LENGTH} characters.`);
    }
    linesRead += lines.length;
    if (reading !== undefined) {
      reading.reader.read(piece);
      continue;
    }
    const found = findHeader(piece, file);
    const onRecord = (cells: string[], line: number): void => visit(cells.map(cleanCell), line, found);
    reading = { found, reader: new RecordReader(file, found.delimiter, found.line, onRecord) };
    if (lines.length > found.line) reading.reader.read(lines.slice(found.line).join('\n'));
  }
  const { found, reader } = reading as NonNullable<typeof reading>;
  reader.finish();
  return found;
}

/** False for an empty row, the header again, and a row of totals. */
function isResult(cells: readonly string[], header: readonly string[]): boolean {
  if (cells.every((cell) => cell === '') || header.every((name, at) => name === columnName(cells[at] ?? '')))
    return false;
  const lacksSide = !cells[header.indexOf('a')] || !cells[header.indexOf('b')];
  return !(lacksSide && cells.some((cell) => TOTAL_LABEL.test(cell)));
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
  const cell = (name: Column): string => (header.includes(name) ? (cells[header.indexOf(name)] ?? '') : '');
  const [a, b, result] = REQUIRED.map(cell);
  if (isBye(a, b, result)) return null;
  const empty = REQUIRED.find((name) => cell(name) === '');
  if (empty !== undefined)
    throw new InputError(`${place}: the column "${empty}" is empty. Each row needs a, b and score.`);
  const rowOf = (score: number, games: number, record: MatchRecord | null): ResultRow => ({
    a,
    b,
    block: cell('block'),
    a_deck: cell('a_deck'),
    b_deck: cell('b_deck'),
    score,
    games,
    record,
  });
  const decimalMark = /[.,]/.exec(result)?.[0] ?? (delimiter === ';' ? ',' : '.');
  const stated = withCounts && cell('games') !== '' ? readGames(cell('games'), decimalMark, place) : null;
  const record = readMatchRecord(a, b, result, place);
  if (record === null) return rowOf(readScore(result, place), stated ?? 1, record);
  const games = record.wins + record.losses + record.draws;
  if (games === 0) return null;
  // 1-0 is also how chess writes a score of 1.
  if (stated !== null && stated !== games && games > 1)
    throw new InputError(`${place}: the score "${result}" is of ${games} games, but "games" says ${stated}.`);
  return rowOf((record.wins + record.draws / 2) / games, stated ?? games, record);
}

/** A typed 1,200 in the last column spills over. After a whole score it could be a decimal comma's doing instead. */
function withThousandsJoined(cells: readonly string[], header: readonly string[]): readonly string[] {
  const last = header.length - 1;
  if (header[last] !== 'games' || !/[.%]/.test(cells[header.indexOf('score')] ?? '')) return cells;
  const games = cells.slice(last).join(',');
  return /^\d{1,3}(,\d{3})+$/.test(games) ? [...cells.slice(0, last), games] : cells;
}
