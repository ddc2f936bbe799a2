/** Exhaustive search of a position with no luck left in it, for one player against all the others together. */
import { GAME_OVER, type Rules, type Struct } from '../../../../engine/core/rules.js';

/** A move wins if it forces a win that is not shared, and loses if the others can force a score of 0. */
export type Verdict = 'wins' | 'loses' | 'unproved';

/** The most decisions, by all players, that a proof looks ahead. */
const HORIZON = 24;
/** Shallow searches come first, since they find a quick win without wandering into later rounds. */
const FIRST_DEPTHS = [2, 4, 7, 10, 14, 18];
/** A puzzle that needs more positions than this would slow the tests, and must be made smaller. */
const MAX_POSITIONS = 50_000;
/** An Unlimited struct begins with a stamp of the moves that led to it, which is no part of the position. */
const STAMP_WORDS = 2;

/** A 53-bit hash, so that a position reached in two orders is searched once. */
function keyOf(state: Struct): number {
  let low = 1;
  let high = 2;
  for (let at = STAMP_WORDS; at < state.length; at++) {
    if (state[at] === 0) continue;
    low = Math.imul(low ^ state[at], 0x9e3779b1) + at;
    low ^= low >>> 15;
    high = (Math.imul(high ^ (high >>> 13), 0x85ebca6b) + low) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** Asks whether one side can force the player's final score to be `goal`: the player a 1, or the others a 0. */
class Forcing {
  /** By position, the greatest depth that was too little, or `PROVED`. */
  private readonly known = new Map<number, number>();
  private static readonly PROVED = -1;
  /** By depth, room for the next position and the moves. */
  private readonly plies: { next: Struct; moves: Int32Array }[];
  /** By player, how often each move has settled a position. Those are tried first. */
  private readonly merits: Map<number, number>[];
  private readonly scores: Float64Array;

  constructor(
    private readonly rules: Rules,
    private readonly player: number,
    private readonly goal: 0 | 1,
  ) {
    this.scores = new Float64Array(rules.players);
    this.plies = Array.from({ length: HORIZON + 1 }, () => ({
      next: new Int32Array(rules.size),
      moves: new Int32Array(rules.maxMoves),
    }));
    this.merits = Array.from({ length: rules.players }, () => new Map());
  }

  within(state: Struct, depth: number): boolean {
    const { rules } = this;
    if (rules.actor(state) === GAME_OVER) {
      rules.scores(state, this.scores);
      return this.scores[this.player] === this.goal;
    }
    if (depth === 0) return false;
    const key = keyOf(state);
    const known = this.known.get(key) ?? 0;
    if (known === Forcing.PROVED || known >= depth) return known === Forcing.PROVED;
    if (this.known.size > MAX_POSITIONS) throw new Error(`the proof needs more than ${MAX_POSITIONS} positions`);
    const forced = this.tryMoves(state, depth);
    this.known.set(key, forced ? Forcing.PROVED : depth);
    return forced;
  }

  /** The forcing side needs one move that works, and the other side one that escapes. */
  private tryMoves(state: Struct, depth: number): boolean {
    const { rules } = this;
    const ply = this.plies[depth];
    const isForcing = (rules.actor(state) === this.player) === (this.goal === 1);
    const moves = ply.moves.subarray(0, rules.legalMoves(state, ply.moves));
    const merits = this.merits[rules.actor(state)];
    moves.sort((a, b) => (merits.get(b) ?? 0) - (merits.get(a) ?? 0));
    for (const move of moves) {
      ply.next.set(state);
      rules.step(ply.next, move);
      if (this.within(ply.next, depth - 1) !== isForcing) continue;
      merits.set(move, (merits.get(move) ?? 0) + 1);
      return isForcing;
    }
    return !isForcing;
  }
}

/** The verdict on each legal move, by its text. */
export function judgeMoves(rules: Rules, state: Struct, horizon: number = HORIZON): Record<string, Verdict> {
  const player = rules.actor(state);
  const [win, loss] = [new Forcing(rules, player, 1), new Forcing(rules, player, 0)];
  const judge = (move: number): Verdict => {
    const next = state.slice();
    rules.step(next, move);
    for (const depth of [...FIRST_DEPTHS.filter((first) => first < horizon), horizon]) {
      if (win.within(next, depth)) return 'wins';
      if (loss.within(next, depth)) return 'loses';
    }
    return 'unproved';
  };
  const moves = new Int32Array(rules.maxMoves);
  const legal = [...moves.subarray(0, rules.legalMoves(state, moves))];
  return Object.fromEntries(legal.map((move) => [rules.moveText(state, move), judge(move)]));
}
