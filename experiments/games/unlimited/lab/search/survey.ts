/**
 * What the optimiser learns of a deck before it searches: how much the chosen agent uses each card. A few games tell
 * that, while results take tens of thousands to tell a weak card from a dead one.
 */
import type { CardDefinition, Decklist } from '../../../../../engine/unlimited/definitions.js';
import { aspectsOf, missingIcons, PENALTY_AN_ICON } from '../../aspects.js';
import type { DeckUsage } from '../usage.js';

/** The use of a card that has not been seen. It counts as one copy drawn. */
export const USUAL_USE = 0.6;
/** Cards that an average game draws, where no game has shown it. */
const USUAL_DRAWN = 18;

export interface Survey {
  /** Cards drawn in an average game. */
  readonly drawn: number;
  /** By id: the share of drawn copies that are played, times the share of the price that is not an aspect penalty. */
  readonly use: Readonly<Record<string, number>>;
}

export const NO_SURVEY: Survey = { drawn: USUAL_DRAWN, use: {} };

export function surveyOf(deck: Decklist, cards: readonly CardDefinition[], { usage, replayed }: DeckUsage): Survey {
  const provided = aspectsOf(deck, cards);
  const use = cards
    .filter(({ id }) => deck.cards.includes(id))
    .map((card) => {
      const { drawn = 0, played = 0 } = usage[card.id] ?? {};
      const [cost, penalty] = [Math.max(1, card.cost ?? 0), PENALTY_AN_ICON * missingIcons(card, provided)];
      return [card.id, (Math.min(1, (played + USUAL_USE) / (drawn + 1)) * cost) / (cost + penalty)];
    });
  const drawn = Object.values(usage).reduce((sum, card) => sum + card.drawn, 0);
  return { drawn: replayed === 0 ? USUAL_DRAWN : drawn / replayed, use: Object.fromEntries(use) };
}
