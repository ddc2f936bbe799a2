/** Words for odd costs, copies of a card, the victims of indirect damage, and effects that a unit cannot lose. */
import { type Ability, Layer } from '../../model.js';
import { activate } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Mark } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { adjective, type Modifier, Reads, type Word, word } from '../vocabulary.js';
import { figure } from './numbers.js';

/** Like `gains`, but the text stays the effect's own, so it holds for a unit that has lost its abilities (CR 8.14). */
function subjectTo(c: Compiler, compile: () => void): Modifier {
  const abilities: Ability[] = [];
  const unqualified = { condition: undefined, reads: undefined, limit: undefined, keyword: undefined };
  c.measure(() => c.atSite({ ...unqualified, side: null, abilities }, compile));
  const apply = (target: number): void => {
    for (let at = 0; at < abilities.length; at++) {
      const context = activate(abilities[at], target, cx.you);
      context.record = cx.record;
      context.memoA = cx.memoA;
      context.memoB = cx.memoB;
    }
  };
  return { layer: Layer.Abilities, apply };
}

export const PARTICULAR_WORDS: readonly Word[] = [
  adjective('oddCost', 'with an odd cost', (id) => (s.face[id].cost & 1) === 1, Reads.Board),
  figure('title', 'name and subtitle', (id) => s.face[id].titleId, Reads.Board),
  adjective(
    'hitIndirectly',
    'that was assigned some of the latest indirect damage',
    (id) => id < s.firstCard && (s.marks[id] & Mark.LatestIndirect) !== 0,
  ),
  word('modifier', 'subjectTo', ['ability'], 'is subject to “{0}”', subjectTo),
];
