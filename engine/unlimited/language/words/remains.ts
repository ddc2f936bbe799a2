/** Words for what is left of a unit or upgrade that has gone from play. */
import { On, type Test } from '../../model.js';
import { cardBehind, isGone } from '../../rules/attributes.js';
import { addObjects, firstOf, gather, pool, poolTop, someOf } from '../../rules/card-sets.js';
import { emit } from '../../rules/events.js';
import { cardName, narrate, objectName } from '../../rules/narration.js';
import { createObject } from '../../rules/objects.js';
import { refresh } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Game, Id, Status, Zone } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { Rank, type Selection, type Word, word } from '../vocabulary.js';

/** An exploited unit has for its host the unit that it paid for. */
const EXPLOITED: Selection = {
  rank: Rank.Pile,
  test: (id) => isGone(id) && (s.status[id] & Status.Exploited) !== 0 && s.host[id] === cx.self,
  source: () => addObjects(Zone.Unit + Zone.Gone, s.game[Game.Objects]),
};

function cardsOf(objects: Selection): Selection {
  let weighed: number = Id.None;
  const isBehind: Test = (object) => cardBehind(object) === weighed;
  return {
    rank: Rank.Named,
    test: (id) => {
      weighed = id;
      return id !== Id.None && someOf(objects, isBehind);
    },
    source: () => {
      for (let at = gather(objects); at < poolTop; at++) pool[at] = cardBehind(pool[at]);
    },
  };
}

function attachFromDiscard(c: Compiler, upgrades: Selection, hosts: Selection): void {
  const applies = (id: number): boolean =>
    s.zone[cardBehind(id)] === Zone.Discard && s.zone[firstOf(hosts)] === Zone.Unit;
  c.onCards(upgrades, applies, (id) => {
    const card = cardBehind(id);
    const host = firstOf(hosts);
    const upgrade = createObject(s.face[card], card, cx.you, Zone.Upgrade);
    s.host[upgrade] = host;
    refresh();
    if (s.log !== null) narrate('attach', cx.you, `${cardName(upgrade)} is attached to ${objectName(host)}`, upgrade);
    emit(On.Attached, upgrade, host, 1, cx.you, 0);
  });
}

export const REMAINS_WORDS: readonly Word[] = [
  word('test', 'exploitedForThis', [], 'unit exploited to play this unit', () => EXPLOITED),
  word('test', 'cardOf', ['cards'], 'the card of {0}, which has left play', (_c, objects) => cardsOf(objects)),
  word('effect', 'attachFromDiscard', ['cards', 'cards'], 'attach {0} from a discard pile to {1}', attachFromDiscard),
];
