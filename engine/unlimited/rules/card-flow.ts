/** Cards moving between piles: drawing, discarding, resourcing, and going into a deck. */
import { Moment, On } from '../model.js';
import { CardMark, Detail, Id, Zone } from '../state/fields.js';
import { blur, blurPile, forgetHand, knows, showTo, showToAll } from '../state/knowledge.js';
import { deckRandom, firstIn, putAtBottom, putOnTop, sizeOf } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { baseOf } from './attributes.js';
import { pool, poolTop } from './card-sets.js';
import { dealDamage } from './damage.js';
import { emit, emitMoment } from './events.js';
import { endEffectsOn } from './lasting.js';
import { cardName, narrate, narrateSecret, playerName } from './narration.js';

const s = workspace;

/** Damage for each card that an empty deck cannot give (CR 8.6.1). */
const EMPTY_DECK_DAMAGE = 3;

/** The `Detail` bit for the pile that a card is in. */
export function originOf(card: number): number {
  const zone = s.zone[card];
  if (zone === Zone.Hand) return Detail.FromHand;
  if (zone === Zone.Deck) return Detail.FromDeck;
  if (zone === Zone.Resource) return Detail.FromResources;
  return zone === Zone.Discard ? Detail.FromDiscard : 0;
}

/** Effects on a card out of play, such as leave to play it, end when it moves. */
function moveTo(card: number, player: number, zone: Zone): void {
  endEffectsOn(card);
  putOnTop(card, player, zone);
}

export function drawCard(card: number, player: number): void {
  moveTo(card, player, Zone.Hand);
  showTo(player, card);
  s.cardMarks[card] = CardMark.Drawn;
  if (s.log !== null) narrateSecret('draw', player, 'draws {}', card);
  emit(On.Drawn, card, Id.None, 1, player, 0);
}

/** Gives how many cards were drawn. They are then the first in the hand. */
export function draw(player: number, count: number): number {
  let drawn = 0;
  for (; drawn < count && firstIn(player, Zone.Deck) !== Id.None; drawn++) drawCard(firstIn(player, Zone.Deck), player);
  if (drawn > 0) emitMoment(Moment.Drew, player, drawn);
  if (drawn < count) dealDamage(baseOf(player), (count - drawn) * EMPTY_DECK_DAMAGE, Id.None, player, 0);
  return drawn;
}

/** Its holder is the one who discards it, whoever picked it. */
export function discard(card: number): void {
  const player = s.controller[card];
  const origin = originOf(card);
  moveTo(card, s.owner[card], Zone.Discard);
  showToAll(card);
  s.cardMarks[card] = CardMark.Discarded;
  if (s.log !== null) narrate('discard', player, `${playerName(player)} discards ${cardName(card)}`, card);
  emit(On.Discarded, card, Id.None, 1, player, origin);
}

export function reveal(card: number, player: number): void {
  showToAll(card);
  if (s.log !== null) narrate('reveal', player, `${playerName(player)} reveals ${cardName(card)}`, card);
  emit(On.Revealed, card, Id.None, 1, player, originOf(card));
}

export function returnToHand(card: number): void {
  const owner = s.owner[card];
  if (s.zone[card] === Zone.Resource) blurPile(s.controller[card], Zone.Resource);
  moveTo(card, owner, Zone.Hand);
  showTo(owner, card);
  if (s.log !== null) narrateSecret('return', owner, 'takes {} into hand', card);
}

export function makeResource(card: number, player: number, isReady: boolean): void {
  if (s.zone[card] === Zone.Hand) blurPile(s.controller[card], Zone.Hand);
  // A resource that only changes hands is not resourced again.
  if (s.zone[card] !== Zone.Resource) emitMoment(Moment.Resourced, player, 1);
  moveTo(card, player, Zone.Resource);
  showTo(player, card);
  if (isReady) s.readyResources[player]++;
  if (s.log !== null) narrateSecret('resource', player, 'resources {}', card);
}

export function putInDeck(card: number, atBottom: boolean): void {
  const owner = s.owner[card];
  if (s.zone[card] === Zone.Hand) forgetHand(s.controller[card]);
  endEffectsOn(card);
  if (atBottom) putAtBottom(card, owner, Zone.Deck);
  else putOnTop(card, owner, Zone.Deck);
  if (s.log !== null) narrateSecret('to-deck', owner, `puts {} ${atBottom ? 'under' : 'on top of'} their deck`, card);
}

/** Puts `pool[from..poolTop)` under their owners' decks, in an order that nobody knows. */
export function buryAtRandom(from: number): void {
  for (let end = poolTop; end > from; end--) {
    const pick = from + deckRandom(s.owner[pool[from]], end - from);
    const card = pool[pick];
    pool[pick] = pool[end - 1];
    putAtBottom(card, s.owner[card], Zone.Deck);
    blur(card, 0);
  }
}

/** Shows each player what a constant ability lets them see. */
export function showTopCard(player: number): void {
  const top = firstIn(player, Zone.Deck);
  if (top !== Id.None && !knows(player, top)) showTo(player, top);
}

/**
 * Call before a resource that `picker` chose leaves its holder, to learn whether it is ready. A holder gives up an exhausted
 * one if they can. They cannot rearrange once another player has picked, and that player picks a ready one (CR 1.7.4).
 */
export function releaseResource(card: number, picker: number): boolean {
  const holder = s.controller[card];
  const ready = s.readyResources[holder];
  const isReady = picker === holder ? ready === sizeOf(holder, Zone.Resource) : ready > 0;
  if (isReady) s.readyResources[holder]--;
  return isReady;
}
