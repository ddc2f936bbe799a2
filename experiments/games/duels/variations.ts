/** Varies the deck and the readings of the rules, so that a model learns Duels and not one list of cards. */
import type { Random } from '../../../engine/core/random.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import type { Options } from '../../../engine/core/spec.js';
import { COLOURS, type DuelsCard, type DuelsDeck, MAX_CARDS } from '../../../engine/duels/cards.js';
import type { SetupVariations } from '../../training/variations.js';
import { LAYOUTS, withLayout } from './layouts.js';

/** How often each thing is changed. The symbols always are. */
const CHANCES = { size: 0.35, values: 0.5, reading: 0.15 };
/** A deck shrinks or grows by at most this factor. */
const MOST_RESIZING = 2;
const LOWEST_VALUES = [0, 1, 1, 1, 2, 6];
const VALUE_COUNTS = [5, 8, 10, 10, 10, 13, 20, 50];
/** For each variant, the options that read an open rule in the other way. */
const READINGS: Readonly<Record<string, Options>> = {
  quick: { stakeFromHand: true, quickEnd: 'short' },
  full: { stakeFromHand: true, reshuffle: 'empty' },
};

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

/** The colours keep their shares. */
function resized(cards: readonly DuelsCard[], random: Random): DuelsCard[] {
  const factor = Math.min(MOST_RESIZING ** (2 * random.float() - 1), (MAX_CARDS - COLOURS.length) / cards.length);
  return COLOURS.flatMap((colour) => {
    const own = cards.filter((card) => card.colour === colour);
    return Array.from({ length: Math.ceil(factor * own.length) }, () => pick(own, random));
  });
}

/** From evenly spread to mostly low, as in the printed game. */
function revalued(cards: readonly DuelsCard[], random: Random): DuelsCard[] {
  const [lowest, count, skew] = [pick(LOWEST_VALUES, random), pick(VALUE_COUNTS, random), 0.8 + random.float()];
  return cards.map((card) => ({ ...card, value: lowest + Math.floor(count * random.float() ** skew) }));
}

export const variations: SetupVariations = {
  varySetup(setup: GameSetup, random: Random): GameSetup {
    const deck = setup.content as DuelsDeck;
    let { cards } = deck;
    if (random.float() < CHANCES.size) cards = resized(cards, random);
    if (random.float() < CHANCES.values) cards = revalued(cards, random);
    const content = withLayout({ ...deck, cards }, pick(Object.keys(LAYOUTS), random), String(random.float()));
    const readings = Object.entries(READINGS[String(setup.options.variant)]);
    const changed = Object.fromEntries(readings.filter(() => random.float() < CHANCES.reading));
    return { ...setup, content, options: { ...setup.options, ...changed } };
  },
};
