/** Reads a collection from a spreadsheet: one whose header names its columns, or whose rows start with set, number and count. */
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../../engine/core/errors.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { cleanCell, DELIMITERS, dialect, splitLine, TOTAL_LABEL } from '../../csv.js';
import { splitLines } from '../../text-file.js';
import { foldName } from '../card-pool.js';
import { type CardFinder, setOf, standardId } from '../printings.js';
import { checkedCount, type Entry } from './entries.js';
import { setCode } from './set-names.js';
import { countIn, countingOf, type Role, type Row, roleOf, type Sheet } from './sheet-columns.js';
import { MAX_LIST_LINE, MAX_LIST_LINES } from './text-list.js';

/** A header is looked for this far down, below any title. */
const HEADER_LINES = 20;
const MAX_COLUMNS = 200;
const IMPLIED_HEADER: readonly string[] = ['Set', 'Number', 'Count'];
/** A number, and perhaps the size of its set, as in 164/252. */
const NUMBER = /^[#'=" ]*(\d{1,4})(?:[.,]0+|f)?(?: ?\/ ?(\d+))?"?$/i;
/** Shops put the finish after the name. */
const FINISH = /(\s*[([](hyperspace|foil|showcase|prestige|serialized| )+[)\]])+$/i;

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

/** Null if the text is no sheet with a header. */
export function findSheet(text: string, file: string, finder: CardFinder): Sheet | null {
  const lines = splitLines(text, file, MAX_LIST_LINES);
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    const delimiter = DELIMITERS.find((mark) => isHeader(cellsOf(line, mark)));
    if (delimiter === undefined) continue;
    const header = cellsOf(line, delimiter);
    const place = `${file}:${index + 1}`;
    const isRepeat = ({ cells }: Row): boolean =>
      header.every((name, at) => foldName(name) === foldName(cells[at] ?? ''));
    const rows = readRows(lines, index + 1, delimiter, file).filter((row) => !isRepeat(row));
    return sheetOf(header, rows, place, finder);
  }
  return null;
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
  return { ...readSheet(sheetOf(IMPLIED_HEADER, rows, file, finder), finder), rest: rest.join('\n') };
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

function sheetOf(header: readonly string[], all: readonly Row[], place: string, finder: CardFinder): Sheet {
  if (header.length > MAX_COLUMNS || all.some(({ cells }) => cells.length > MAX_COLUMNS))
    throw new InputError(`${place}: there are more columns than the limit of ${MAX_COLUMNS}.`);
  const headed = header.map(roleOf);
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

/** A row's card, from the cells `under` each kind of heading. */
function cardOf(under: (role: Role) => string[], finder: CardFinder): Pick<Entry, 'text' | 'printings'> {
  const sets = under('set').map(setCode);
  const set = sets.find((code) => /^\w+$/.test(code)) ?? sets[0];
  // A column "Card" may hold names or numbers. An "Id" may be a site's own, so a bare number there is none of ours.
  const [number] = [...under('number'), ...under('name').filter((cell) => NUMBER.test(cell))];
  const [title] = under('name').filter((cell) => !NUMBER.test(cell));
  const [subtitle] = under('subtitle');
  const short = title?.replace(FINISH, '') ?? '';
  const name =
    subtitle === undefined || foldName(short).endsWith(foldName(subtitle)) ? short : `${short} | ${subtitle}`;
  const ids = [...under('id'), ...under('number')].filter((cell) => standardId(cell) !== null);
  if (number !== undefined && ids.length === 0) {
    if (set !== undefined) ids.push(printingOf(set, number, finder));
    else {
      // With no set, the number can still tell namesakes apart.
      const fits = withNumber(name, number, finder);
      if (fits.length === 1) ids.push(fits[0].id);
    }
  }
  if (name === '') return { text: ids[0] ?? under('id')[0] ?? [set, number].join(' ').trim(), printings: [] };
  const hasNamesakes = set !== undefined && /^\w{2,8}$/.test(set) && finder.withName(name).length > 1;
  return { text: hasNamesakes ? `${name} (${set})` : name, printings: ids };
}

/** The cards with a name or an id, and with a number in their own set. */
function withNumber(text: string, number: string, finder: CardFinder): CardDefinition[] {
  const cards =
    text === '' ? [] : [...finder.withName(text.replace(FINISH, '')), ...[finder.withPrinting(text) ?? []].flat()];
  return cards.filter((card) => finder.withPrinting(printingOf(setOf(card.id), number, finder)) === card);
}

function printingOf(set: string, number: string, finder: CardFinder): string {
  const [, digits = number, size] = NUMBER.exec(number) ?? [];
  // 3/20 in a set of 252 is from a run of promotional cards.
  const isPromo =
    size !== undefined && finder.pool.withId(standardId(`${set}_${Number(size) + 1}`) ?? '') !== undefined;
  return isPromo ? `${set} promo ${digits} of ${size}` : `${set}_${digits}`;
}
