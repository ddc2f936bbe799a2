/** Works out power, HP, keywords and the list of active abilities from the position. */

import { type Ability, AbilityKind, Flag, Keyword, Kind, Label, Layer, PlayerBonus, Presence, Role } from '../model.js';
import { type Context, useContext } from '../state/context.js';
import { Duration, Game, Lasting, Seat, Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { activate } from './active.js';
import { alterFrom, markAltered } from './altering.js';
import { iconsOf } from './attributes.js';
import { addToPool, gather, pool, poolTop, release } from './card-sets.js';
import { recallLastKnown } from './last-known.js';
import { forgetList, readPrinted } from './printed.js';
import { applySettersInOrder } from './printed-order.js';

const s = workspace;

/** True in the second pass over keywords that depend on keywords, when numbers must not add up again. */
export let repeating: boolean = false;

/** A bit for each layer in which some active ability works. */
function layers(): number {
  return s.presence & Presence.Layers;
}

export function refresh(): void {
  s.stale = false;
  s.hurt = true;
  s.volatileCount = 0;
  for (let player = 0; player < Seat.Limit; player++) s.icons[player] = 0;
  // Only a constant ability gives a player a flag or a bonus.
  if (layers() !== 0) resetPlayers();
  readPrinted();
  const hasUpgrades = (s.presence & Presence.Upgrade) !== 0;
  if (s.seating.activeOutOfPlay.length > 0) activateOutOfPlay();
  if (s.game[Game.Lasting] > 0) activateLasting();
  if (hasUpgrades) countUpgrades();
  if ((layers() & (1 << Layer.Blanking)) !== 0) {
    applyLayer(Layer.Blanking);
    dropLostAbilities();
  }
  if ((layers() & (1 << Layer.Identity)) !== 0) applyIdentity();
  if (hasUpgrades) addUpgradeFigures();
  for (let layer = Layer.Abilities; layers() >> layer !== 0; layer++) {
    if (((layers() >> layer) & 1) === 0) continue;
    applyLayer(layer);
    if (layer !== Layer.SharedKeywords) continue;
    repeating = true;
    applyLayer(layer);
    repeating = false;
  }
}

function resetPlayers(): void {
  for (let player = 0; player < Seat.Limit; player++) {
    s.playerFlags[player] = 0;
    for (let bonus = 0; bonus < PlayerBonus.Length; bonus++) s.playerBonus[player * PlayerBonus.Length + bonus] = 0;
  }
}

/** These are listed wherever their cards are, since a card's moving between piles brings no refresh, and may be secret. */
function activateOutOfPlay(): void {
  const cards = s.seating.activeOutOfPlay;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index];
    const { outOfPlay } = s.face[card];
    for (let at = 0; at < outOfPlay.length; at++) {
      if (outOfPlay[at].kind === AbilityKind.Constant) activate(outOfPlay[at], card, s.owner[card]);
    }
  }
}

function activateLasting(): void {
  const { lasting } = s;
  for (let record = 0; record < s.game[Game.Lasting]; record++) {
    const at = record * Lasting.Length;
    const ability = s.catalog.abilities[lasting[at + Lasting.Ability]];
    if (ability === s.catalog.builtins.lastKnown) recallLastKnown(at);
    if (ability.kind === AbilityKind.Use) continue;
    const player = (lasting[at + Lasting.Terms] / Duration.PerPlayer) | 0;
    const context = activate(ability, lasting[at + Lasting.Source], player);
    context.record = record;
    context.target = lasting[at + Lasting.Target];
    context.memoA = lasting[at + Lasting.MemoA];
    context.memoB = lasting[at + Lasting.MemoB];
  }
}

/** A unit that has left play keeps the count of the upgrades that left with it. */
function countUpgrades(): void {
  for (let object = 1, last = s.game[Game.Objects]; object <= last; object++) {
    const form = s.zone[object];
    const host = s.host[object];
    if (
      form === Zone.Upgrade ||
      (form === Zone.Upgrade + Zone.Gone && (s.status[object] & Status.LeftWithHost) !== 0)
    ) {
      s.upgrades[host] += s.copies[object];
      markAltered(host);
    }
  }
}

function addUpgradeFigures(): void {
  for (let object = 1, last = s.game[Game.Objects]; object <= last; object++) {
    const host = s.host[object];
    if (s.zone[object] !== Zone.Upgrade || s.zone[host] !== Zone.Unit) continue;
    s.power[host] += s.power[object] * s.copies[object];
    s.hp[host] += s.hp[object] * s.copies[object];
  }
}

function applyAgain(context: Context): void {
  alterFrom(gatherTargets(context), context.ability.apply);
}

function applyIdentity(): void {
  applyLayer(Layer.Identity);
  if (s.catalog.setsPrinted) applySettersInOrder(applyAgain);
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    if ((s.flags[unit] & Flag.ProvidesAspects) !== 0 && s.face[unit].kind !== Kind.Leader) {
      s.icons[s.controller[unit]] += iconsOf(unit);
    }
  }
}

