/** The change in a game's value under best play, where both versions can be solved. */
import { TooManyStates } from '../../../agents/solver/refusals.js';
import { type ExactValue, openingOf, Solution } from '../../../agents/solver/solution.js';
import { CannotPlayError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { createRules } from '../../../games/create.js';
import type { Shift } from '../../run/shift.js';
import type { Interval } from '../../statistics/intervals.js';

/** The first seat's value, before and after the change. */
export type ExactValues = readonly [ExactValue, ExactValue];

/** Null if the solver refuses either version. */
export async function solveVersions(
  versions: readonly [GameSetup, GameSetup],
  maxStates: number,
  onTooLarge: () => void,
): Promise<ExactValues | null> {
  const solve = async (setup: GameSetup): Promise<ExactValue> => {
    const rules = await createRules(setup);
    const opening = openingOf(rules);
    return new Solution(rules, [opening], { maxStates }).valueOf(opening);
  };
  try {
    return [await solve(versions[0]), await solve(versions[1])];
  } catch (error) {
    if (!(error instanceof CannotPlayError)) throw error;
    if (error instanceof TooManyStates) onTooLarge();
    return null;
  }
}

/** One of at most two seats. The interval is the solver's proven bounds, and a change that they cannot tell from none is 0. */
export function exactShift(values: ExactValues, seat: number): Omit<Shift, 'games'> {
  const [before, after] = values.map(({ value, lower, upper }) =>
    seat === 0 ? { value, lower, upper } : { value: 1 - value, lower: 1 - upper, upper: 1 - lower },
  );
  const interval: Interval = [after.lower - before.upper, after.upper - before.lower];
  const change = interval[0] <= 0 && interval[1] >= 0 ? 0 : after.value - before.value;
  return { before: before.value, after: after.value, change, interval, error: 0, unpairedError: 0 };
}
