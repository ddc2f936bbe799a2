/** The games whose decks a training can vary, so that it meets every card. */
import type { Random } from '../../engine/core/random.js';
import type { GameSetup, NamedDeck } from '../../engine/core/rules.js';

export interface DeckVariations {
  /** The setup with all the content that a variation may bring in. */
  widen(setup: GameSetup): GameSetup;
  /** `setup` has been widened. */
  vary(deck: NamedDeck, setup: GameSetup, random: Random): NamedDeck;
}

export const DECK_VARIATIONS: Readonly<Record<string, () => Promise<DeckVariations>>> = {
  unlimited: async () => (await import('../unlimited/variations.js')).variations,
  'twin-suns': async () => (await import('../unlimited/variations.js')).variations,
};
