/** Reads a collection from a spreadsheet: one whose header names its columns, or whose rows start with set, number and count. */
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../../engine/core/errors.js';
import { cleanCell, DELIMITERS, dialect, splitLine, TOTAL_LABEL } from '../../csv.js';
import { splitLines } from '../../text-file.js';
import { foldName } from '../card-pool.js';
import type { CardFinder } from '../printings.js';
import { checkedCount, type Entry } from './entries.js';
import { setCode } from './set-names.js';
import { cardOf, cardsCalled, NUMBER, printingOf, withNumber } from './sheet-card.js';
import { countIn, countingOf, type Role, type Row, roleOf, type Sheet } from './sheet-columns.js';
import { MAX_LIST_LINE, MAX_LIST_LINES } from './text-list.js';

/** A header is looked for this far down, below any title. */
const HEADER_LINES = 20;
const MAX_COLUMNS = 200;
const IMPLIED_HEADER: readonly string[] = ['Set', 'Number', 'Count'];

export interface CollectionSheet {
  readonly entries: readonly Entry[];
  readonly warnings: string[];
}

function cellsOf(line: string, delimiter: string): string[] {
  return splitLine(line, delimiter).map(cleanCell);
}

function isHeader(cells: readonly string[]): boolean {
  const roles = cells.map(roleOf);
  if (roles.includes('set') && roles.includes('number')) return true;
  const namesCards = roles.includes('name') || roles.includes('id') || roles.includes('number');
  // "Cards, 60" is a title.
  return namesCards && cells.filter((cell) => /\p{L}|#/u.test(cell)).length > 1;
}

/** Whether cells are a set, a number and a count, which may be blank. "Wampa,3," is a name and a count. */
function isBareRow([set = '', number = '', count]: readonly string[], finder: CardFinder): boolean {
  if (count === undefined || !/^\W*[a-z]?\d\S*$/i.test(number.replace(' / ', '/')) || !/^\p{L}/u.test(set))
    return false;
  if (finder.withPrinting(printingOf(setCode(set), number, finder)) !== undefined) return true;
  return /^\d/.test(count) && finder.withName(set).length === 0;
}

/** A name with a comma and no quotes spills into the next cells, and moves the rest of its row along. */
function withNameJoined({ cells, place }: Row, roles: readonly (Role | undefined)[], finder: CardFinder): Row {
  const at = roles.indexOf('name');
  if (at < 0 || cells[at] === '' || (roles[at + 1] === 'subtitle' && cells.length <= roles.length))
    return { cells, place };
  const joined = (length: number): string => cells.slice(at, at + length).join(', ');
  const length = [4, 3, 2].find((n) => /\p{L}/u.test(cells[at + n - 1] ?? '') && finder.withName(joined(n)).length > 0);
  if (length === undefined) return { cells, place };
  const subtitle = roles[at + 1] === 'subtitle' && cells.length - length + 1 < roles.length ? [''] : [];
  return { cells: cells.toSpliced(at, length, joined(length), ...subtitle), place };
}

/** The column of names, if `cells` are headings of any wording above a row with a card's name and a number. Else -1. */
function nameColumn(cells: readonly string[], below: readonly string[], finder: CardFinder): number {
  const isCard = (text: string): boolean => text !== '' && cardsCalled(text, finder).length > 0;
  const headings = cells.filter((cell) => cell !== '');
  if (headings.length < 2 || /\d/.test(cells.join()) || [cells.join(), ...cells].some(isCard)) return -1;
  return below.some((cell) => NUMBER.test(cell)) ? below.findIndex(isCard) : -1;
}

interface Header {
  /** Of its line, from 0. */
  readonly index: number;
  readonly delimiter: string;
  readonly header: readonly string[];
  readonly roles: readonly (Role | undefined)[];
}

function findHeader(lines: readonly string[], finder: CardFinder): Header | undefined {
  const candidates = lines.slice(0, HEADER_LINES).flatMap((line, index) =>
    DELIMITERS.filter((mark) => line.includes(mark)).map((delimiter): Header => {
      const header = cellsOf(line, delimiter);
      return { index, delimiter, header, roles: header.map(roleOf) };
    }),
  );
  const known = candidates.find(({ header }) => isHeader(header));
  if (known !== undefined) return known;
  for (const candidate of candidates) {
    const { index, delimiter, header, roles } = candidate;
    const at = lines
      .slice(index + 1, HEADER_LINES + 1)
      .map((line) => nameColumn(header, cellsOf(line, delimiter), finder))
      .find((column) => column >= 0 && column < roles.length);
    if (at !== undefined) return { ...candidate, roles: roles.with(at, 'name') };
  }
  return undefined;
}

/** Null if the text is no sheet with a header. */
export function findSheet(text: string, file: string, finder: CardFinder): Sheet | null {
  const lines = splitLines(text, file, MAX_LIST_LINES);
  const found = findHeader(lines, finder);
  if (found === undefined) return null;
  const { index, delimiter, header, roles } = found;
  const isRepeat = ({ cells }: Row): boolean =>
    header.every((name, at) => foldName(name) === foldName(cells[at] ?? ''));
  const rows = readRows(lines, index + 1, delimiter, file).filter((row) => !isRepeat(row));
  return tidied({ header, roles, rows, place: `${file}:${index + 1}` }, finder);
}

/** Reads the lines that start with set, number and count. `rest` is the text with those lines left blank. */
export function readBareRows(text: string, file: string, finder: CardFinder): CollectionSheet & { rest: string } {
  const rows: Row[] = [];
  const lines = splitLines(text, file, MAX_LIST_LINES);
  const rest = lines.map((line, index) => {
    const delimiter = DELIMITERS.find(
      (mark) => line.split(mark, 3).length === 3 && isBareRow(cellsOf(line, mark), finder),
    );
    if (delimiter === undefined) return line;
    const above = lines.slice(0, rows.length === 0 ? index : 0).findLastIndex((other) => /\w/.test(other));
    const headings = above < 0 ? [] : cellsOf(lines[above], delimiter).filter((cell) => cell !== '');
    if (headings.length > 2 && !/\d/.test(lines[above]) && !['count', 'owned'].includes(roleOf(headings[2]) ?? ''))
      throw new InputError(
        `${file}:${above + 1}: these headings are not known. Head the columns "Set", "Number" and "Count".`,
      );
    rows.push({ cells: cellsOf(line, delimiter), place: `${file}:${index + 1}` });
    return '';
  });
  return {
    ...readSheet(
      tidied({ header: IMPLIED_HEADER, roles: IMPLIED_HEADER.map(roleOf), rows, place: file }, finder),
      finder,
    ),
    rest: rest.join('\n'),
  };
}

function readRows(lines: readonly string[], headerLine: number, delimiter: string, file: string): Row[] {
  const rows: Row[] = [];
  const readRow = (cells: string[], info: { lines: number }): null => {
    rows.push({ cells: cells.map(cleanCell), place: `${file}:${headerLine + info.lines}` });
    return null;
  };
  try {
    parse(lines.slice(headerLine).join('\n'), { ...dialect(delimiter), skip_empty_lines: true, on_record: readRow });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `${file}:${headerLine + Number(error.lines)}: a quotation mark is out of place or never closed.`,
    );
  }
  return rows;
}

