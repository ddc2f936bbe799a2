/** What the columns of a collection's spreadsheet hold, and which of them count copies. */
import { InputError } from '../../../engine/core/errors.js';
import { wholeNumberIn } from '../../csv.js';
import { foldName } from '../card-pool.js';

const COPIES = '(count|quantity|qty|copies|amount|owned)';
const ORDINARY = '(normal|standard|regular|nonfoil)';
const FINISH = `(${ORDINARY}|foils?|hyper(space)?|hs|showcase|prestige|serialized|promos?)+`;

/** The first that fits a folded heading is its role. A `detail` is known not to count copies. */
const ROLES = [
  ['set', /^(card)?(set|expansion|edition)(code|name|id|abbreviation)?$/],
  ['number', /^(card|collectors?|set)?(number|num|no|nr)$/],
  ['id', /^(card)?(id|code)$/],
  ['name', /^(card|product)?(name|title)$|^cards?$/],
  ['subtitle', /^(card)?subtitle$/],
  ['owned', /^(total|number|copies|count|qty|quantity)?(owned?|have)(count|copies|qty|quantity)?$/],
  ['count', new RegExp(`^(total|card|(number|no)of)?${COPIES}$`)],
  ['count', /^(anzahl|menge|aantal|cantidad|quantite|quantita|quantidade)$/],
  ['total', /^total$/],
  ['finish', new RegExp(`^${COPIES}?${FINISH}${COPIES}?$`)],
  ['detail', /^(card)?(cost|power|hp|type|rarity|aspects?\d?|traits?|arena|artist|text|unique|keywords?|colou?r)$/],
  ['detail', /^((pack|booster|pick|row)(number|no)?|pos(ition)?|slot|index|page|year|notes?|comments?|stamp|tags?)$/],
  ['detail', /^(is(foil|hyperspace)|variant(type)?|finish|printing|condition|language)$|price|value|date|url|id$/],
] as const;

export type Role = (typeof ROLES)[number][0];

