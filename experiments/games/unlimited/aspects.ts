import { startingAspects } from '../../../datasets/unlimited/printed-text.js';
import type { Aspect, CardDefinition, Decklist } from '../../../engine/unlimited/definitions.js';

export const PENALTY_AN_ICON = 2;

/** Those that a deck's leaders and base provide. They are among `cards`. */
export function aspectsOf({ base, leaders }: Decklist, cards: readonly CardDefinition[]): Aspect[] {
  return cards.filter(({ id }) => id === base || leaders.includes(id)).flatMap(startingAspects);
}

/** How many of a card's icons the leaders and base do not provide. */
export function missingIcons(card: CardDefinition, provided: readonly Aspect[]): number {
  const left = [...provided];
  for (const aspect of card.aspects) if (left.includes(aspect)) left.splice(left.indexOf(aspect), 1);
  return card.aspects.length - (provided.length - left.length);
}
