/** What a card or object is now. Figures come from the last `refresh`. */
import { type Face, Flag, Keyword, Kind, type Side } from '../model.js';
import { Attack, Game, Id, Stage, Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';

const s = workspace;

export const ICON_BITS = 4;
export const ICON_MASK = 15;
export const ASPECT_COUNT = 6;

export function isInPlay(id: number): boolean {
  const zone = s.zone[id];
  return zone >= Zone.Base && zone <= Zone.Upgrade;
}

export function isGone(id: number): boolean {
  return s.zone[id] >= Zone.Gone;
}

/** A player's base. */
export function baseOf(player: number): number {
  return player + 1;
}

/** True of a unit in play, one that has just left it, and a unit card. */
export function isUnit(id: number): boolean {
  if (id < s.firstCard) return (s.zone[id] & Zone.FormMask) === Zone.Unit;
  return s.face[id].kind === Kind.Unit && id !== s.asUpgrade;
}

export function isUpgrade(id: number): boolean {
  if (id < s.firstCard) return (s.zone[id] & Zone.FormMask) === Zone.Upgrade;
  return s.face[id].kind === Kind.Upgrade || id === s.asUpgrade;
}

/** Whether an upgrade goes on its player's base, and not on a unit. */
export function fortifies(upgrade: number): boolean {
  return (s.face[upgrade].front.keywords & Keyword.Fortify) !== 0;
}

/** Whether an upgrade can stay attached to this. */
export function canBearUpgrades(id: number): boolean {
  return s.zone[id] === Zone.Unit || s.zone[id] === Zone.Base;
}

export function isLeader(id: number): boolean {
  return s.face[id].kind === Kind.Leader || (s.flags[id] & Flag.LeaderUnit) !== 0;
}

export function hasStatus(id: number, status: Status): boolean {
  return id < s.firstCard && (s.status[id] & status) !== 0;
}

export function isUnique(id: number): boolean {
  return s.face[id].unique && !hasStatus(id, Status.Copy);
}

export function isInSpace(id: number): boolean {
  return id < s.firstCard ? (s.status[id] & Status.Space) !== 0 : s.face[id].inSpace;
}

export function hasTrait(id: number, trait: number): boolean {
  return ((trait < 32 ? s.traitsLow[id] >> trait : s.traitsHigh[id] >> (trait - 32)) & 1) !== 0;
}

export function iconsOf(id: number): number {
  return hasStatus(id, Status.Flipped) ? s.face[id].flippedIcons : s.face[id].icons;
}

/** How many of the icons `wanted` are not among those `provided`, counting repeats (CR 8.1.2). */
export function missingIcons(wanted: number, provided: number): number {
  if ((wanted & ~provided) === 0) return 0;
  let missing = 0;
  for (let rest = wanted, have = provided; rest !== 0; rest >>= ICON_BITS, have >>= ICON_BITS) {
    const short = (rest & ICON_MASK) - (have & ICON_MASK);
    if (short > 0) missing += short;
  }
  return missing;
}

/** The printed text that applies to an object in its present form. */
export function sideOf(object: number, face: Face): Side {
  const form = s.zone[object] & Zone.FormMask;
  if (form === Zone.Upgrade) return face.kind === Kind.Upgrade ? face.front : face.piloting;
  if (face.kind !== Kind.Leader) return face.front;
  if (form === Zone.Unit) return face.deployed;
  return (s.status[object] & Status.Flipped) !== 0 ? face.flipped : face.front;
}

export function damageOn(id: number): number {
  return id < s.firstCard ? s.damage[id] : 0;
}

export function remainingHp(id: number): number {
  return s.hp[id] - damageOn(id);
}

/** Modifiers are summed before the result is held at 0 (CR 8.15.4). */
export function powerOf(id: number): number {
  let power = s.power[id];
  const keywords = s.keywords[id];
  if ((keywords & (Keyword.Grit | Keyword.Raid)) !== 0 && s.zone[id] === Zone.Unit) {
    if ((keywords & Keyword.Grit) !== 0) power += s.damage[id];
    if ((keywords & Keyword.Raid) !== 0 && isAttacking(id)) power += s.raid[id];
  }
  return Math.max(0, power);
}

/** Offset in `s.attacks` of the attack under way in which `id` has that role, or -1. */
export function attackWith(role: Attack, id: number): number {
  for (let at = (s.game[Game.Attacks] - 1) * Attack.Length; at >= 0; at -= Attack.Length) {
    const stage = s.attacks[at + Attack.Stage];
    if (s.attacks[at + role] === id && (stage === Stage.Begun || stage === Stage.Damage)) return at;
  }
  return -1;
}

export function isAttacking(id: number): boolean {
  return attackWith(Attack.Attacker, id) >= 0;
}

export function isDefending(id: number): boolean {
  return attackWith(Attack.Defender, id) >= 0 || attackWith(Attack.SecondDefender, id) >= 0;
}

/** A field of the innermost attack, which can still be read while its last triggers resolve. 0 outside an attack. */
export function ofAttack(field: Attack): number {
  const depth = s.game[Game.Attacks];
  return depth === 0 ? 0 : s.attacks[(depth - 1) * Attack.Length + field];
}

/**
 * The card that an effect would move: the card itself, or that of an object which has left play, while it still lies
 * where it went. `Id.None` for a token.
 */
export function cardBehind(id: number): number {
  if (id >= s.firstCard) return s.zone[id] <= Zone.Captive ? id : Id.None;
  const card = s.card[id];
  if (card === Id.None || !isGone(id) || s.zone[card] > Zone.Captive) return Id.None;
  return hasStatus(id, Status.Defeated) && s.zone[card] !== Zone.Discard ? Id.None : card;
}

export function unitCountOf(player: number): number {
  let count = 0;
  for (let at = 0; at < s.unitCount; at++) if (s.controller[s.units[at]] === player) count++;
  return count;
}

/** Whether `id` has a protection against the abilities of `player`, which holds only if they are its enemy. */
export function resists(id: number, flag: Flag, player: number): boolean {
  return (s.flags[id] & flag) !== 0 && s.controller[id] !== player;
}

export function opponentsOf(player: number): number {
  return s.game[Game.Living] & ~(1 << player);
}

/** The first player of the mask, going round the table from `first`, or -1. */
export function firstFrom(first: number, players: number): number {
  const count = s.players;
  for (let offset = 0; offset < count; offset++) {
    const player = (first + offset) % count;
    if ((players >> player) & 1) return player;
  }
  return -1;
}
