import type { Decklist } from '../../../engine/unlimited/definitions.js';
import { countCards } from './deck-file.js';
import { DECK_FORMAT } from './json-list.js';

/** A deck as the text of a SWUDB JSON file. */
export function swudbJson({ name, leaders, base, cards }: Decklist, sideboard: readonly string[] = []): string {
  const [leader, secondleader = null] = leaders.map((id) => ({ id, count: 1 }));
  const deck = {
    format: DECK_FORMAT,
    metadata: { name, author: '' },
    leader,
    secondleader,
    base: { id: base, count: 1 },
    deck: countCards(cards),
    sideboard: countCards(sideboard),
  };
  return `${JSON.stringify(deck, null, 2)}\n`;
}
