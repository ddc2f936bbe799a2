/** Words that attach and detach upgrades and Pilots, and that say where they can go. */

import { Kind, On } from '../../model.js';
import { cardBehind, isInPlay } from '../../rules/attributes.js';
import { firstOf, someOf } from '../../rules/card-sets.js';
import { emit } from '../../rules/events.js';
import { cardName, narrate, objectName } from '../../rules/narration.js';
import { attach, createObject, detachAsUnit } from '../../rules/objects.js';
import { fitsOn, hasRoomForPilot } from '../../rules/quote.js';
import { refresh } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Selection } from '../filters.js';
import { adjective, macro, Reads, type Word, word } from '../vocabulary.js';
import { relation } from './properties.js';
import { isUnitInPlay } from './units.js';

const s = workspace;

function attachTo(c: Compiler, cards: Selection, hosts: Selection): void {
  const applies = (id: number): boolean => {
    const host = firstOf(hosts);
    return isInPlay(id) && isUnitInPlay(host) && host !== id && host !== s.host[id];
  };
  c.askOnlyIf(hosts, () => someOf(cards, isInPlay));
  if (hosts.choice === null) c.askOnlyIf(cards, () => isUnitInPlay(firstOf(hosts)));
  c.onCards(cards, applies, (id) => attach(id, firstOf(hosts), cx.you));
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

export const UPGRADE_WORDS: readonly Word[] = [
  word('effect', 'attach', ['cards', 'cards'], 'attach {0} to {1}', attachTo),
  word(
    'effect',
    'attachFromDiscard',
    ['cards', 'cards'],
    "attach {0} from its owner's discard pile to {1}",
    attachFromDiscard,
  ),
  word('effect', 'becomeUnit', ['cards'], 'move {0} to the ground arena as an exhausted unit', (c, cards) =>
    c.onCards(cards, (id) => s.zone[id] === Zone.Upgrade && s.face[id].kind !== Kind.Upgrade, detachAsUnit),
  ),
  relation(
    'canHost',
    'that {0} can attach to',
    (unit, upgrade) => s.host[upgrade] !== unit && fitsOn(upgrade, unit, s.controller[upgrade]),
  ),
  relation('attachableTo', 'that can attach to {0}', (upgrade, unit) => fitsOn(upgrade, unit, cx.you)),
  relation(
    'roomFor',
    'that is a friendly Vehicle with room for {0} as a Pilot',
    (unit, pilot) => hasRoomForPilot(unit, pilot, cx.you),
    Reads.Changing,
  ),
  adjective('onUnit', 'on a unit', (id) => id < s.firstCard && s.zone[s.host[id]] === Zone.Unit, Reads.Board),
  macro('test', 'piloted', [], 'with a Pilot on it', 'hostOf(Pilot upgrade)'),
];
