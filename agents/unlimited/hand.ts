/** Which cards to keep: the mulligan, resourcing, and what a card in a pile is worth. */
import { Keyword, Kind } from '../../engine/unlimited/model.js';
import { workspace } from '../../engine/unlimited/read-only.js';
import { penaltyFor } from '../../engine/unlimited/rules/quote.js';
import { Game, Id, Zone } from '../../engine/unlimited/state/fields.js';
import { knows } from '../../engine/unlimited/state/knowledge.js';
import { firstIn, sizeOf } from '../../engine/unlimited/state/piles.js';
import { outlook } from './outlook.js';
import { WEIGHTS } from './weights.js';

const s = workspace;

const OPENING_RESOURCES = 2;
/** Below this many resources, a player always adds one. */
const LEAST_RESOURCES = 6;

/** The printed cost with the aspect penalty. */
export function usualPrice(card: number, player: number): number {
  const face = s.face[card];
  return face.cost + penaltyFor(face.icons, player);
}

/** What having a card in hand is worth to its holder: most if it is a unit that will soon use all their resources. */
export function keepWorth(card: number): number {
  if (!knows(outlook.me, card)) return WEIGHTS.card;
  const holder = s.controller[card];
  const face = s.face[card];
  const price = usualPrice(card, holder);
  const soon = Math.max(OPENING_RESOURCES, sizeOf(holder, Zone.Resource) + 1);
  const fit = price > soon ? -0.25 * (price - soon - 1) : -0.12 * (soon - price);
  const kind = face.kind === Kind.Unit ? 0.4 : face.kind === Kind.Event ? 0.1 : -0.1;
  return Math.max(0.1, WEIGHTS.card + fit + kind - 0.25 * (price - face.cost));
}

/** A hand is kept if it has a unit for the first round and another for the second. */
export function wantsMulligan(player: number): boolean {
  let first = 0;
  let second = 0;
  for (let card = firstIn(player, Zone.Hand); card !== Id.None; card = s.next[card]) {
    if (s.face[card].kind !== Kind.Unit) continue;
    const price = usualPrice(card, player);
    if (price <= OPENING_RESOURCES) first++;
    if (price <= OPENING_RESOURCES + 1) second++;
  }
  return first === 0 || second < 2;
}

/** Resources are added until the leaders and the dearest card in hand can be afforded, and then only spare cards. */
export function wantsResource(player: number): boolean {
  const resources = sizeOf(player, Zone.Resource);
  let wanted = LEAST_RESOURCES;
  let total = 0;
  for (let card = firstIn(player, Zone.Hand); card !== Id.None; card = s.next[card]) {
    const price = usualPrice(card, player);
    wanted = Math.max(wanted, price);
    total += price;
  }
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    if (s.zone[object] === Zone.Leader && s.controller[object] === player)
      wanted = Math.max(wanted, s.face[object].cost);
  }
  return resources < wanted || total > 2 * resources;
}

/** What is lost by making a card a resource. One that can be played from there, or a second copy, is missed less. */
export function resourcingLoss(card: number): number {
  let loss = keepWorth(card);
  if ((s.keywords[card] & (Keyword.Smuggle | Keyword.Plot)) !== 0) loss -= 0.7;
  for (let other = firstIn(s.controller[card], Zone.Hand); other !== Id.None; other = s.next[other]) {
    if (other !== card && s.face[other] === s.face[card]) loss -= s.face[card].unique ? 0.6 : 0.1;
  }
  return loss;
}
