/** The inputs for the cards out of play that the viewer knows: their hand above all, and what it can buy. */
import { Keyword, Kind } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { Way } from '../../../engine/unlimited/rules/moves.js';
import { priceOf } from '../../../engine/unlimited/rules/quote.js';
import { Id, Zone } from '../../../engine/unlimited/state/fields.js';
import { firstIn } from '../../../engine/unlimited/state/piles.js';
import { Block } from '../../value/block.js';
import type { InputList } from '../../value/inputs.js';
import { usualPrice } from '../hand.js';
import { baseHp, isLiving } from '../outlook.js';
import { forces } from './forces.js';
import type { NotedKnowledge } from './knowledge.js';
import { Role } from './roles.js';
import type { Leaning } from './side.js';
import { standing } from './standing.js';

const s = workspace;

export const HAND: Block = new Block();
const PRICE_GAP = HAND.scale('price gap', -5, 6, ['ground', 'space', 'event', 'upgrade']);
const UNKNOWN = HAND.scale('unknown cards', 1, 6);
const PENALTY = HAND.amounts('aspect penalty');
const SPARE_COPY = HAND.amounts('second copy', 'second unique copy', 'copy in play');
const PLAYABLE = HAND.scale('playable', 0, 4);
const SPENT = HAND.scale('spent', 0, 11, ['now', 'next']);
const UNSPENT = HAND.scale('unspent', 0, 6, ['now', 'next', 'after next']);

/** Sums of prices are kept as bits of an integer. */
const MOST_FUNDS = 24;
/** The power and HP of an arena's enemies are divided by this. */
const STRONG_ARENA = 16;
const LOW_BASE = 16;
const SEVERAL_UNITS = 3;

/** The most of `funds` that some of the hand costs. `sums` has a bit for each total. */
function mostSpent(sums: number, funds: number): number {
  return 31 - Math.clz32(sums & ((2 << funds) - 1));
}

function enemyStrength(viewer: number, space: number): number {
  let strength = 0;
  for (let other = 0; other < s.players; other++) {
    if (other !== viewer) strength += forces[2 * other + space].power + forces[2 * other + space].hp;
  }
  return Math.min(2.5, strength / STRONG_ARENA / (s.players - 1));
}

function nearnessToFalling(player: number): number {
  return isLiving(player) ? Math.max(0, 1 - baseHp(player) / LOW_BASE) : 0;
}

/** With every discount that is in force. A card that may not be played is out of reach. */
function quotedPrice(card: number, player: number): number {
  const price = priceOf(card, Way.Normal, Id.None, player, null);
  return price < 0 ? MOST_FUNDS + 1 : price;
}

function hasInPlay(viewer: number, card: number): boolean {
  const { units, count } = forces[2 * viewer + (s.face[card].inSpace ? 1 : 0)];
  for (let at = 0; at < count; at++) if (s.face[units[at]] === s.face[card]) return true;
  return false;
}

function hasLaterCopy(card: number, noted: NotedKnowledge): boolean {
  for (let other = s.next[card]; other !== Id.None; other = s.next[other]) {
    if (s.face[other] === s.face[card] && noted.knew(other)) return true;
  }
  return false;
}

