export const COLOURS = ['blue', 'red', 'yellow'] as const;
export type ColourName = (typeof COLOURS)[number];

/** Indices into `COLOURS`. */
export const enum Colour {
  Blue = 0,
  Red = 1,
  Yellow = 2,
}

/** A card's id must fit in a byte of a move. */
export const MAX_CARDS = 250;
/** A card's symbols must fit in the bits of a word. */
export const MAX_SYMBOLS = 30;
export const MAX_VALUE = 1000;

export interface DuelsCard {
  readonly name: string;
  readonly value: number;
  readonly colour: ColourName;
  readonly symbols: readonly string[];
}

/** A deck as it is stored in a run's manifest: one entry for each physical card. */
export interface DuelsDeck {
  readonly name: string;
  readonly invented: boolean;
  readonly cards: readonly DuelsCard[];
}

/** What a card does in play: all but its name. */
function faceOf({ value, colour, symbols }: DuelsCard): string {
  return JSON.stringify([value, colour, symbols.toSorted()]);
}

/** Each card's name, with ` #2`, ` #3` and so on after a name's first use. */
function uniqueLabels(cards: readonly DuelsCard[]): string[] {
  const names = new Set(cards.map((card) => card.name));
  const used = new Set<string>();
  return cards.map(({ name }) => {
    let label = name;
    for (let copy = 2; used.has(label) || (label !== name && names.has(label)); copy++) label = `${name} #${copy}`;
    used.add(label);
    return label;
  });
}

/**
 * A deck as arrays indexed by card id. Ids run from 1 in order of value, with cards that play alike next to each other.
 * Id 0 is no card: it is worth nothing and links with nothing.
 */
export class CardTable {
  readonly count: number;
  readonly cards: readonly DuelsCard[];
  readonly labels: readonly string[];
  readonly value: Int32Array;
  readonly colour: Int32Array;
  /** One bit a symbol. */
  readonly symbols: Int32Array;
  /** Equal for cards that differ only in name. */
  readonly face: Int32Array;
  /** The ids in the order of the deck file. Deals start from it, so that editing one card moves no other. */
  readonly fileOrder: Int32Array;

  constructor(deck: DuelsDeck) {
    const labels = uniqueLabels(deck.cards);
    const symbolNames = [...new Set(deck.cards.flatMap((card) => card.symbols))];
    const entries = deck.cards
      .map((card, index) => ({ card, index, face: faceOf(card) }))
      // A hand is held in falling order of id, and the first of two copies should come first in it.
      .sort(
        (a, b) => a.card.value - b.card.value || (a.face === b.face ? b.index - a.index : a.face < b.face ? -1 : 1),
      );
    const column = (read: (entry: (typeof entries)[number]) => number): Int32Array =>
      Int32Array.from([0, ...entries.map(read)]);
    this.count = entries.length;
    this.cards = [{ name: '', value: 0, colour: 'yellow', symbols: [] }, ...entries.map(({ card }) => card)];
    this.labels = ['', ...entries.map(({ index }) => labels[index])];
    this.value = column(({ card }) => card.value);
    this.colour = Int32Array.from(this.cards, (card) => COLOURS.indexOf(card.colour));
    this.symbols = column(({ card }) =>
      card.symbols.reduce((bits, name) => bits | (1 << symbolNames.indexOf(name)), 0),
    );
    this.face = column(({ face }) => 1 + entries.findIndex((entry) => entry.face === face));
    this.fileOrder = Int32Array.from(labels, (label) => this.labels.indexOf(label));
  }
}
