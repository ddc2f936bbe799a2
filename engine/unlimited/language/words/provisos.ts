/** Words that limit, prolong or make an exception to another effect. */
import { InputError } from '../../../core/errors.js';
import { Flag, Layer } from '../../model.js';
import { sideOf } from '../../rules/attributes.js';
import { quote } from '../../rules/quote.js';
import { activate } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Lasting, Zone } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { filter, Reads, type Word, word } from '../vocabulary.js';

/** Runs after lost abilities have been dropped, and switches the Epic Actions on again. */
function restoreEpicActions(card: number): void {
  if (card >= s.firstCard || (s.flags[card] & Flag.Blank) === 0) return;
  const { abilities } = sideOf(card, s.face[card]);
  for (let at = 0; at < abilities.length; at++) {
    const ability = abilities[at];
    if (ability.epic && !isActive(ability.id, card)) activate(ability, card, s.controller[card]);
  }
}

function isActive(ability: number, card: number): boolean {
  for (let at = 0; at < s.activeCount; at++)
    if (s.active[at].self === card && s.active[at].ability.id === ability) return true;
  return false;
}

export const PROVISO_WORDS: readonly Word[] = [
  word('modifier', 'keepsEpicActions', [], 'keeps its Epic Actions', () => ({
    layer: Layer.Identity,
    apply: restoreEpicActions,
  })),
  // It looks at the upgrade's ability, and so holds even in the layers before that ability applies.
  word(
    'test',
    'givenByUpgrade',
    ['modifier'],
    'of which an upgrade on it says “{0}”',
    (_c, compile) => {
      const { apply } = compile();
      return filter((unit) => {
        for (let at = 0; at < s.activeCount; at++) {
          const { ability, self } = s.active[at];
          if (ability.apply === apply && s.zone[self] === Zone.Upgrade && s.host[self] === unit) return true;
        }
        return false;
      });
    },
    { reads: Reads.Board },
  ),
  // The plays so far are counted in a memo of the lasting effect.
  word('term', 'firstFew', ['number', 'term'], 'for the first {0} of them, {1}', (c, most, compile) => {
    if (c.scope.outer === null) throw new InputError('"firstFew" belongs in a lasting effect, such as forPhase');
    const apply = compile();
    const memo = Lasting.MemoA + c.scope.captures.length;
    c.scope.capture(() => 0, null);
    return (card) => {
      const at = cx.record * Lasting.Length + memo;
      if (s.lasting[at] >= most(card)) return;
      apply(card);
      if (quote.committed) s.lasting[at]++;
    };
  }),
];
