// Solves one game in a worker, from one opening or several.
import { type EquilibriumLimits, findEquilibrium } from '../../../agents/solver/equilibrium.js';
import { TooManyStates } from '../../../agents/solver/refusals.js';
import { type ExactValue, openingOf, Solution } from '../../../agents/solver/solution.js';
import { CannotPlayError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import type { Options } from '../../../engine/core/spec.js';
import { rulesToSolve } from '../../run/solving.js';

export interface SolveInput extends EquilibriumLimits {
  /** The options to add for each opening. A game with hidden information has one. */
  readonly openings: readonly Options[];
}

export interface Refusal {
  readonly refusal: string;
  readonly isTooLarge: boolean;
}

export type SolveOutput = { readonly states: number; readonly values: readonly ExactValue[] } | Refusal;

export async function runTask({ openings, ...limits }: SolveInput, setup: GameSetup): Promise<SolveOutput> {
  try {
    const games = await Promise.all(
      openings.map((opening) => rulesToSolve({ ...setup, options: { ...setup.options, ...opening } })),
    );
    if (games[0].hiddenInformation) {
      const { form, value, lower, upper } = findEquilibrium(games[0], limits);
      return { states: form.states, values: [{ value, lower, upper }] };
    }
    const roots = games.map(openingOf);
    const solution = new Solution(games[0], roots, limits);
    return { states: solution.states, values: roots.map((root) => solution.valueOf(root)) };
  } catch (error) {
    if (!(error instanceof CannotPlayError)) throw error;
    return { refusal: error.message, isTooLarge: error instanceof TooManyStates };
  }
}
