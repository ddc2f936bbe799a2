/** Words that weigh one member of a group of cards or players against the rest. */
import type { Amount, Test } from '../../model.js';
import { gather, pool, poolTop, release } from '../../rules/card-sets.js';
import { cx } from '../../state/context.js';
import { Game, Id } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { affecting } from '../compiler.js';
import { singleCard } from '../scope.js';
import { filter, type Players, Reads, type Selection, type Word, word } from '../vocabulary.js';

function highestFor(players: Players, amount: Amount): Amount {
  return () => {
    const { you } = cx;
    const mask = players() & s.game[Game.Living];
    let highest = 0;
    for (let player = 0; mask >> player !== 0; player++) {
      cx.you = player;
      if ((mask >> player) & 1) highest = Math.max(highest, amount(Id.None));
    }
    cx.you = you;
    return highest;
  };
}

function sharesTraitWithAll(others: Selection): Test {
  return (id) => {
    let low = s.traitsLow[id];
    let high = s.traitsHigh[id];
    const from = gather(others);
    for (let at = from; at < poolTop; at++) {
      low &= s.traitsLow[pool[at]];
      high &= s.traitsHigh[pool[at]];
    }
    release(from);
    return (low | high) !== 0;
  };
}

const BOARD = { reads: Reads.Board };

export const GROUP_WORDS: readonly Word[] = [
  word(
    'number',
    'highestFor',
    ['players', 'number'],
    'the highest, for {0} as "you", of {1}',
    (_c, players, amount) => highestFor(players, amount),
    BOARD,
  ),
  word(
    'test',
    'sharesTraitWithAll',
    ['cards'],
    'that has one trait in common with all of {0}',
    (_c, others) => filter(sharesTraitWithAll(others)),
    BOARD,
  ),
  word('test', 'recipient', [], 'the card being acted on', () => singleCard(() => affecting)),
];
