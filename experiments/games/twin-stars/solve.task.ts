// Solves one line-up in a worker, and values the logged moves of its games.
import { TooManyStates } from '../../../agents/solver/refusals.js';
import { type ExactValue, type Solution, solveOpenings } from '../../../agents/solver/solution.js';
import { settleChance } from '../../../engine/core/chance.js';
import { GAME_OVER, type GameSetup } from '../../../engine/core/rules.js';
import { createTwinStars, type TwinStars } from '../../../engine/twin-stars/game.js';

export interface LoggedGame {
  readonly seed: string;
  readonly energy: number;
  readonly moves: readonly string[];
}

export interface SolveInput {
  /** At the highest energy of the study. */
  readonly setup: GameSetup;
  readonly maxStates: number;
  readonly games: readonly LoggedGame[];
}

export interface SolveOutput {
  /** Null past the limit on states, and the lists are then empty. */
  readonly states: number | null;
  /** By energy. */
  readonly values: readonly ExactValue[];
  /** By game: the sum over its moves of the best move's value less the chosen one's. */
  readonly givenAway: readonly number[];
}

function givenAway(rules: TwinStars, solution: Solution, { seed, moves: texts }: LoggedGame): number {
  const state = new Int32Array(rules.size);
  const moves = new Int32Array(rules.maxMoves);
  let total = 0;
  rules.setUp(state, seed);
  for (const text of texts) {
    const count = settleChance(rules, state) === GAME_OVER ? 0 : rules.legalMoves(state, moves);
    let index = 0;
    while (index < count && rules.moveText(state, moves[index]) !== text) index++;
    if (index === count) throw new Error(`the logged move "${text}" of the game with seed ${seed} is no longer legal`);
    total += solution.loss(solution.nodeOf(state), index);
    rules.step(state, moves[index]);
  }
  return total;
}

export function runTask({ setup, maxStates, games }: SolveInput): SolveOutput {
  const rules = createTwinStars(setup);
  try {
    const solution = solveOpenings(rules, { maxStates });
    return {
      states: solution.states,
      values: rules.otherOpenings().map(({ state }) => solution.valueOf(state)),
      givenAway: games.map((game) => givenAway(rules.withEnergy(game.energy), solution, game)),
    };
  } catch (error) {
    if (error instanceof TooManyStates) return { states: null, values: [], givenAway: [] };
    throw error;
  }
}