/** Abilities that are gained along the way join the end of the list, and are reached in the same pass. */
function applyLayer(layer: Layer): void {
  const outer = useContext(s.active[0]);
  for (let at = 0; at < s.activeCount; at++) {
    if (s.roles[at] !== Role.Constant - layer) continue;
    const context = s.active[at];
    const { ability } = context;
    if (layer === Layer.Blanking && isLost(context)) continue;
    useContext(context);
    const isWatched = ability.volatile && !ability.volatileAmounts;
    if (isWatched) s.volatiles[s.volatileCount++] = at;
    context.reach = 0;
    if (ability.condition !== null && !ability.condition()) continue;
    if (s.coverage !== null) s.coverage[ability.id]++;
    const from = gatherTargets(context);
    if (isWatched) context.reach = digestOf(from, ability);
    alterFrom(from, ability.apply);
  }
  useContext(outer);
}

export function mixId(id: number): number {
  const mixed = Math.imul(id, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 10;
}

function gatherTargets({ ability, target }: Context): number {
  if (ability.targets !== null) return gather(ability.targets);
  addToPool(target);
  return poolTop - 1;
}

/** A digest of the targets in the pool, and of what the ability gives them. It is never 0. */
function digestOf(from: number, { effectOn }: Ability): number {
  let digest = 1;
  for (let at = from, end = poolTop; at < end; at++) digest += effectOn === null ? mixId(pool[at]) : effectOn(pool[at]);
  return digest;
}

/** 0 while it is switched off. */
function reachOf(context: Context): number {
  const { ability } = context;
  if (ability.condition !== null && !ability.condition()) return 0;
  const from = gatherTargets(context);
  const digest = digestOf(from, ability);
  release(from);
  return digest;
}

/** After a change that brought no card into or out of play: marks the figures stale if it could have altered them. */
export function noteChange(): void {
  s.stirred = false;
  if ((s.presence & Presence.Volatile) === 0 || s.stale) return;
  if (!s.combatChanged && (s.presence & Presence.VolatileOutOfCombat) === 0) return;
  s.combatChanged = false;
  s.stale = (s.presence & Presence.VolatileAmounts) !== 0;
  const outer = useContext(s.active[0]);
  for (let at = 0; at < s.volatileCount && !s.stale; at++) {
    const context = s.active[s.volatiles[at]];
    useContext(context);
    s.stale = reachOf(context) !== context.reach;
  }
  useContext(outer);
}

/** Blanking does not end lasting effects that were already made. */
function isLost({ ability, self, record }: Context): boolean {
  return record < 0 && cannotHave(self, ability);
}

function cannotHave(holder: number, { keyword, label }: Ability): boolean {
  const losing = label === Label.WhenDefeated ? Flag.Blank | Flag.LosesWhenDefeated : Flag.Blank;
  return (s.flags[holder] & losing) !== 0 || (s.lostKeywords[holder] & keyword) !== 0;
}

function dropLostAbilities(): void {
  const { active } = s;
  let kept = 0;
  for (let at = 0; at < s.activeCount; at++) {
    const context = active[at];
    if (isLost(context)) continue;
    s.roles[kept] = s.roles[at];
    active[at] = active[kept];
    active[kept++] = context;
  }
  if (kept < s.activeCount) forgetList();
  s.activeCount = kept;
}

/** A lost keyword cannot be gained from any source (CR 8.14.1). */
export function gainKeywords(id: number, keywords: number, raid: number, restore: number): void {
  const gained = keywords & ~s.lostKeywords[id];
  const added = repeating ? gained & ~s.keywords[id] : gained;
  s.keywords[id] |= gained;
  if ((added & Keyword.Raid) !== 0) s.raid[id] += raid;
  if ((added & Keyword.Restore) !== 0) s.restore[id] += restore;
}

export function loseKeywords(id: number, keywords: number): void {
  s.lostKeywords[id] |= keywords;
  s.keywords[id] &= ~keywords;
  if ((keywords & Keyword.Raid) !== 0) s.raid[id] = 0;
  if ((keywords & Keyword.Restore) !== 0) s.restore[id] = 0;
}

/** A bit of `lostKeywords` past the keywords: more than one effect takes the card's abilities. */
export const BLANKED_TWICE: number = Keyword.All + 1;

export function loseAllAbilities(id: number): void {
  loseKeywords(id, (s.flags[id] & Flag.Blank) === 0 ? Keyword.All : Keyword.All | BLANKED_TWICE);
  s.flags[id] = Flag.Blank;
}

/** Gives `holder` an ability, and gives its context; or null if it cannot gain that. */
export function gainAbility(holder: number, ability: Ability): Context | null {
  if (cannotHave(holder, ability)) return null;
  s.keywords[holder] |= ability.keyword;
  return activate(ability, holder, s.controller[holder]);
}
