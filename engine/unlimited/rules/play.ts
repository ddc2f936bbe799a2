/** Playing a card, from its declaration to its When Played triggers (CR 6.2). */

import { type Ability, Ask, Flag, Kind, Moment, On, Procedure, type Program, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Check, Detail, Game, Id, Mark, Slot, Status, Zone } from '../state/fields.js';
import { showTo, showToAll } from '../state/knowledge.js';
import { firstIn, lift, putOnTop } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { baseOf, canBearUpgrades, fortifies } from './attributes.js';
import { originOf } from './card-flow.js';
import { listDiscounts, takeDiscount } from './discounts.js';
import { emit, emitMoment } from './events.js';
import { canPayExploiting, claimVictims, exploit, listVictims } from './exploit.js';
import { asking, call, doing, finish, holdChecks, jump, setSlot, steering } from './frames.js';
import { endEffectsOn, retarget } from './lasting.js';
import { Move, offer, offerCard, Way } from './moves.js';
import { cardName, narrate, objectName, playerName } from './narration.js';
import { announceArrival, createObject } from './objects.js';
import { canPay, dueFor, Paid, pay } from './payment.js';
import { notePlay } from './play-notes.js';
import { alternativeCost, canPayExtra, canPlayOn, playsAsUpgrade, priceOf, quote, type Terms } from './quote.js';
import { noteChange, refresh } from './refresh.js';

const s = workspace;

/** Offers the units or base on which the card can be played, if it is played as an upgrade. */
export function offerHosts(card: number, way: number, player: number, terms: Terms | null): void {
  if (!playsAsUpgrade(card, way)) return;
  if (fortifies(card)) {
    if (canPlayOn(card, way, baseOf(player), player, terms)) offerCard(Move.Card, baseOf(player));
    return;
  }
  for (let at = 0; at < s.unitCount; at++) {
    if (canPlayOn(card, way, s.units[at], player, terms)) offerCard(Move.Card, s.units[at]);
  }
}

// In a play's frame, `Self` is the card, `Subject` the host, `Amount` the price, `Player` the `Way`, `MemoA` how many
// units may still be exploited, `MemoB` what was paid with, and `Cause` whether the deck replaces it as a resource.
const enum PlayStep {
  Waiver,
  Exploit,
  Discount,
  Price,
  ExtraCosts,
  LeavePile,
  Enter,
}

/** Whether the frame at this offset is a play whose card has yet to enter play. */
export function isPaying(frame: number): boolean {
  return s.frames[frame + Slot.Program] === Procedure.Play && s.frames[frame + Slot.Counter] <= PlayStep.Enter;
}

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
  else frames[frame + Slot.Counter] = s.face[card].discount === null ? PlayStep.Price : PlayStep.Discount;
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
  if (canPayExploiting(running.you, running.event.amount, running.memoA)) {
    offer(Move.Yes);
    offer(Move.No);
  }
  return running.you;
}

function waive(move: number): void {
  if (move !== Move.No) setSlot(Slot.Amount, 0);
}

/**
 * A play whose costs prove unpayable ends, and the card goes back (CR 6.2.4A). The plays on offer are those that can be
 * paid for, so this takes something unforeseen, such as a choice that a freed captive makes as it enters play.
 */
function callOff(): void {
  const { self: card, you, event } = running;
  endEffectsOn(card);
  if (s.zone[card] !== Zone.Resource) putOnTop(card, s.controller[card], pileOf(event.detail));
  if (s.log !== null) narrate('unpaid', you, `${playerName(you)} cannot pay for ${cardName(card)}`, card);
  s.game[Game.Result] = Id.None;
  s.stale = true;
  finish();
}

function pileOf(origin: number): Zone {
  if ((origin & Detail.FromHand) !== 0) return Zone.Hand;
  return (origin & Detail.FromDeck) !== 0 ? Zone.Deck : Zone.Discard;
}

/** Costs may be paid in any order (CR 6.2.4D). The price comes first, as an extra cost can defeat what helps to pay. */
function payPrice(): void {
  const { you, event } = running;
  if (!canPay(you, event.amount)) {
    callOff();
    return;
  }
  const due = dueFor(you, event.amount);
  setSlot(Slot.Amount, due);
  pay(you, due);
}

function notePayment(): void {
  const paid = s.game[Game.Result];
  s.frames[s.frame + Slot.MemoB] = paid;
  // The amount of a play is the resources paid, which Credits are not.
  if (paid >= Paid.PerCredit) setSlot(Slot.Amount, running.event.amount - ((paid / Paid.PerCredit) | 0));
}

function payExtraCosts(): void {
  notePayment();
  const { self: card, you, event } = running;
  const ofWay = alternativeCost(card, event.player)?.extra ?? null;
  const ofCard = s.face[card].extraCost;
  if (ofWay === null && ofCard === null) {
    jump(PlayStep.Enter);
    leavePile();
  } else if (canPayExtra(ofWay, card, you) && canPayExtra(ofCard, card, you)) {
    startCost(ofWay, card, you);
    startCost(ofCard, card, you);
  } else callOff();
}

/** Paying brings no refresh of its own, as entering play follows at once. What comes between must ask for one. */
function recheckFigures(): void {
  s.stirred = true;
}

function startCost(cost: Ability | null, card: number, player: number): void {
  if (cost === null) return;
  recheckFigures();
  call((cost.program as Program).id, card, player);
}

function leavePile(): void {
  const { self: card, event } = running;
  if (s.zone[card] === Zone.Resource) {
    const holder = s.controller[card];
    lift(card);
    // CR 7.5.14, 7.5.19: the top card of the deck takes its place, exhausted.
    const top = event.cause === 0 ? Id.None : firstIn(holder, Zone.Deck);
    if (top !== Id.None) {
      putOnTop(top, holder, Zone.Resource);
      showTo(holder, top);
      emitMoment(Moment.Resourced, holder, 1);
    }
  }
  s.game[Game.Result] = Id.None;
  const { beforeEntering } = s.face[card];
  if (beforeEntering === null || (s.flags[card] & Flag.Blank) !== 0) return;
  recheckFigures();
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
  s.marks[object] = Mark.Played | Mark.Entered | Mark.Arrived;
  claimVictims(object);
  if (asUpgrade) {
    s.host[object] = event.subject;
    if (!canBearUpgrades(event.subject)) s.game[Game.Checks] |= Check.Orphans;
  } else if ((event.detail & Detail.EntersReady) === 0) s.status[object] |= Status.Exhausted;
  if (s.game[Game.Lasting] > 0) retarget(card, object);
  notePlay(object, you, event.amount);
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
    asking(Ask.Discount, listDiscounts, takeDiscount),
    steering(payPrice),
    steering(payExtraCosts),
    steering(leavePile),
    doing(enter),
    steering(reportEvent),
  ];
}
