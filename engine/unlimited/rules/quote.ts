/** Whether a card can be played, in which ways, on which units, and for how much (CR 6.2). */
import { TRAITS } from '../definitions.js';
import { type Ability, type AlternativeCost, Flag, Keyword, Kind, Presence, Role } from '../model.js';
import { announced, Context, cx, pointAt, useContext } from '../state/context.js';
import { Game, Id, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { baseOf, fortifies, hasTrait, missingIcons } from './attributes.js';
import { canPayDiscounted, discountOn } from './discounts.js';
import { canPayExploiting } from './exploit.js';
import { dropSpent, hasUsesLeft, recordUse, spend } from './lasting.js';
import { Way } from './moves.js';
import { canPay } from './payment.js';

export { EXPLOIT_DISCOUNT } from './exploit.js';

const s = workspace;

const ASPECT_PENALTY = 2;
/** The icons of the four aspects that are colours. */
const COLOUR_ICONS = 0xffff;
const VEHICLE = TRAITS.indexOf('Vehicle');
const PILOT = TRAITS.indexOf('Pilot');

/** Changes the quote for a card. */
export type Terms = (card: number) => void;

/** The terms of the play being weighed. Play rules add to it. */
class Quote {
  player: number = 0;
  way: number = 0;
  host: number = 0;
  /** What is added to the cost, or if negative taken off. */
  change: number = 0;
  free: boolean = false;
  /** The player chooses whether it is free. */
  mayBeFree: boolean = false;
  /** What it costs a player who chooses to pay, or 0 if there is no such choice. */
  optionalPrice: number = 0;
  /** Aspect icons that bring no penalty. */
  waivedIcons: number = 0;
  /** How many missing colour icons bring none. */
  waivedColours: number = 0;
  exploit: number = 0;
  entersReady: boolean = false;
  forbidden: boolean = false;
  /** The top card of the deck takes its place as a resource. */
  replacedFromDeck: boolean = false;
  /** What a gained Smuggle cost adds to the printed cost, or -1 if there is none. */
  gainedSmuggle: number = -1;
  /** An ability makes the play, which is then not its player's action. */
  byAbility: boolean = false;
  /** The keywords that the terms read so far give the card. */
  keywords: number = 0;
  /** Those of the ability that plays it, which it has while its cost is worked out (CR 6.2.1). */
  declaredKeywords: number = 0;
  /** True when the play is really being made, so that what the terms give can be given. */
  committed: boolean = false;
}

export const quote: Quote = new Quote();
const own: Context = new Context(announced);

export function alternativeCost(card: number, way: number): AlternativeCost | null {
  const face = s.face[card];
  const kind = way & Way.Mask;
  if (kind === Way.Piloting) return face.pilotCost;
  if (kind === Way.Smuggle) return face.smuggle;
  return kind === Way.OtherCost ? face.otherCost : null;
}

export function playsAsUpgrade(card: number, way: number): boolean {
  return s.face[card].kind === Kind.Upgrade || (way & Way.Mask) === Way.Piloting;
}

export function penaltyFor(icons: number, player: number): number {
  return missingIcons(icons, s.icons[player]) * ASPECT_PENALTY;
}

/** The cost before Exploit, or -1 if the play is forbidden. `terms` are read in the current context. */
export function priceOf(card: number, way: number, host: number, player: number, terms: Terms | null): number {
  const face = s.face[card];
  const blank = (s.flags[card] & Flag.Blank) !== 0;
  quote.player = player;
  quote.way = way;
  quote.host = host;
  quote.change = 0;
  quote.free = false;
  quote.mayBeFree = false;
  quote.optionalPrice = 0;
  quote.waivedIcons = 0;
  quote.waivedColours = 0;
  quote.exploit = blank ? 0 : face.exploit;
  quote.entersReady = false;
  quote.forbidden = false;
  quote.replacedFromDeck = false;
  quote.gainedSmuggle = -1;
  if (terms !== null || face.ownTerms.length > 0 || (s.presence & Presence.PlayRule) !== 0) {
    const judged = s.asUpgrade;
    s.asUpgrade = (way & Way.Mask) === Way.Piloting ? card : Id.None;
    quote.byAbility = terms !== null;
    quote.keywords = 0;
    if (terms !== null) terms(card);
    quote.declaredKeywords = quote.keywords;
    applyPlayRules(card, blank);
    quote.declaredKeywords = 0;
    s.asUpgrade = judged;
  }
  const smuggledByGrant = (way & Way.Mask) === Way.GainedSmuggle;
  if (quote.forbidden || (smuggledByGrant && quote.gainedSmuggle < 0)) return -1;
  if (quote.free || (way & Way.Mask) === Way.OtherCost) return 0;
  const other = way === Way.Normal ? null : alternativeCost(card, way);
  const icons = (other === null ? face.icons : other.icons) & ~quote.waivedIcons;
  let missing = missingIcons(icons, s.icons[player]);
  if (quote.waivedColours > 0)
    missing -= Math.min(quote.waivedColours, missingIcons(icons & COLOUR_ICONS, s.icons[player]));
  const printed = other === null ? face.cost + (smuggledByGrant ? quote.gainedSmuggle : 0) : other.cost;
  const price = Math.max(0, printed + missing * ASPECT_PENALTY + quote.change);
  if (!quote.mayBeFree) return price;
  quote.optionalPrice = price;
  return 0;
}

export function isUnderPlayRule(player: number): boolean {
  if ((s.presence & Presence.PlayRule) === 0) return false;
  for (let at = 0; at < s.activeCount; at++) {
    if (s.roles[at] === Role.PlayRule && s.controller[s.active[at].target] === player) return true;
  }
  return false;
}

function applyPlayRules(card: number, blank: boolean): void {
  const outer = useContext(pointAt(own, card, quote.player));
  const { ownTerms } = s.face[card];
  for (let at = 0; at < ownTerms.length && !blank; at++) {
    const rule = ownTerms[at];
    if (!rule.permits || (quote.way & Way.Permitted) !== 0) applyRule(rule, card);
  }
  let permitted = false;
  for (let at = 0; at < s.activeCount; at++) {
    if (s.roles[at] !== Role.PlayRule) continue;
    const context = s.active[at];
    const rule = context.ability;
    if (s.controller[context.target] !== quote.player) continue;
    if (rule.permits && (permitted || (quote.way & Way.Permitted) === 0)) continue;
    useContext(context);
    if (!hasUsesLeft(rule.limit, context.self) || !applyRule(rule, card)) continue;
    permitted ||= rule.permits;
    if (quote.committed && rule.oneShot && context.record >= 0) spend(context.record);
  }
  useContext(outer);
  if (quote.committed) dropSpent();
}

function applyRule(rule: Ability, card: number): boolean {
  if (!rule.hears(card) || (rule.condition !== null && !rule.condition())) return false;
  rule.apply(card);
  if (!quote.committed) return true;
  if (rule.limit !== null) recordUse(rule.limit, cx.self);
  if (s.coverage !== null) s.coverage[rule.id]++;
  return true;
}

/** A Vehicle takes one Pilot, unless an ability says otherwise (CR 7.5.17). */
export function hasRoomForPilot(unit: number, pilot: number, player: number): boolean {
  if (s.zone[unit] !== Zone.Unit || s.controller[unit] !== player || !hasTrait(unit, VEHICLE)) return false;
  if ((s.face[pilot].piloting.flags & Flag.JoinsPilots) !== 0) return true;
  let room = (s.flags[unit] & Flag.ExtraPilot) !== 0 ? 2 : 1;
  for (let object = 1; object <= s.game[Game.Objects] && s.upgrades[unit] > 0; object++) {
    if (s.zone[object] !== Zone.Upgrade || s.host[object] !== unit || !hasTrait(object, PILOT)) continue;
    if ((s.flags[object] & Flag.JoinsPilots) === 0) room--;
  }
  return room > 0;
}

/** Whether an upgrade's own restriction lets it go on `unit`. "Friendly" is read from `player` (CR 3.6.3). */
export function fitsOn(upgrade: number, unit: number, player: number): boolean {
  const face = s.face[upgrade];
  if (fortifies(upgrade)) return unit === baseOf(player);
  if (face.attachesTo === null) return face.kind === Kind.Upgrade || hasRoomForPilot(unit, upgrade, player);
  const outer = useContext(pointAt(own, upgrade, player));
  const fits = face.attachesTo(unit);
  useContext(outer);
  return fits;
}

export function canPayExtra(extra: Ability | null, card: number, player: number): boolean {
  if (extra === null || extra.usable === null) return true;
  const outer = useContext(pointAt(own, card, player));
  const usable = extra.usable();
  useContext(outer);
  return usable;
}

export function canPlayOn(card: number, way: number, host: number, player: number, terms: Terms | null): boolean {
  if (host !== Id.None && !fitsOn(card, host, player)) return false;
  const price = priceOf(card, way, host, player, terms);
  if (price < 0) return false;
  if (quote.exploit > 0) return canPayExploiting(player, price, quote.exploit);
  const discount = discountOn(card);
  return discount === null ? canPay(player, price) : canPayDiscounted(card, player, price, discount);
}

export function canPlay(card: number, way: number, player: number, terms: Terms | null): boolean {
  const face = s.face[card];
  if (face.kind > Kind.Upgrade || !canPayExtra(face.extraCost, card, player)) return false;
  if (way !== Way.Normal) {
    const other = alternativeCost(card, way);
    if (other !== null && !canPayExtra(other.extra, card, player)) return false;
  }
  if (!playsAsUpgrade(card, way)) return canPlayOn(card, way, Id.None, player, terms);
  if (fortifies(card)) return canPlayOn(card, way, baseOf(player), player, terms);
  for (let at = 0; at < s.unitCount; at++) if (canPlayOn(card, way, s.units[at], player, terms)) return true;
  return false;
}

/** A bit for each `Way` in which a card can be played where Smuggle is not in question. */
export function plainWays(card: number): number {
  const face = s.face[card];
  let ways = 1 << Way.Normal;
  if (face.pilotCost !== null && (s.keywords[card] & Keyword.Piloting) !== 0) ways |= 1 << Way.Piloting;
  if (face.otherCost !== null && (s.flags[card] & Flag.Blank) === 0) ways |= 1 << Way.OtherCost;
  return ways;
}

export function smuggleWays(card: number): number {
  if ((s.keywords[card] & Keyword.Smuggle) === 0) return 0;
  const printed = s.face[card].smuggle === null ? 0 : 1 << Way.Smuggle;
  return (s.presence & Presence.PlayRule) === 0 ? printed : printed | (1 << Way.GainedSmuggle);
}
