/** Playing a card, from its declaration to its When Played triggers (CR 6.2). */
import { type Ability, Ask, Flag, Kind, On, Procedure, type Program, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Check, Detail, Game, Id, Mark, Slot, Status, Zone } from '../state/fields.js';
import { showTo, showToAll } from '../state/knowledge.js';
import { firstIn, lift, putOnTop } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { baseOf } from './attributes.js';
import { originOf } from './card-flow.js';
import { emit } from './events.js';
import { again, asking, call, doing, holdChecks, setSlot, steering } from './frames.js';
import { endEffectsOn, retarget } from './lasting.js';
import { kindOf, Move, offer, offerCard, Way } from './moves.js';
import { cardName, narrate, objectName, playerName } from './narration.js';
import { announceArrival, createObject, doom } from './objects.js';
import { dueFor, fundsOf, Paid, pay } from './payment.js';
import {
  alternativeCost,
  canAfford,
  canPlayOn,
  EXPLOIT_DISCOUNT,
  playsAsUpgrade,
  priceOf,
  quote,
  type Terms,
} from './quote.js';
import { noteChange, refresh } from './refresh.js';
import { append, shift, Tag, timesIn } from './variables.js';

const s = workspace;

/** Offers the units on which the card can be played, if it is played as an upgrade. */
export function offerHosts(card: number, way: number, player: number, terms: Terms | null): void {
  if (!playsAsUpgrade(card, way)) return;
  for (let at = 0; at < s.unitCount; at++) {
    if (canPlayOn(card, way, s.units[at], player, terms)) offerCard(Move.Card, s.units[at]);
  }
}

// In a play's frame, `Self` is the card, `Subject` the host, `Amount` the price, `Player` the `Way`, `MemoA` how many
// units may still be exploited, `MemoB` what was paid with, and `Cause` whether the deck replaces it as a resource.
const enum PlayStep {
  Waiver,
  Exploit,
  ExtraCost,
  Pay,
}

const VICTIMS = Tag.HoldsCards;

/** Fixes the terms of a play and starts it. The unit or upgrade that results is left in `Game.Result`. */
export function commitPlay(card: number, way: number, host: number, player: number, terms: Terms | null): void {
  quote.committed = true;
  const price = priceOf(card, way, host, player, terms);
  quote.committed = false;
  const kind = way & Way.Mask;
  let detail = originOf(card);
  if (kind === Way.Smuggle || kind === Way.GainedSmuggle) detail |= Detail.Smuggled;
  if (kind === Way.Piloting) detail |= Detail.AsPilot;
  if (quote.entersReady) detail |= Detail.EntersReady;
  showToAll(card);
  const frame = call(Procedure.Play, card, player);
  const { frames } = s;
  frames[frame + Slot.Subject] = host;
  frames[frame + Slot.Amount] = price;
  frames[frame + Slot.Player] = way;
  frames[frame + Slot.Detail] = detail;
  frames[frame + Slot.MemoA] = quote.exploit;
  frames[frame + Slot.Cause] = quote.replacedFromDeck || (detail & Detail.Smuggled) !== 0 ? 1 : 0;
  if (quote.optionalPrice > 0) frames[frame + Slot.Amount] = quote.optionalPrice;
  else if (quote.exploit > 0) frames[frame + Slot.Counter] = PlayStep.Exploit;
  else
    frames[frame + Slot.Counter] =
      kind === Way.Normal && s.face[card].extraCost === null ? PlayStep.Pay : PlayStep.ExtraCost;
  // A card from a hand cannot be discarded to pay for itself. A resource stays, since it can help to pay.
  if (s.zone[card] !== Zone.Resource) lift(card);
  // The hand is now smaller, and an exploited unit's power can depend on that.
  noteChange();
  if (s.log === null) return;
  const where = host === Id.None ? '' : ` on ${objectName(host)}`;
  narrate('play', player, `${playerName(player)} plays ${cardName(card)}${where}`, card, price);
}

/** Starts a play that is a player's own action. */
export function declarePlay(card: number, way: number, player: number): void {
  if (playsAsUpgrade(card, way)) {
    showToAll(card);
    s.frames[call(Procedure.Declare, card, player) + Slot.Player] = way;
  } else commitPlay(card, way, Id.None, player, null);
}

export function declareSteps(): Step[] {
  const list = (): number => {
    offerHosts(running.self, running.event.player, running.you, null);
    return running.you;
  };
  return [
    asking(Ask.Host, list, (_move, host) => commitPlay(running.self, running.event.player, host, running.you, null)),
  ];
}

/** A card that may be played for free is, unless its player can pay and would rather. */
function listWaiver(): number {
  if (canAfford(running.you, running.event.amount, running.memoA, isVictim)) {
    offer(Move.Yes);
    offer(Move.No);
  }
  return running.you;
}

function waive(move: number): void {
  if (move !== Move.No) setSlot(Slot.Amount, 0);
}

let weighedVictim: number = Id.None;

function isVictim(unit: number): boolean {
  return unit === weighedVictim || timesIn(VICTIMS, unit) > 0;
}

/** Only choices after which the card can still be paid for are offered (CR 7.5.16). */
function listVictims(): number {
  const { you, memoA: left, event } = running;
  for (let at = 0; at < s.unitCount && left > 0; at++) {
    const unit = s.units[at];
    if (s.controller[unit] !== you || timesIn(VICTIMS, unit) > 0) continue;
    weighedVictim = unit;
    if (canAfford(you, Math.max(0, event.amount - EXPLOIT_DISCOUNT), left - 1, isVictim)) offerCard(Move.Card, unit);
  }
  weighedVictim = Id.None;
  if (canAfford(you, event.amount, 0, isVictim)) offer(Move.Done);
  return you;
}

