// Nobody has published which cards carry which symbols, so the study is repeated with them dealt in other ways.
import { PRINTED_SYMBOLS } from '../../../datasets/duels/deck-file.js';
import { Random } from '../../../engine/core/random.js';
import type { DuelsCard, DuelsDeck } from '../../../engine/duels/cards.js';

interface Layout {
  readonly summary: string;
  /** The symbols that a card of each colour may carry. */
  readonly pools: Readonly<Record<DuelsCard['colour'], readonly string[]>>;
  /** The share of each colour's cards with no symbol, and with two. The rest have one. */
  readonly none: number;
  readonly two: number;
}

const [JEDI, REBELS, DROIDS, SITH, HUNTERS] = PRINTED_SYMBOLS;
const BY_SIDE = { blue: [JEDI, REBELS], red: [DROIDS, SITH, HUNTERS], yellow: [] };
const ANY = { blue: PRINTED_SYMBOLS, red: PRINTED_SYMBOLS, yellow: PRINTED_SYMBOLS };

export const LAYOUTS: Readonly<Record<string, Layout>> = {
  sided: { summary: 'blue has two symbols, red three and yellow none', pools: BY_SIDE, none: 0, two: 0.25 },
  balanced: {
    summary: 'blue and red have two symbols each, and yellow the fifth',
    pools: { blue: [JEDI, REBELS], red: [DROIDS, SITH], yellow: [HUNTERS] },
    none: 0,
    two: 0.25,
  },
  scattered: { summary: 'any symbol on any colour', pools: ANY, none: 0, two: 0.25 },
  sparse: { summary: 'as sided, but half of the cards have no symbol', pools: BY_SIDE, none: 0.5, two: 0.1 },
  dense: { summary: 'every card has two symbols, whatever its colour', pools: ANY, none: 0, two: 1 },
};

/** The deck's values and colours, with symbols dealt at random by the named layout. */
export function withLayout(deck: DuelsDeck, name: string, seed: string): DuelsDeck {
  const { pools, none, two } = LAYOUTS[name];
  const random = new Random(`${seed}/layout/${name}`);
  const cards = [...deck.cards];
  for (const [colour, pool] of Object.entries(pools)) {
    const indices = [...cards.keys()].filter((index) => cards[index].colour === colour);
    random.shuffle(indices);
    // Shares are met exactly and symbols go round in turn, so that a layout is what its summary says for any seed.
    indices.forEach((index, turn) => {
      const share = (turn + 0.5) / indices.length;
      const count = Math.min(pool.length, share < none ? 0 : share < 1 - two ? 1 : 2);
      const offsets = [0, 1 + random.below(Math.max(1, pool.length - 1))].slice(0, count);
      cards[index] = { ...cards[index], symbols: offsets.map((offset) => pool[(turn + offset) % pool.length]) };
    });
  }
  return { name: `${deck.name} (${name})`, invented: true, cards };
}