/** False for a blank row, a row of totals and a comment. */
function isCardRow({ cells }: Row): boolean {
  const first = cells.find((cell) => cell !== '');
  return first !== undefined && !TOTAL_LABEL.test(first) && !/^(# |\/\/)/.test(first);
}

function tidied({ header, roles: headed, rows: all, place }: Sheet, finder: CardFinder): Sheet {
  if (header.length > MAX_COLUMNS || all.some(({ cells }) => cells.length > MAX_COLUMNS))
    throw new InputError(`${place}: there are more columns than the limit of ${MAX_COLUMNS}.`);
  const rows = all.filter(isCardRow).map((row) => withNameJoined(row, headed, finder));
  const sheet = { header, roles: headed, rows, place };
  return { ...sheet, roles: headed.map((role, at) => (mayCountCopies(sheet, at, finder) ? undefined : role)) };
}

/** "Number", "#" or "Cards" may say how many. It might if the numbers are not those of the cards named. */
function mayCountCopies({ roles, rows }: Sheet, at: number, finder: CardFinder): boolean {
  if (roles[at] !== 'number' && roles[at] !== 'name') return false;
  const numbered = rows.filter(({ cells }) => NUMBER.test(cells[at] ?? ''));
  if (numbered.length < rows.length / 2) return false;
  if (roles.includes('set')) return roles.slice(0, at).includes('number');
  const naming = [...roles.keys()].filter((other) => other !== at && ['name', 'id'].includes(roles[other] ?? ''));
  const fitting = numbered.filter(({ cells }) =>
    naming.some((other) => withNumber(cells[other] ?? '', cells[at], finder).length > 0),
  );
  return naming.length > 0 && fitting.length < numbered.length / 2;
}

export function readSheet(sheet: Sheet, finder: CardFinder): CollectionSheet {
  const { roles, rows, place } = sheet;
  const isNumbered = ({ cells }: Row): boolean => NUMBER.test(cells[roles.indexOf('number')] ?? '');
  if (!roles.some((role) => role === 'set' || role === 'name' || role === 'id') && rows.some(isNumbered))
    throw new InputError(`${place}: a number alone is no one card. The sheet needs a column "Set" or "Name".`);
  const { columns, warnings } = countingOf(sheet);
  const entries = rows.map(({ cells, place }): Entry => {
    const counts = columns.map((column) => checkedCount(countIn(cells[column] ?? ''), place));
    const count = columns.length === 0 ? 1 : counts.reduce((sum, copies) => sum + copies);
    const under = (role: Role): string[] =>
      cells
        .filter((cell, at) => roles[at] === role && cell !== '')
        .map((cell) => cell.normalize('NFKC').slice(0, MAX_LIST_LINE));
    return { section: 'any', count, place, ...cardOf(under, finder) };
  });
  return { entries, warnings };
}
