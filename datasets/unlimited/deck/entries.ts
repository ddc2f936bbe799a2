/** A decklist as it was written, before its cards are looked up. */
import { InputError } from '../../../engine/core/errors.js';

/** Most cards in one list, and so most copies on one line. */
export const MAX_DECK_CARDS = 999;

/** `any` is outside every section, where a card goes by its type. */
export type Section = 'leader' | 'base' | 'deck' | 'sideboard' | 'any';

export interface Entry {
  readonly section: Section;
  readonly count: number;
  /** A name, an id, or both. */
  readonly text: string;
  /** Printings given apart from the text, as in a picklist. */
  readonly printings: string[];
  /** `file:line`. */
  readonly place: string;
  /** In a text list, the blank lines between it and the card above. Absent where a heading is between them. */
  readonly gap?: number;
}

export interface WrittenDeck {
  readonly title: string | null;
  readonly entries: readonly Entry[];
}

export function checkedCount(value: unknown, place: string): number {
  const count = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= MAX_DECK_CARDS) return count;
  const shown = JSON.stringify(value)?.slice(0, 40) ?? 'missing';
  throw new InputError(`${place}: the count is ${shown}, but must be a whole number from 0 to ${MAX_DECK_CARDS}.`);
}

export function checkTotal(entries: readonly Entry[], file: string, maxCards: number): void {
  if (entries.reduce((sum, { count }) => sum + Math.max(count, 1), 0) > maxCards)
    throw new InputError(`${file}: the list has more than the limit of ${maxCards} cards.`);
}
