// What a game must be like for either solver to take it.
import { CannotPlayError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';

/** Room for rounding in a game's scores and probabilities. */
export const SLACK = 1e-9;

export class TooManyStates extends CannotPlayError {
  constructor(
    { name, hiddenInformation }: Rules,
    readonly limit: number,
  ) {
    const search = hiddenInformation ? 'ismcts' : 'uct';
    super(
      `${name} has more than ${limit.toLocaleString('en-US')} states, which is the limit for an exact solution. ` +
        `Estimate it by simulation, with "kessel match ${name} --agents ${search}" and the same options, or raise the limit.`,
    );
  }
}

export function refuse({ name }: Pick<Rules, 'name'>, reason: string): never {
  throw new CannotPlayError(`${name} cannot be solved exactly: ${reason}. Estimate it with "kessel match".`);
}

export function checkSolvable(rules: Rules): void {
  if (rules.players > 2) refuse(rules, 'it has more than two players');
  if (rules.drawChance !== undefined && rules.chanceOutcomes === undefined)
    refuse(rules, 'it cannot list its chance outcomes');
}

/** The second player is taken to minimise the first one's score, which is right only if the two add up to 1. */
export function checkScores(rules: Rules, scores: Float64Array): void {
  if (!(scores[0] >= 0 && scores[0] <= 1)) refuse(rules, `scores() gave ${scores[0]}, not 0 to 1`);
  if (rules.players === 2 && !(Math.abs(scores[0] + scores[1] - 1) < SLACK))
    refuse(rules, `it can end with the scores ${scores[0]} and ${scores[1]}, which do not add up to 1`);
}

export function checkOdds(rules: Rules, odds: Float64Array, count: number): void {
  let total = 0;
  for (let index = 0; index < count; index++) total += odds[index];
  if (!(Math.abs(total - 1) < SLACK))
    refuse(rules, `chanceOutcomes() gave probabilities that add up to ${total}, not 1`);
}
