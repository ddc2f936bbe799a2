/** Cards that cost less for each ready resource that their player defeats, or each friendly unit that they damage. */

import { type Discount, Flag } from '../model.js';
import { running } from '../state/context.js';
import { Id, Slot, Zone } from '../state/fields.js';
import { showToAll } from '../state/knowledge.js';
import { firstIn, putOnTop, sizeOf } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { unitCountOf } from './attributes.js';
import { dealDamage } from './damage.js';
import { again, setSlot } from './frames.js';
import { kindOf, Move, offer, offerCard } from './moves.js';
import { cardName, narrate, playerName } from './narration.js';
import { canPay, dueFor, fundsOf } from './payment.js';
import { noteChange } from './refresh.js';
import { append, lengthOf, shift, Tag, timesIn } from './variables.js';

const s = workspace;

/** The variable of a play's frame that holds the units chosen so far. */
const CHOSEN = Tag.HoldsCards + 1;

/** How many more can be given up. A card that is played from among the resources is not one of them. */
function spareFor(card: number, player: number, { damage }: Discount): number {
  if (damage > 0) return unitCountOf(player);
  const isOwnResource = s.zone[card] === Zone.Resource && s.controller[card] === player;
  return Math.min(s.readyResources[player], sizeOf(player, Zone.Resource) - Number(isOwnResource));
}

/** Whether `price` can be met after giving up from `least` to `most`. A defeated resource no longer helps to pay. */
function someCountPays(
  player: number,
  price: number,
  { each, damage }: Discount,
  least: number,
  most: number,
): boolean {
  for (let count = least; count <= most; count++) {
    if (dueFor(player, Math.max(0, price - count * each)) <= fundsOf(player) - (damage > 0 ? 0 : count)) return true;
  }
  return false;
}

export function canPayDiscounted(card: number, player: number, price: number, discount: Discount): boolean {
  return someCountPays(player, price, discount, 0, spareFor(card, player, discount));
}

export function discountOn(card: number): Discount | null {
  return (s.flags[card] & Flag.Blank) === 0 ? s.face[card].discount : null;
}

function offerUnits(player: number): void {
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    if (s.controller[unit] === player && timesIn(CHOSEN, unit) === 0) offerCard(Move.Card, unit);
  }
}

function offerResources(player: number, played: number): void {
  for (let card = firstIn(player, Zone.Resource); card !== Id.None; card = s.next[card]) {
    if (card !== played) offerCard(Move.Card, card);
  }
}

/** In a play's frame, `Amount` is the price so far. */
export function listDiscounts(): number {
  const { self: card, you, event } = running;
  const discount = discountOn(card);
  if (discount === null) return you;
  if (someCountPays(you, event.amount, discount, 1, spareFor(card, you, discount) - lengthOf(CHOSEN))) {
    if (discount.damage > 0) offerUnits(you);
    else offerResources(you, card);
  }
  if (canPay(you, event.amount)) offer(Move.Done);
  return you;
}

/** Units are picked one at a time, and damaged together. */
export function takeDiscount(move: number, chosen: number): void {
  const { self: card, you, event } = running;
  const discount = discountOn(card);
  if (discount === null) return;
  if (kindOf(move) !== Move.Card) {
    for (let unit = shift(CHOSEN); unit !== Id.None; unit = shift(CHOSEN))
      dealDamage(unit, discount.damage, card, you, 0);
    return;
  }
  if (discount.damage > 0) append(CHOSEN, chosen);
  else {
    s.readyResources[you]--;
    putOnTop(chosen, s.owner[chosen], Zone.Discard);
    showToAll(chosen);
    if (s.log !== null) narrate('defeat', you, `${playerName(you)} defeats the resource ${cardName(chosen)}`, chosen);
    noteChange();
  }
  setSlot(Slot.Amount, Math.max(0, event.amount - discount.each));
  again();
}
