/** How a training varies a game's decks, so that it meets every card. */
import type { Random } from '../../engine/core/random.js';
import type { GameSetup, NamedDeck } from '../../engine/core/rules.js';

export type Variations = DeckVariations | SetupVariations;

/** For a game whose players bring no decks. */
export interface SetupVariations {
  varySetup(setup: GameSetup, random: Random): GameSetup;
}

export interface DeckVariations {
  /** The setup with all the content that a variation may bring in. */
  widen(setup: GameSetup): GameSetup;
  /** `setup` has been widened. */
  vary(deck: NamedDeck, setup: GameSetup, random: Random): NamedDeck;
}
