// A small model of the chance to win, which fits any card. Its log-odds are a sum of weights: one for the value of each
// track, health and energy, one for all tracks together, one for both healths, one for the tracks at this point of the
// turn, and two for the lie of the dice.
import { GAME_OVER, type Struct } from '../../engine/core/rules.js';
import { WON } from '../../engine/twin-stars/compiler/table.js';
import type { TwinStars } from '../../engine/twin-stars/game.js';
import { Header, type Variable } from '../../engine/twin-stars/machine/program.js';

/** Features are hashed to weights. Bundled cards have a few thousand, so few share one. */
const HASH_BITS = 16;
/** Log-odds of a finished game, far beyond any that is learned. */
const CERTAIN = 50;
/** The first features, of the dice, are each met in few positions, and so take larger steps than the rest. */
const DICE_FEATURES = 2;
const JOINT_FEATURES = 5;

const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
const offsetsOf = (variables: readonly Variable[]): Int32Array => Int32Array.from(variables, ({ at }) => at);

function hashOf(seed: number, state: Struct, offsets: Int32Array): number {
  let hash = Math.imul(seed, 0x85ebca6b);
  for (let index = 0; index < offsets.length; index++) hash = mix(hash, state[offsets[index]]);
  return hash;
}

export class WinModel {
  private readonly tracks: Int32Array;
  private readonly healths: Int32Array;
  private readonly lasting: Int32Array;
  private readonly energy: number;
  /** By stop: the dice and flags that matter there. */
  private readonly passing: Int32Array[];
  /** The weights' indices for the position last looked at. */
  private readonly features: Int32Array;

  constructor(
    private readonly rules: TwinStars,
    readonly weights: Float32Array = new Float32Array(2 ** HASH_BITS),
  ) {
    const { energy, team, holders } = rules.table;
    const tracks = holders.flatMap(({ counters }) => [...counters.values()].flatMap(({ cells }) => cells));
    const healths = team.map(({ health }) => health);
    const lasting = [energy, ...healths, ...tracks];
    this.tracks = offsetsOf(tracks);
    this.healths = offsetsOf(healths);
    this.lasting = offsetsOf(lasting);
    this.energy = energy.at;
    this.passing = rules.lineUp.keys.liveVariables.map((live) => offsetsOf(live.filter((at) => !lasting.includes(at))));
    this.features = new Int32Array(JOINT_FEATURES + lasting.length);
  }

  logOdds(state: Struct): number {
    const { rules, lasting, features, weights } = this;
    if (rules.actor(state) === GAME_OVER) return rules.ending(state) === WON ? CERTAIN : -CERTAIN;
    const stop = state[Header.Stop];
    const tracks = hashOf(-1, state, this.tracks);
    features[0] = hashOf(stop, state, this.passing[stop]);
    features[1] = mix(features[0], state[this.energy] > 0 ? 1 : 2);
    features[2] = mix(tracks, stop);
    features[3] = tracks;
    features[4] = hashOf(-2, state, this.healths);
    for (let index = 0; index < lasting.length; index++) {
      features[JOINT_FEATURES + index] = mix(Math.imul(-3 - index, 0x85ebca6b), state[lasting[index]]);
    }
    let total = 0;
    for (let index = 0; index < features.length; index++) {
      features[index] >>>= 32 - HASH_BITS;
      total += weights[features[index]];
    }
    return total;
  }

  chance(state: Struct): number {
    return 1 / (1 + Math.exp(-this.logOdds(state)));
  }

  /** Moves the estimate for a position that is not over towards `target`. */
  learn(state: Struct, target: number, diceRate: number, lastingRate: number): void {
    const { features, weights } = this;
    const error = target - this.chance(state);
    for (let index = 0; index < features.length; index++) {
      weights[features[index]] += (index < DICE_FEATURES ? diceRate : lastingRate) * error;
    }
  }
}
