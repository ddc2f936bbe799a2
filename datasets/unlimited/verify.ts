/** Compares the cards with a database of printed ones. */
import { InputError } from '../../engine/core/errors.js';
import { type CardDefinition, titleOf } from '../../engine/unlimited/definitions.js';
import { readDataFile } from '../data-file.js';
import { contentPath } from '../package-root.js';
import { type Row, readDatabase } from './card-database.js';
import type { CardPool } from './card-pool.js';
import { printedKeywords } from './printed-text.js';
import { setOf } from './printings.js';

/** Compared always: a card that lacks one of these has none. */
const FIGURES = ['name', 'subtitle', 'type', 'arena', 'cost', 'power', 'hp', 'upgradePower', 'upgradeHp'] as const;
/** Compared where the database has them. */
const DETAILS = ['aspects', 'traits', 'unique', 'rarity', 'keywords'] as const;

/** An entry of `content/unlimited/errata.yaml`. */
interface Erratum {
  /** The id of the first printing. */
  readonly card: string;
  readonly field: (typeof FIGURES)[number] | (typeof DETAILS)[number];
  readonly printed: unknown;
  readonly corrected: unknown;
}

export interface CardDifference {
  readonly id: string;
  readonly name: string;
  /** A field of the card; or `card` where only one side has it; or `reprint` where only one side calls it one. */
  readonly field: string;
  readonly ours: unknown;
  readonly theirs: unknown;
}

export interface CardVerification {
  /** Rows of the database. */
  readonly compared: number;
  readonly differences: CardDifference[];
}

/** Lists are the same in any order. */
function comparable(value: unknown): string {
  return JSON.stringify(Array.isArray(value) ? value.map(comparable).sort() : value);
}

function readErrata(): Erratum[] {
  return (readDataFile(contentPath('unlimited', 'errata.yaml')).value as { errata: Erratum[] }).errata;
}

/** Only the very value that an erratum replaces is corrected, so any other still counts as a difference. */
function withErrata(row: Row, firstPrinting: string | undefined, errata: readonly Erratum[]): Row {
  const corrections = errata
    .filter(({ card, field, printed }) => card === firstPrinting && comparable(row[field]) === comparable(printed))
    .map(({ field, corrected }) => [field, corrected]);
  return { ...row, ...Object.fromEntries(corrections) };
}

function keywordsOrFault(card: CardDefinition): string[] | string {
  try {
    return printedKeywords(card);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The publisher's data leaves out the planet that each base has as its trait. */
function states(row: Row, detail: string): boolean {
  return detail in row && !(detail === 'traits' && row.type === 'base' && comparable(row.traits) === '[]');
}

function titleOfRow({ name, subtitle }: Row): string {
  return titleOf({ name, subtitle: subtitle ?? undefined });
}

/** Tokens are a set of their own, wherever they were first printed. */
function groupOf({ id, type }: { readonly id: string; readonly type?: unknown }): string {
  return type === 'token' ? type : setOf(id);
}

export function compareCards(pool: CardPool, folder: string): CardVerification {
  const errata = readErrata();
  const rows = readDatabase(folder).map((row) => withErrata(row, pool.withId(row.id)?.id, errata));
  const reprints = new Map(pool.reprints().map((reprint) => [reprint.id, reprint]));
  const firstWithTitle = new Map<string, CardDefinition>();
  const differences: CardDifference[] = [];
  for (const row of rows) {
    const differ = (field: string, ours: unknown, theirs: unknown): void => {
      if (comparable(ours) !== comparable(theirs))
        differences.push({ id: row.id, name: titleOfRow(row), field, ours, theirs });
    };
    const card = pool.withId(row.id);
    if (card === undefined) {
      differ('card', null, titleOfRow(row));
      continue;
    }
    const key = `${comparable(row.type)} ${titleOfRow(row)}`;
    if (!firstWithTitle.has(key)) firstWithTitle.set(key, card);
    differ('reprint', card.id, firstWithTitle.get(key)?.id);
    const ours = { ...card, rarity: reprints.get(row.id)?.rarity ?? card.rarity, keywords: keywordsOrFault(card) };
    for (const field of [...FIGURES, ...DETAILS.filter((detail) => states(row, detail))])
      differ(field, ours[field] ?? null, row[field] ?? null);
  }
  const [ids, groups] = [new Set(rows.map(({ id }) => id)), new Set(rows.map(groupOf))];
  const sets = new Set(rows.map(({ id }) => setOf(id)));
  const reprinted = pool.reprints().map(({ id, of }) => ({ name: of, ...pool.withId(of), id }));
  for (const card of [...pool.all(), ...reprinted]) {
    // A database may hold only some sets, and only the first of a card's numbers within a set.
    const isCopy = reprints.has(card.id) && setOf(reprints.get(card.id)?.of ?? '') === setOf(card.id);
    if (groups.has(groupOf(card)) && sets.has(setOf(card.id)) && !ids.has(card.id) && !isCopy)
      differences.push({ id: card.id, name: titleOf(card), field: 'card', ours: titleOf(card), theirs: null });
  }
  return { compared: rows.length, differences };
}
