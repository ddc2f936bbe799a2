/** Words that act on cards in play. */

import { type Amount, Flag, Kind, On } from '../../model.js';
import { cardBehind, isInPlay, resists } from '../../rules/attributes.js';
import { firstOf, lowestBit, someOf } from '../../rules/card-sets.js';
import { startReplacements } from '../../rules/checks.js';
import { defeatOne } from '../../rules/damage.js';
import { describeEvent, isHeard } from '../../rules/events.js';
import {
  attach,
  capture,
  createTokenUnit,
  detachAsUnit,
  giveTokens,
  imprison,
  rescue,
  takeControl,
} from '../../rules/objects.js';
import { fitsOn, hasRoomForPilot } from '../../rules/quote.js';
import { canExhaust, canReady, exhaust, ready } from '../../rules/readiness.js';
import { append, clear } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Game, Id, Seat, Status, Zone } from '../../state/fields.js';
import { showToAll } from '../../state/knowledge.js';
import { putOnTop } from '../../state/piles.js';
import { s } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { macro, Reads, type Selection, type Word, word } from '../vocabulary.js';
import { THIS } from './cards.js';
import { YOU } from './players.js';
import { relation } from './properties.js';
import { offerToReplaceTokens } from './token-replacement.js';

function isUnitInPlay(id: number): boolean {
  return s.zone[id] === Zone.Unit;
}

function canDefeat(id: number): boolean {
  if (s.zone[id] === Zone.Resource) return true;
  if (s.zone[id] !== Zone.Unit && s.zone[id] !== Zone.Upgrade) return false;
  return (s.status[id] & Status.Doomed) === 0 && !resists(id, Flag.ResistsDefeat, cx.controller);
}

/** The player who is told to defeat it is responsible (CR 1.18). */
function defeat(id: number): void {
  if (id < s.firstCard) {
    defeatOne(id, cx.you);
    return;
  }
  putOnTop(id, s.owner[id], Zone.Discard);
  showToAll(id);
}

function giveTokenUpgrades(c: Compiler, name: string, count: Amount, units: Selection): void {
  const face = c.token(name);
  const applies = (id: number): boolean => isUnitInPlay(id) && count(id) > 0;
  const factor = offerToReplaceTokens(c, YOU, () => someOf(units, isUnitInPlay));
  c.onCards(units, applies, (unit) => giveTokens(unit, face, count(unit) * factor(), cx.you));
}

function create(c: Compiler, count: Amount, name: string): void {
  const face = c.token(name);
  const factor = offerToReplaceTokens(c, YOU, () => count(Id.None) > 0);
  const { tag } = c.bind('it', true);
  c.act(() => {
    const wanted = (s.game[Game.Living] >> cx.you) & 1 ? count(Id.None) * factor() : 0;
    clear(tag);
    for (let made = 0; made < wanted; made++) append(tag, createTokenUnit(face, cx.you));
    return wanted > 0;
  });
}

/** Starts the effects that take the place of a unit's capture, and says whether there are any. */
function replaceCapture(unit: number, guard: number): boolean {
  if (!isHeard(On.WouldCapture, unit)) return false;
  const depth = s.game[Game.Frames];
  describeEvent(unit, guard, 1, cx.controller, 0);
  startReplacements(On.WouldCapture);
  return s.game[Game.Frames] > depth;
}

function captures(c: Compiler, guards: Selection, units: Selection): void {
  const applies = (id: number): boolean => {
    const guard = firstOf(guards);
    if (!isInPlay(guard) || id === guard) return false;
    return isUnitInPlay(id) ? !resists(id, Flag.ResistsCapture, cx.controller) : cardBehind(id) !== Id.None;
  };
  c.onCards(units, applies, (id) => {
    if (!isUnitInPlay(id)) imprison(cardBehind(id), firstOf(guards));
    else if (!replaceCapture(id, firstOf(guards))) capture(id, firstOf(guards), cx.controller);
  });
}

