/** Words for what one card imposes on another card or player, and for what each base has been dealt. */
import { Layer } from '../../model.js';
import { baseOf } from '../../rules/attributes.js';
import { dealDamage } from '../../rules/damage.js';
import { Way } from '../../rules/moves.js';
import { quote } from '../../rules/quote.js';
import { cx } from '../../state/context.js';
import { s } from '../../state/workspace.js';
import { macro, Reads, type Word, word } from '../vocabulary.js';

/** A count over a phase cannot use a variable, so each seat's base has a count of its own. */
function dealtToSeat(seat: number): string {
  return `if(includes($1, inSeat(${seat})), total(isDamaged(baseOf(inSeat(${seat})) by(you))))`;
}

export const BURDEN_WORDS: readonly Word[] = [
  word('modifier', 'cantAttackPlayer', ['players'], "can't attack the base or units of {0}", (_c, players) => ({
    layer: Layer.Stats,
    apply: (target) => {
      s.sparedPlayers[target] |= players();
    },
  })),
  word('term', 'damagesOwnBase', ['number'], 'as an extra cost, they deal {0} damage to their base', (_c, amount) => {
    return (card) => {
      // What is done in place of a card's cost stands for its extra costs too.
      if (!quote.committed || (quote.way & Way.Mask) === Way.OtherCost) return;
      dealDamage(baseOf(quote.player), amount(card), cx.self, quote.player, 0);
    };
  }),
  word('players', 'inSeat', ['number'], 'player {0}', (_c, seat) => () => 1 << (seat(0) - 1), { reads: Reads.Board }),
  macro(
    'number',
    'mostDealtToBase',
    ['players'],
    'the most damage that you have dealt this phase to one base of {0}',
    `max(max(${dealtToSeat(1)}, ${dealtToSeat(2)}), max(${dealtToSeat(3)}, ${dealtToSeat(4)}))`,
  ),
];