function exploit(move: number, victim: number): void {
  if (kindOf(move) === Move.Card) {
    append(VICTIMS, victim);
    setSlot(Slot.Amount, Math.max(0, running.event.amount - EXPLOIT_DISCOUNT));
    setSlot(Slot.MemoA, running.memoA - 1);
    again();
    return;
  }
  for (let unit = shift(VICTIMS); unit !== Id.None; unit = shift(VICTIMS)) {
    doom(unit, running.you);
    s.status[unit] |= Status.Exploited;
  }
}

/** Makes `heir` the host of the units just exploited, so that its abilities can tell them from another card's. */
function claimVictims(heir: number): void {
  if ((s.game[Game.Checks] & Check.Reclaim) === 0) return;
  for (let unit = 1; unit <= s.game[Game.Objects]; unit++) {
    if (s.zone[unit] >= Zone.Gone && (s.status[unit] & Status.Exploited) !== 0 && s.host[unit] === Id.None)
      s.host[unit] = heir;
  }
}

function payExtraCosts(): void {
  const { self: card, you, event } = running;
  startCost(alternativeCost(card, event.player)?.extra ?? null, card, you);
  startCost(s.face[card].extraCost, card, you);
}

function startCost(cost: Ability | null, card: number, player: number): void {
  if (cost !== null) call((cost.program as Program).id, card, player);
}

function payPrice(): void {
  const { you, event } = running;
  // An extra cost or an exploited unit can take away what was counted on; the player then pays all they have.
  const due = Math.min(dueFor(you, event.amount), fundsOf(you));
  setSlot(Slot.Amount, due);
  pay(you, due);
}

function leavePile(): void {
  const { self: card, event } = running;
  s.frames[s.frame + Slot.MemoB] = s.game[Game.Result];
  // The amount of a play is the resources paid, which Credits are not.
  if (s.game[Game.Result] >= Paid.PerCredit)
    setSlot(Slot.Amount, event.amount - ((s.game[Game.Result] / Paid.PerCredit) | 0));
  if (s.zone[card] === Zone.Resource) {
    const holder = s.controller[card];
    lift(card);
    // CR 7.5.14, 7.5.19: the top card of the deck takes its place, exhausted.
    const top = event.cause === 0 ? Id.None : firstIn(holder, Zone.Deck);
    if (top !== Id.None) {
      putOnTop(top, holder, Zone.Resource);
      showTo(holder, top);
    }
  }
  s.game[Game.Result] = Id.None;
  const { beforeEntering } = s.face[card];
  if (beforeEntering !== null && (s.flags[card] & Flag.Blank) === 0)
    holdChecks(call(beforeEntering.id, card, running.you));
}

function enter(): void {
  const { self: card, you, event } = running;
  const face = s.face[card];
  if (((s.game[Game.Living] >> s.owner[card]) & 1) === 0) return;
  if (face.kind === Kind.Event) {
    claimVictims(baseOf(you));
    playEvent(card, you, event.detail);
    return;
  }
  const asUpgrade = playsAsUpgrade(card, event.player);
  // A replacement effect may have named a unit for it to enter as a copy of.
  const original = s.game[Game.Result];
  const object = createObject(
    original === Id.None ? face : s.face[original],
    card,
    you,
    asUpgrade ? Zone.Upgrade : Zone.Unit,
  );
  const paid = s.frames[s.frame + Slot.MemoB];
  let status = original === Id.None ? 0 : Status.Copy;
  if ((event.detail & Detail.Smuggled) !== 0) status |= Status.Smuggled;
  if ((paid & Paid.Credits) !== 0) status |= Status.PaidWithCredit;
  if ((paid & Paid.Resources) === 0) status |= Status.PlayedFree;
  s.status[object] |= status;
  s.marks[object] = Mark.Played;
  claimVictims(object);
  if (asUpgrade) {
    s.host[object] = event.subject;
    if (s.zone[event.subject] !== Zone.Unit) s.game[Game.Checks] |= Check.Orphans;
  } else if ((event.detail & Detail.EntersReady) === 0) s.status[object] |= Status.Exhausted;
  if (s.game[Game.Lasting] > 0) retarget(card, object);
  refresh();
  if ((s.flags[object] & Flag.EntersReady) !== 0) s.status[object] &= ~Status.Exhausted;
  emit(On.Played, object, event.subject, event.amount, you, event.detail);
  if (asUpgrade) emit(On.Attached, object, event.subject, 1, you, 0);
  else announceArrival(object);
  s.game[Game.Result] = object;
}

/** An event is in its owner's discard pile while it resolves (CR 6.2.5). */
function playEvent(card: number, player: number, detail: number): void {
  const program = (s.flags[card] & Flag.Blank) === 0 ? s.face[card].event : null;
  // It is announced as its player's, whoever owns it.
  s.controller[card] = player;
  emit(On.Played, card, Id.None, running.event.amount, player, detail);
  endEffectsOn(card);
  putOnTop(card, s.owner[card], Zone.Discard);
  if (program === null) return;
  s.frames[call(program.id, card, player) + Slot.Detail] = detail;
  if (s.coverage !== null) s.coverage[s.catalog.abilities.length + s.face[card].index]++;
}

function reportEvent(): void {
  if (s.face[running.self].kind === Kind.Event) s.game[Game.Result] = running.self;
}

export function playSteps(): Step[] {
  return [
    asking(Ask.Waiver, listWaiver, waive),
    asking(Ask.Exploit, listVictims, exploit),
    steering(payExtraCosts),
    steering(payPrice),
    steering(leavePile),
    doing(enter),
    steering(reportEvent),
  ];
}
