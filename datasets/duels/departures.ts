import { COLOURS, type DuelsCard, type DuelsDeck } from '../../engine/duels/cards.js';

const PRINTED_COLOURS = '23 blue, 23 red, 8 yellow';

/** The fewest and most cards that the printed deck is reported to have of a value. */
function printedRange(value: number): [number, number] {
  if (value < 1 || value > 10) return [0, 0];
  return value <= 3 ? [8, 9] : value <= 6 ? [4, 7] : [3, 4];
}

function countOf(deck: DuelsDeck, test: (card: DuelsCard) => boolean): number {
  return deck.cards.filter(test).length;
}

export function colourCounts(deck: DuelsDeck): string {
  return COLOURS.map((colour) => `${countOf(deck, (card) => card.colour === colour)} ${colour}`).join(', ');
}

/** How a deck differs from what is known of the printed one. None of this stops play. */
export function departures(deck: DuelsDeck): string[] {
  if (deck.cards.length !== 54) return [`the deck has ${deck.cards.length} cards; the printed game has 54.`];
  const found: string[] = [];
  if (colourCounts(deck) !== PRINTED_COLOURS) {
    found.push(`the deck has ${colourCounts(deck)}; the printed game has ${PRINTED_COLOURS}.`);
  }
  const values = new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ...deck.cards.map((card) => card.value)]);
  const unusual = [...values].flatMap((value) => {
    const count = countOf(deck, (card) => card.value === value);
    const [fewest, most] = printedRange(value);
    const printed = most === 0 ? 'none' : `${fewest} to ${most}`;
    return count < fewest || count > most ? [`${count} of value ${value} (printed: ${printed})`] : [];
  });
  if (unusual.length > 0) found.push(`the deck has ${unusual.join(', ')}.`);
  return found;
}
