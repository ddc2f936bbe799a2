import { CHANCE, GAME_OVER, type Struct } from '../../engine/core/rules.js';
import type { TwinStars } from '../../engine/twin-stars/game.js';
import { Header } from '../../engine/twin-stars/machine/program.js';
import type { WinModel } from './model.js';

/** Moves and rolls looked through: enough for two placements and the combo or reduction that follows. */
const PLIES = 3;
const REMEMBERED_BITS = 10;

/**
 * The evaluation that search uses: the model's estimate at the end of a short exact look ahead. A search meets the same
 * few positions again and again, so recent ones are remembered.
 */
export class Foresight {
  private readonly key: Int32Array;
  private readonly keys: Int32Array;
  private readonly values: Float64Array = new Float64Array(2 ** REMEMBERED_BITS);
  private readonly plies: { next: Struct; moves: Int32Array; odds: Float64Array }[];

  constructor(
    private readonly rules: TwinStars,
    private readonly model: WinModel,
  ) {
    this.key = new Int32Array(rules.keyWords);
    // No key is negative, so these match nothing.
    this.keys = new Int32Array(rules.keyWords * this.values.length).fill(-1);
    this.plies = Array.from({ length: PLIES }, () => ({
      next: new Int32Array(rules.size),
      moves: new Int32Array(rules.maxMoves),
      odds: new Float64Array(rules.maxMoves),
    }));
  }

  chance(state: Struct): number {
    const { key, keys, values } = this;
    this.rules.writeKey(state, key);
    let hash = 0;
    for (let word = 0; word < key.length; word++) hash = Math.imul(hash ^ key[word], 0x9e3779b1);
    const slot = hash >>> (32 - REMEMBERED_BITS);
    let same = 0;
    while (same < key.length && keys[slot * key.length + same] === key[same]) same++;
    if (same < key.length) {
      keys.set(key, slot * key.length);
      values[slot] = this.lookAhead(state, 0);
    }
    return values[slot];
  }

  private lookAhead(state: Struct, ply: number): number {
    const { rules } = this;
    const actor = rules.actor(state);
    if (ply === PLIES || actor === GAME_OVER) return this.model.chance(state);
    const { next, moves, odds } = this.plies[ply];
    const count = actor === CHANCE ? rules.chanceOutcomes(state, moves, odds) : rules.legalMoves(state, moves);
    let value = 0;
    for (let index = 0; index < count; index++) {
      next.set(state);
      // A remembered value must not depend on how near the length cap its position was first met.
      next[Header.Steps] = 0;
      rules.step(next, moves[index]);
      const after = this.lookAhead(next, ply + 1);
      value = actor === CHANCE ? value + odds[index] * after : Math.max(value, after);
    }
    return value;
  }
}
