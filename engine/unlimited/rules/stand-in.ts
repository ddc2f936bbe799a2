/** A unit from a hand takes the place of an attacker that is about to deal combat damage to a base. */

import { Ask, Flag, On, type StandIn, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Attack, Game, Id, Mark, Slot, Status, Zone } from '../state/fields.js';
import { firstIn } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { ofAttack } from './attributes.js';
import { returnToHand, reveal } from './card-flow.js';
import { emit } from './events.js';
import { asking, doing, finish, setSlot } from './frames.js';
import { kindOf, Move, offer, offerCard } from './moves.js';
import { cardName, narrate, objectName } from './narration.js';
import { createObject, takeFromPlay } from './objects.js';
import { fundsOf, pay } from './payment.js';
import { penaltyFor } from './quote.js';
import { refresh } from './refresh.js';

const s = workspace;

// In this procedure's frame, `Self` is the attacker and `Subject` the chosen card.

function priceToStandIn({ cost, icons }: StandIn): number {
  return cost + penaltyFor(icons, running.you);
}

function listStandIns(): number {
  const { self: attacker, you } = running;
  for (let card = firstIn(you, Zone.Hand); card !== Id.None; card = s.next[card]) {
    const { standIn } = s.face[card];
    if (standIn === null || (s.flags[card] & Flag.Blank) !== 0) continue;
    if (standIn.replaces(attacker) && priceToStandIn(standIn) <= fundsOf(you)) offerCard(Move.Card, card);
  }
  if (s.optionCount > 0) offer(Move.No);
  return you;
}

function revealAndPay(move: number, card: number): void {
  if (kindOf(move) !== Move.Card) {
    finish();
    return;
  }
  setSlot(Slot.Subject, card);
  reveal(card, running.you);
  pay(running.you, priceToStandIn(s.face[card].standIn as StandIn));
}

/** The unit is put into play, and not played. */
function replaceAttacker(): void {
  const { self: attacker, you, event } = running;
  const returned = takeFromPlay(attacker, you);
  if (returned !== Id.None) returnToHand(returned);
  const unit = createObject(s.face[event.subject], event.subject, you, Zone.Unit);
  s.status[unit] |= Status.Exhausted;
  s.marks[unit] =
    Mark.Entered |
    Mark.Arrived |
    (Mark.Attacked | Mark.AttackedBase | (Mark.AttackedBaseOf << ofAttack(Attack.DefendingPlayer)));
  s.attacks[(s.game[Game.Attacks] - 1) * Attack.Length + Attack.Attacker] = unit;
  // The attack's own frame is the one below.
  s.frames[s.frame - Slot.FrameLength + Slot.Self] = unit;
  refresh();
  if ((s.flags[unit] & Flag.EntersReady) !== 0) s.status[unit] &= ~Status.Exhausted;
  if (s.log !== null) narrate('attack', you, `${objectName(unit)} takes the place of ${cardName(attacker)}`, unit);
  emit(On.Entered, unit, Id.None, 1, you, 0);
}

export function standInSteps(): Step[] {
  return [asking(Ask.Cards, listStandIns, revealAndPay, true), doing(replaceAttacker)];
}
