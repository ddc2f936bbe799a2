/** What every command that solves a game checks first. */
import { DEFAULT_GAP, type EquilibriumLimits } from '../../agents/solver/equilibrium.js';
import { refuse } from '../../agents/solver/refusals.js';
import { DEFAULT_TOLERANCE, MOST_STATES } from '../../agents/solver/solution.js';
import { InputError } from '../../engine/core/errors.js';
import type { GameSetup, Rules } from '../../engine/core/rules.js';
import { createRules, loadGameDescriptor } from '../../games/create.js';
import { checkCount } from './options.js';

/** Rounding keeps the bounds about this far apart. */
const LEAST_TOLERANCE = 1e-12;

export async function rulesToSolve(setup: GameSetup): Promise<Rules> {
  const descriptor = await loadGameDescriptor(setup.game);
  if (descriptor.decks?.min) refuse(descriptor, 'its players bring decks, which make it far too large');
  return createRules(setup);
}

/** With the tolerance filled in. */
export function checkedLimits(rules: Rules, limits: EquilibriumLimits): EquilibriumLimits & { tolerance: number } {
  const { maxStates, maxIterations, tolerance = rules.hiddenInformation ? DEFAULT_GAP : DEFAULT_TOLERANCE } = limits;
  if (maxStates !== undefined) checkCount('maxStates', maxStates, 1, MOST_STATES);
  if (maxIterations !== undefined) checkCount('maxIterations', maxIterations, 1, Number.MAX_SAFE_INTEGER);
  if (!(tolerance >= LEAST_TOLERANCE && tolerance <= 1)) {
    throw new InputError(`The tolerance is ${tolerance}, but must be from ${LEAST_TOLERANCE} to 1.`);
  }
  return { maxStates, maxIterations, tolerance };
}