export function roleOf(heading: string): Role | undefined {
  const folded = foldName(heading.replace(/^(card ?)?#$/i, 'number').replace(/^# ?of/i, 'number of'));
  return ROLES.find(([, pattern]) => pattern.test(folded))?.[0];
}

/** A count as a sheet has it, such as 3, 3.0, 3,0 or 3x. A blank or a dash is none, and other text stays text. */
export function countIn(cell: string): number | string {
  return wholeNumberIn(cell.replace(/^[x×] ?| ?[x×]$/i, '')) ?? (/^\p{Pd}?$/u.test(cell) ? 0 : cell);
}

export interface Row {
  readonly cells: readonly string[];
  readonly place: string;
}

export interface Sheet {
  readonly header: readonly string[];
  /** For each column. */
  readonly roles: readonly (Role | undefined)[];
  readonly rows: readonly Row[];
  /** The header's. */
  readonly place: string;
}

interface Column {
  readonly at: number;
  readonly heading: string;
  readonly role: Role | undefined;
  /** The largest whole number in it. */
  readonly most: number;
  /** Whether it has a whole number, even 0. */
  readonly hasNumbers: boolean;
  /** Whether it has text other than counts. */
  readonly hasWords: boolean;
}

export interface Counting {
  /** A row's copies are the sum of these columns. With none, a row is one copy. */
  readonly columns: readonly number[];
  readonly warnings: string[];
}

function columnsOf({ header, roles, rows }: Sheet): Column[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
  return Array.from({ length: width }, (_, at) => {
    const heading = header[at] ?? '';
    const counts = rows.map(({ cells }) => countIn(cells[at] ?? ''));
    const most = counts.reduce<number>((max, count) => (typeof count === 'number' ? Math.max(max, count) : max), 0);
    const hasNumbers = rows.some(({ cells }) => wholeNumberIn(cells[at] ?? '') !== null) || most > 0;
    return {
      at,
      heading,
      role: roles[at],
      most,
      hasNumbers,
      hasWords: counts.some((count) => typeof count === 'string'),
    };
  });
}

function named(columns: readonly Column[]): string {
  return columns.map(({ heading, at }) => (heading === '' ? `column ${at + 1}` : `"${heading}"`)).join(' and ');
}

/** "Foil" alone may be a flag of 0 or 1. "Foil count" and "Normal" cannot. */
function namesCopies({ heading }: Column): boolean {
  return new RegExp(`${COPIES}|^${ORDINARY}$`).test(foldName(heading));
}

function countedColumns(columns: readonly Column[]): Column[] {
  const wholes = (['owned', 'count', 'total'] as const).flatMap((role) => columns.filter((one) => one.role === role));
  // A column of yes and no gives way to one of numbers. Alone, it is refused for what its cells say.
  const whole = wholes.find(({ most, hasWords }) => most > 0 || !hasWords) ?? wholes[0];
  const finishes = columns.filter(({ role, most, hasWords }) => role === 'finish' && (most > 0 || !hasWords));
  const hasOrdinary = finishes.some(({ heading }) => new RegExp(ORDINARY).test(foldName(heading)));
  if (whole === undefined || (whole.role === 'total' && hasOrdinary)) return finishes.some(namesCopies) ? finishes : [];
  return hasOrdinary || /total/i.test(whole.heading) ? [whole] : [whole, ...finishes.filter(namesCopies)];
}

/** Chooses the columns that count copies. No other that might is passed over without a word. */
export function countingOf(sheet: Sheet): Counting {
  const { place } = sheet;
  const columns = columnsOf(sheet);
  const counted = countedColumns(columns);
  const others = columns.filter(
    (column) =>
      !counted.includes(column) &&
      [undefined, 'owned', 'count', 'total', 'finish'].includes(column.role) &&
      // A table from a data frame starts with its rows' numbers, under no heading.
      !(column.at === 0 && /^(unnamed0)?$/.test(foldName(column.heading))),
  );
  const warnings: string[] = [];
  if (counted.length === 0) {
    const numeric = others.filter(({ role, most, hasNumbers }) => (role === 'finish' ? most > 1 : hasNumbers));
    if (numeric.length > 0)
      throw new InputError(
        `${place}: no column is known to count copies, and ${named(numeric)} might. ` +
          'Head the one that does "Count". If each row is one copy, add a column "Count" of ones.',
      );
    const marked = others.filter(({ role, heading, hasWords }) => role === undefined && (hasWords || heading !== ''));
    if (marked.length > 0) warnings.push(`${place}: each row is taken as one copy, whatever is in ${named(marked)}.`);
  } else {
    const passed = others.filter(
      ({ role, most, hasNumbers, hasWords }) =>
        most > 0 || (role === undefined && hasNumbers) || (role === 'owned' && hasWords),
    );
    const isPlain = counted.length === 1 || counted.every(({ role }) => role === 'finish');
    const aside = passed.length === 0 ? '' : `, and not from ${named(passed)}`;
    if (!isPlain || passed.length > 0) warnings.push(`${place}: copies are counted from ${named(counted)}${aside}.`);
  }
  return { columns: counted.map(({ at }) => at), warnings };
}

/** A deck is read by its lines, which have one count. Any other column of numbers, such as a sideboard's, would be taken for it. */
export function checkDeckColumns(sheet: Sheet): void {
  const numeric = columnsOf(sheet).filter(({ heading, role, most }) => heading !== '' && role !== 'number' && most > 0);
  if (numeric.length < 2 && numeric[0]?.role !== 'detail') return;
  throw new InputError(
    `${sheet.place}: the numbers under ${named(numeric)} cannot be read as a deck. ` +
      'Keep the columns "Count" and "Name" alone, and put a row "Sideboard" above any sideboard.',
  );
}