function attachTo(c: Compiler, cards: Selection, hosts: Selection): void {
  const applies = (id: number): boolean => {
    const host = firstOf(hosts);
    return isInPlay(id) && isUnitInPlay(host) && host !== id && host !== s.host[id];
  };
  c.onCards(cards, applies, (id) => attach(id, firstOf(hosts), cx.you));
}

export const UNIT_WORDS: readonly Word[] = [
  word('effect', 'defeat', ['cards'], 'defeat {0}', (c, cards) => c.onCards(cards, canDefeat, defeat)),
  word('effect', 'instead', [], 'it is not defeated', (c) =>
    c.act(() => {
      const { subject } = cx.event;
      s.status[subject] &= ~(Status.Doomed | Status.Offered);
      s.blame[subject] = Seat.Nobody;
      return true;
    }),
  ),
  word('effect', 'exhaust', ['cards?'], 'exhaust {0|this card}', (c, cards = THIS) =>
    c.onCards(
      cards,
      (id) => canExhaust(id) && !resists(id, Flag.ResistsExhaust, cx.controller),
      (id) => exhaust(id, cx.you),
    ),
  ),
  word('effect', 'ready', ['cards'], 'ready {0}', (c, cards) => c.onCards(cards, canReady, (id) => ready(id, cx.you))),
  word('effect', 'giveTokens', ['number', 'text', 'cards'], 'give {0} {1} to {2}', (c, count, name, units) =>
    giveTokenUpgrades(c, name, count, units),
  ),
  macro('effect', 'shield', ['cards'], 'give a Shield to {0}', 'giveTokens(1, "Shield", $1)'),
  macro('effect', 'experience', ['number', 'cards'], 'give {0} Experience to {1}', 'giveTokens($1, "Experience", $2)'),
  macro('effect', 'advantage', ['number', 'cards'], 'give {0} Advantage to {1}', 'giveTokens($1, "Advantage", $2)'),
  word('effect', 'create', ['number', 'text'], 'create {0} {1}', create),
  word('effect', 'captures', ['cards', 'cards'], '{0} captures {1}', captures),
  word('effect', 'rescue', ['cards'], 'rescue {0}', (c, cards) => {
    const rescued = c.bind('it', true).tag;
    const isCaptive = (id: number): boolean => s.zone[cardBehind(id)] === Zone.Captive;
    c.onCards(
      cards,
      isCaptive,
      (id) => append(rescued, rescue(cardBehind(id))),
      () => clear(rescued),
    );
  }),
  word('effect', 'takeControl', ['cards', 'players?'], '{1|you} take control of {0}', (c, cards, players = YOU) => {
    const applies = (id: number): boolean => {
      const player = lowestBit(players() & s.game[Game.Living]);
      if (player < 0 || s.controller[id] === player || !(isUnitInPlay(id) || s.zone[id] === Zone.Upgrade)) return false;
      return !resists(id, Flag.ResistsControl, player);
    };
    c.onCards(cards, applies, (id) => takeControl(id, lowestBit(players())));
  }),
  word('effect', 'attach', ['cards', 'cards'], 'attach {0} to {1}', attachTo),
  word('effect', 'becomeUnit', ['cards'], 'move {0} to the ground arena as an exhausted unit', (c, cards) =>
    c.onCards(cards, (id) => s.zone[id] === Zone.Upgrade && s.face[id].kind !== Kind.Upgrade, detachAsUnit),
  ),
  word('effect', 'switchArena', ['cards'], 'move {0} to the other arena', (c, cards) =>
    c.onCards(cards, isUnitInPlay, (unit) => {
      s.status[unit] ^= Status.Space;
      s.stale = true;
    }),
  ),
  relation(
    'canHost',
    'to which {0} can be attached',
    (unit, upgrade) => s.host[upgrade] !== unit && fitsOn(upgrade, unit, s.controller[upgrade]),
  ),
  relation(
    'roomFor',
    'friendly Vehicle with room for {0} as a Pilot',
    (unit, pilot) => hasRoomForPilot(unit, pilot, cx.you),
    Reads.Changing,
  ),
  macro('test', 'piloted', [], 'with a Pilot on it', 'hostOf(Pilot upgrade)'),
];
