/** Words that act on cards in play. */

import { Flag, On } from '../../model.js';
import { cardBehind, isInPlay, resists } from '../../rules/attributes.js';
import { releaseResource } from '../../rules/card-flow.js';
import { firstOf, lowestBit } from '../../rules/card-sets.js';
import { startReplacements } from '../../rules/checks.js';
import { canBeDamaged, defeatOne } from '../../rules/damage.js';
import { eliminate } from '../../rules/ending.js';
import { describeEvent, isHeard } from '../../rules/events.js';
import { capture, imprison, rescue, takeControl } from '../../rules/objects.js';
import { canExhaust, canReady, exhaust, ready } from '../../rules/readiness.js';
import { append, clear } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Game, Id, Seat, Status, Zone } from '../../state/fields.js';
import { showToAll } from '../../state/knowledge.js';
import { putOnTop } from '../../state/piles.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Selection } from '../filters.js';
import { type Word, word } from '../vocabulary.js';
import { THIS } from './cards.js';
import { YOU } from './players.js';

const s = workspace;

export function isUnitInPlay(id: number): boolean {
  return s.zone[id] === Zone.Unit;
}

function canDefeat(id: number): boolean {
  if (s.zone[id] === Zone.Resource) return true;
  if (s.zone[id] !== Zone.Unit && s.zone[id] !== Zone.Upgrade) return false;
  return (s.status[id] & Status.Doomed) === 0 && !resists(id, Flag.ResistsDefeat, cx.controller);
}

/** The player who is told to defeat it is responsible (CR 1.18.1). */
function defeat(id: number): void {
  if (id < s.firstCard) {
    defeatOne(id, cx.you);
    return;
  }
  releaseResource(id, cx.you);
  putOnTop(id, s.owner[id], Zone.Discard);
  showToAll(id);
}

/** Its player loses, as if it had no HP left. */
function defeatBases(c: Compiler, bases: Selection): void {
  const stands = (id: number): boolean => s.zone[id] === Zone.Base && canBeDamaged(id);
  c.onCards(bases, stands, (base) => {
    s.blame[base] = cx.you;
    eliminate(1 << s.controller[base]);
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
  // CR 8.33.1A: a unit that has left play captures nothing.
  c.askOnlyIf(units, () => isInPlay(firstOf(guards)));
  c.onCards(units, applies, (id) => {
    if (!isUnitInPlay(id)) imprison(cardBehind(id), firstOf(guards));
    else if (!replaceCapture(id, firstOf(guards))) capture(id, firstOf(guards), cx.controller);
  });
}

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

export const UNIT_WORDS: readonly Word[] = [
  word('effect', 'defeat', ['cards'], 'defeat {0}', (c, cards) => c.onCards(cards, canDefeat, defeat)),
  word('effect', 'defeatBase', ['cards'], 'defeat {0}', defeatBases),
  word('effect', 'instead', [], "it isn't defeated", (c) =>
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
  word('effect', 'captures', ['cards', 'cards'], '{0} capture {1}', captures),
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
  word('effect', 'takeControl', ['cards', 'players?'], '{1} take control of {0}', (c, cards, players = YOU) => {
    const applies = (id: number): boolean => {
      const player = lowestBit(players() & s.game[Game.Living]);
      if (player < 0 || s.controller[id] === player || !(isUnitInPlay(id) || s.zone[id] === Zone.Upgrade)) return false;
      return !resists(id, Flag.ResistsControl, player);
    };
    c.onCards(cards, applies, (id) => takeControl(id, lowestBit(players())));
  }),
  word('effect', 'switchArena', ['cards'], 'move {0} to the other arena', (c, cards) =>
    c.onCards(cards, isUnitInPlay, (unit) => {
      s.status[unit] ^= Status.Space;
      s.stale = true;
    }),
  ),
  word('effect', 'exchangeControl', ['cards', 'cards'], 'exchange control of {0} and {1}', (c, first, second) =>
    c.act(() => exchange(firstOf(first), firstOf(second))),
  ),
];
