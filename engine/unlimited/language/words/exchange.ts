/** Two units changing sides at one instant, so that uniqueness is not checked halfway. */
import { Flag } from '../../model.js';
import { resists } from '../../rules/attributes.js';
import { firstOf } from '../../rules/card-sets.js';
import { takeControl } from '../../rules/objects.js';
import { Zone } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { type Word, word } from '../vocabulary.js';

function handOver(unit: number, player: number): void {
  if (!resists(unit, Flag.ResistsControl, player)) takeControl(unit, player);
}

function exchange(first: number, second: number): boolean {
  const firstPlayer = s.controller[first];
  const secondPlayer = s.controller[second];
  if (s.zone[first] !== Zone.Unit || s.zone[second] !== Zone.Unit || firstPlayer === secondPlayer) return false;
  handOver(first, secondPlayer);
  handOver(second, firstPlayer);
  return true;
}

export const EXCHANGE_WORDS: readonly Word[] = [
  word('effect', 'exchangeControl', ['cards', 'cards'], 'exchange control of {0} and {1}', (c, first, second) =>
    c.act(() => exchange(firstOf(first), firstOf(second))),
  ),
];
