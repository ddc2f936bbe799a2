import { ok } from 'node:assert/strict';
import { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Observer, type Rules, type Struct } from '../../engine/core/rules.js';

/** Far beyond any game's own length cap. */
const MAX_STEPS = 100_000;

export interface Step {
  readonly before: Struct;
  readonly actor: number;
  readonly move: number;
}

export function movesOf(rules: Rules, state: Struct): number[] {
  const moves = new Int32Array(rules.maxMoves);
  const count = rules.legalMoves(state, moves);
  ok(count >= 1 && count <= rules.maxMoves, `${count} legal moves, where 1 to ${rules.maxMoves} are allowed`);
  return [...moves.subarray(0, count)];
}

export function opening(rules: Rules, seed: string, observer?: Observer): Struct {
  const state = new Int32Array(rules.size);
  rules.setUp(state, seed, observer);
  return state;
}

export function sampleOf(rules: Rules, state: Struct, seed: string, filler = 0): Struct {
  const sample = new Int32Array(rules.size).fill(filler);
  rules.sample(state, rules.actor(state), new Random(seed), sample);
  return sample;
}

/** Plays `state` to the end with random moves, in place. */
export function playOn(rules: Rules, state: Struct, seed: string, observer?: Observer, onStep?: (step: Step) => void) {
  const random = new Random(`${seed}/moves`);
  for (let steps = 0, actor = rules.actor(state); actor !== GAME_OVER; actor = rules.actor(state)) {
    ok(steps++ < MAX_STEPS, `the game has not ended after ${MAX_STEPS} steps`);
    ok(actor === CHANCE || (actor >= 0 && actor < rules.players), `${actor} is not a player`);
    const before = onStep ? state.slice() : state;
    const moves = actor === CHANCE ? [rules.drawChance(state)] : movesOf(rules, state);
    const move = moves[random.below(moves.length)];
    onStep?.({ before, actor, move });
    rules.step(state, move, observer);
  }
  return state;
}

/** One random game, with a copy of each position in it. */
export function walk(rules: Rules, seed: string): { steps: Step[]; decisions: Step[]; end: Struct } {
  const steps: Step[] = [];
  const end = playOn(rules, opening(rules, seed), seed, undefined, (step) => steps.push(step));
  return { steps, decisions: steps.filter((step) => step.actor !== CHANCE), end };
}

/** Up to `count` of the items, chosen by the seed. */
export function someOf<Item>(items: readonly Item[], count: number, seed: string): Item[] {
  const shuffled = [...items];
  new Random(`${seed}/choice`).shuffle(shuffled);
  return shuffled.slice(0, count);
}
