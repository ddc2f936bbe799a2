import type { Aspect, CardDefinition } from '../../../engine/unlimited/definitions.js';

/** How many of a card's icons the leaders and base do not provide. Each costs 2 more. */
export function missingIcons(card: CardDefinition, provided: readonly Aspect[]): number {
  const left = [...provided];
  for (const aspect of card.aspects) if (left.includes(aspect)) left.splice(left.indexOf(aspect), 1);
  return card.aspects.length - (provided.length - left.length);
}