/** `at` is where this block starts, and `cards` where the first card's inputs do. */
export function writeHand(
  viewer: number,
  noted: NotedKnowledge,
  enemy: Leaning,
  list: InputList,
  at: number,
  cards: number,
): void {
  const funds = Math.min(MOST_FUNDS, standing.funds[viewer]);
  const nextFunds = Math.min(MOST_FUNDS, standing.resources[viewer] + s.credits[viewer] + 1);
  const isNew = noted.hasNewHand();
  const units = forces[2 * viewer].count + forces[2 * viewer + 1].count;
  const pressed = nearnessToFalling(viewer);
  let closing = 0;
  for (let other = 0; other < s.players; other++)
    if (other !== viewer) closing = Math.max(closing, nearnessToFalling(other));
  let unknown = 0;
  let playable = 0;
  let sums = 1;
  for (let card = firstIn(viewer, Zone.Hand); card !== Id.None; card = s.next[card]) {
    if (isNew || !noted.knew(card)) {
      unknown++;
      continue;
    }
    const face = s.face[card];
    const usual = usualPrice(card, viewer);
    const price = face.kind === Kind.Upgrade ? usual : quotedPrice(card, viewer);
    const roles = cards + face.index * Role.Length;
    const kind = face.kind === Kind.Unit ? Number(face.inSpace) : face.kind === Kind.Event ? 2 : 3;
    list.add(roles + (price <= funds ? Role.HandNow : price <= nextFunds ? Role.HandNext : Role.HandLater), 1);
    list.add(roles + Role.AgainstFleets, enemy.fleets);
    list.add(roles + Role.AgainstSpeed, enemy.speed);
    if (closing > 0) list.add(roles + Role.Closing, closing);
    if (pressed > 0) list.add(roles + Role.Pressed, pressed);
    if (face.kind !== Kind.Unit && units > 0) list.add(roles + Role.WithUnits, Math.min(1, units / SEVERAL_UNITS));
    PRICE_GAP.mark(list, at + kind * PRICE_GAP.length, price - nextFunds);
    if (face.kind === Kind.Event) {
      // An answer that is rounds away counts for less against the present board.
      const nearness = 2 / (2 + Math.max(0, price - nextFunds));
      for (let space = 0; space < 2; space++) {
        const strength = enemyStrength(viewer, space);
        if (strength > 0) list.add(roles + Role.AgainstGround + space, nearness * strength);
      }
    }
    if (usual > face.cost) list.add(at + PENALTY, (usual - face.cost) / 2);
    if (hasLaterCopy(card, noted)) list.add(at + SPARE_COPY + Number(face.unique), 1);
    if (face.unique && hasInPlay(viewer, card)) list.add(at + SPARE_COPY + 2, 1);
    if (price <= funds) playable++;
    if (price <= MOST_FUNDS) sums |= sums << price;
  }
  if (unknown > 0) UNKNOWN.mark(list, at, unknown);
  PLAYABLE.mark(list, at, playable);
  for (let ahead = 0; ahead < 3; ahead++) {
    const budget = ahead === 0 ? funds : nextFunds + ahead - 1;
    const spent = mostSpent(sums, budget);
    if (ahead < 2) SPENT.mark(list, at + ahead * SPENT.length, spent);
    UNSPENT.mark(list, at + ahead * UNSPENT.length, budget - spent);
  }
}

/** The resources that can be played: any of them, for a viewer whose leader or base `playsResources`. */
export function writeResources(
  viewer: number,
  noted: NotedKnowledge,
  playsAny: boolean,
  list: InputList,
  cards: number,
): void {
  for (let card = firstIn(viewer, Zone.Resource); card !== Id.None; card = s.next[card]) {
    const { front, index } = s.face[card];
    if ((playsAny || (front.keywords & (Keyword.Smuggle | Keyword.Plot)) !== 0) && noted.knew(card))
      list.add(cards + index * Role.Length + Role.Resource, 1);
  }
}

/** Cards that can be played from a discard pile, those about to be drawn, and those seen in other hands. */
export function writeOtherPiles(viewer: number, noted: NotedKnowledge, list: InputList, cards: number): void {
  for (
    let card = s.catalog.usesDiscard ? firstIn(viewer, Zone.Discard) : Id.None;
    card !== Id.None;
    card = s.next[card]
  ) {
    const { outOfPlay, index } = s.face[card];
    if (outOfPlay.length > 0) list.add(cards + index * Role.Length + Role.Discard, 1);
  }
  for (let card = firstIn(viewer, Zone.Deck), depth = 0; card !== Id.None && depth < 2; card = s.next[card], depth++) {
    if (noted.knew(card)) list.add(cards + s.face[card].index * Role.Length + Role.TopOfDeck, 1);
  }
  for (let other = 0; other < s.players; other++) {
    for (let card = other === viewer ? Id.None : firstIn(other, Zone.Hand); card !== Id.None; card = s.next[card]) {
      if (noted.knew(card)) list.add(cards + s.face[card].index * Role.Length + Role.EnemyHand, 1);
    }
  }
}
