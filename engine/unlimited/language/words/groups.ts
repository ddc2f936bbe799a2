/** Words that tell one member of a group of cards or players from the rest. */
import type { Amount, Test } from '../../model.js';
import { gather, pool, poolTop, release } from '../../rules/card-sets.js';
import { singleOut, tokenStack } from '../../rules/objects.js';
import { append, clear } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Game, Id, Status } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { affecting, type Compiler } from '../compiler.js';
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

/** Afterwards `it` is that token. */
function setApart(c: Compiler, name: string, units: Selection): void {
  const face = c.token(name);
  const { tag } = c.bind('it', true);
  const split = (unit: number): void => {
    const token = singleOut(tokenStack(unit, face));
    s.status[token] |= Status.Apart;
    append(tag, token);
  };
  c.onCards(
    units,
    (unit) => tokenStack(unit, face) !== Id.None,
    split,
    () => clear(tag),
  );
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
  word('effect', 'setApart', ['text', 'cards'], 'take one {0} on {1}', setApart),
  word('test', 'recipient', [], 'the card being acted on', () => singleCard(() => affecting)),
];
