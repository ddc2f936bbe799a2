/** Seeded random games, for checks to look at. */
import { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Observer, type Rules, type Struct } from '../../engine/core/rules.js';

/** Far beyond any game's own length cap. */
const MAX_STEPS = 100_000;

export interface Step {
  readonly before: Struct;
  readonly actor: number;
  readonly move: number;
}

export interface Walk {
  readonly steps: Step[];
  /** The steps that are not dice. */
  readonly decisions: Step[];
  readonly end: Struct;
}

export function seatsOf({ players }: Rules): number[] {
  return [...Array(players).keys()];
}

export function movesOf(rules: Rules, state: Struct): number[] {
  const moves = new Int32Array(rules.maxMoves);
  const count = rules.legalMoves(state, moves);
  if (count >= 1 && count <= rules.maxMoves) return [...moves.subarray(0, count)];
  throw new Error(`legalMoves() gave ${count}, but must give 1 to ${rules.maxMoves} (maxMoves)`);
}

export function opening(rules: Rules, seed: string, observer?: Observer): Struct {
  const state = new Int32Array(rules.size);
  rules.setUp(state, seed, observer);
  return state;
}

export function sampleOf(rules: Rules, state: Struct, seed: string, filler: number = 0): Struct {
  const sample = new Int32Array(rules.size).fill(filler);
  rules.sample(state, rules.actor(state), new Random(seed), sample);
  return sample;
}

export function rollOf(rules: Rules, state: Struct): number {
  if (rules.drawChance === undefined) throw new Error('actor() gave CHANCE, but the rules have no drawChance');
  return rules.drawChance(state);
}

/** Plays `state` to the end with random moves, in place. It stops early if `onStep` gives false. */
export function playOn(
  rules: Rules,
  state: Struct,
  seed: string,
  observer?: Observer,
  onStep?: (step: Step) => unknown,
): Struct {
  const random = new Random(`${seed}/moves`);
  for (let steps = 0, actor = rules.actor(state); actor !== GAME_OVER; actor = rules.actor(state)) {
    if (steps++ === MAX_STEPS) throw new Error(`the game has not ended after ${MAX_STEPS} steps, so it needs a cap`);
    if (actor !== CHANCE && !(actor >= 0 && actor < rules.players)) {
      throw new Error(`actor() gave ${actor}, which is not a player`);
    }
    const before = onStep ? state.slice() : state;
    const moves = actor === CHANCE ? [rollOf(rules, state)] : movesOf(rules, state);
    const move = moves[random.below(moves.length)];
    const goesOn = onStep?.({ before, actor, move }) !== false;
    rules.step(state, move, observer);
    if (!goesOn) break;
  }
  return state;
}

/** One random game, or its first `mostSteps`, with a copy of each position in it. */
export function walk(rules: Rules, seed: string, mostSteps: number = Number.POSITIVE_INFINITY): Walk {
  const steps: Step[] = [];
  const end = playOn(rules, opening(rules, seed), seed, undefined, (step) => steps.push(step) < mostSteps);
  return { steps, decisions: steps.filter((step) => step.actor !== CHANCE), end };
}

/** Up to `count` of the items, chosen by the seed. */
export function someOf<Item>(items: readonly Item[], count: number, seed: string): Item[] {
  const shuffled = [...items];
  new Random(`${seed}/choice`).shuffle(shuffled);
  return shuffled.slice(0, count);
}
