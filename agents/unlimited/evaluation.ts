/** Each player's chance of winning, from a few public totals. */
import type { Struct } from '../../engine/core/rules.js';
import type { UnlimitedRules } from '../../engine/unlimited/game.js';
import { workspace } from '../../engine/unlimited/read-only.js';
import { powerOf, remainingHp } from '../../engine/unlimited/rules/attributes.js';
import { bitCount } from '../../engine/unlimited/rules/card-sets.js';
import { Game, Seat, Zone } from '../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../engine/unlimited/state/piles.js';
import { attackPower, baseHp, canStillAttack, isLiving } from './outlook.js';

const s = workspace;

const enum Feature {
  BaseHp,
  LogBaseHp,
  Units,
  Power,
  UnitHp,
  Upgrades,
  Text,
  /** Of the units that can still attack in this phase. */
  ReadyPower,
  /** The same, as a share of the HP of the weakest opposing base. */
  Reach,
  Hand,
  Resources,
  /** Ready resources that there are still cards and actions to use. */
  Funds,
  /** Counts down as leaders deploy, since one that has yet to is a unit in reserve. */
  Leaders,
  Initiative,
  Length,
}

/**
 * A player's chance is in proportion to e to the weighted sum of their features. The weights, in the order of `Feature`,
 * are from a conditional logit fitted to the policy's games with the bundled decks.
 */
const DUEL = Float64Array.of(0.096, 2.1, -0.2, 0.18, 0.085, 0, 0.09, 0.095, 0.66, 0.29, 0.24, 0.11, 1.33, 0.02);
const TABLE = Float64Array.of(0.106, 1.07, -0.04, 0.06, 0.017, 0.01, 0.17, 0.006, 0.31, 0.1, 0.13, 0.073, 0.58, 0);
/** Once a player is out. */
const LAST_PHASE = Float64Array.of(0.44, 0, 0, 0.02, 0, 0, 0.2, 0.16, 0, 0, 0.3, 0.06, 0.4, 0);

const features: Float64Array = new Float64Array(Seat.Limit * Feature.Length);

function weakestOpponent(player: number): number {
  let lowest = Number.POSITIVE_INFINITY;
  for (let other = 0; other < s.players; other++) {
    if (other !== player && isLiving(other)) lowest = Math.min(lowest, baseHp(other));
  }
  return Math.max(1, lowest);
}

/** Fills `features` from the open position, with one run of `Feature.Length` for each player. */
function measure(textWorth: Float64Array): void {
  features.fill(0);
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    const row = s.controller[unit] * Feature.Length;
    features[row + Feature.Units]++;
    features[row + Feature.Power] += powerOf(unit);
    features[row + Feature.UnitHp] += remainingHp(unit);
    features[row + Feature.Upgrades] += s.upgrades[unit];
    features[row + Feature.Text] += textWorth[s.face[unit].index];
    if (canStillAttack(unit)) features[row + Feature.ReadyPower] += attackPower(unit);
  }
  for (let player = 0; player < s.players; player++) {
    const row = player * Feature.Length;
    const hand = sizeOf(player, Zone.Hand);
    features[row + Feature.BaseHp] = baseHp(player);
    features[row + Feature.LogBaseHp] = Math.log(Math.max(1, baseHp(player)));
    features[row + Feature.Reach] = Math.min(1, features[row + Feature.ReadyPower] / weakestOpponent(player));
    features[row + Feature.Hand] = Math.sqrt(hand);
    features[row + Feature.Resources] = Math.min(8, sizeOf(player, Zone.Resource)) + 0.5 * s.credits[player];
    features[row + Feature.Funds] = s.counterTaken[player] === 0 ? Math.min(s.readyResources[player], 3 * hand) : 0;
    features[row + Feature.Leaders] = -bitCount(s.epicSpent[player]);
    features[row + Feature.Initiative] = s.game[Game.Initiative] === player ? 1 : 0;
  }
}

export function evaluate(rules: UnlimitedRules, textWorth: Float64Array, state: Struct, values: Float64Array): void {
  rules.open(state);
  measure(textWorth);
  const { players } = rules;
  const weights = bitCount(s.game[Game.Living]) < players ? LAST_PHASE : players === 2 ? DUEL : TABLE;
  let total = 0;
  for (let player = 0; player < players; player++) {
    let strength = 0;
    for (let at = 0; at < Feature.Length; at++) strength += weights[at] * features[player * Feature.Length + at];
    values[player] = isLiving(player) ? Math.exp(Math.max(-200, Math.min(200, strength))) : 0;
    total += values[player];
  }
  for (let player = 0; player < players; player++) values[player] /= total;
}
