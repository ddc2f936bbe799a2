/** The conformance suite: what must hold of any game, built in or a user's. */
import { AssertionError } from 'node:assert/strict';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { type LoadGameOptions, loadSetup } from '../../datasets/setup.js';
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { createRules } from '../../games/create.js';
import { isTimeout, withTimeLimit } from '../../workers/play/watchdog.js';
import {
  advancesAsItSteps,
  conservesCards,
  endsWithScores,
  isReproducible,
  leavesStatesUnchanged,
  movesRoundTrip,
} from './contract.js';
import { checkNoPeeking } from './no-peeking.js';
import { opening, playOn } from './walk.js';

const DEFAULTS = { deals: 12, seed: '1', timeout: 10 };
const MOST = { deals: 100_000, timeout: 3600 };

export interface CheckGameOptions extends LoadGameOptions {
  /** Random games for each check. The default is 12. */
  readonly deals?: number;
  readonly seed?: string | number;
  /** Seconds after which a check of one deal is taken to have hung. The default is 10. */
  readonly timeout?: number;
}

export interface CheckResult {
  readonly name: string;
  /** The first fault found, or null if the check passed. */
  readonly fault: string | null;
}

export interface CheckedGame {
  readonly passed: boolean;
  /** If `termination` fails, it is the only one, since the others need whole games. */
  readonly checks: readonly CheckResult[];
}

/** `other` is a second copy of the rules, as another worker would have. */
type DealCheck = (rules: Rules, seed: string, other: Rules) => void;

const DEAL_CHECKS: Readonly<Record<string, DealCheck>> = {
  scores: endsWithScores,
  conservation: conservesCards,
  reproducibility: isReproducible,
  advance: advancesAsItSteps,
  immutability: leavesStatesUnchanged,
  'move text': movesRoundTrip,
};

/** Runs the conformance suite on a game's spec. It rejects only for bad input, such as a module that does not load. */
export async function checkGame(spec: string, options: CheckGameOptions = {}): Promise<CheckedGame> {
  const { deals = DEFAULTS.deals, seed = DEFAULTS.seed, timeout = DEFAULTS.timeout } = options;
  if (!(Number.isInteger(deals) && deals >= 1 && deals <= MOST.deals)) {
    throw new InputError(`deals is ${deals}, but must be a whole number from 1 to ${MOST.deals}.`);
  }
  if (!(timeout > 0 && timeout <= MOST.timeout)) {
    throw new InputError(`timeout is ${timeout}, but must be above 0 and at most ${MOST.timeout}.`);
  }
  const { setup, warnings } = await loadSetup(spec, options.decks);
  for (const warning of warnings) options.onWarning?.(warning);
  const [rules, other] = [await createRules(setup), await createRules(setup)];
  const knowledge = await loadKnowledge(rules);
  const seeds = Array.from({ length: deals }, (_, deal) => `${seed}/${deal}`);
  const onEachDeal = (name: string, check: DealCheck): CheckResult => {
    for (const deal of seeds) {
      const fault = faultOf(timeout, () => check(rules, deal, other));
      if (fault !== null) return { name, fault: `${fault} (seed "${deal}")` };
    }
    return { name, fault: null };
  };
  const checks = [onEachDeal('termination', (_, deal) => playOn(rules, opening(rules, deal), deal))];
  if (checks[0].fault === null) {
    checks.push(...Object.entries(DEAL_CHECKS).map(([name, check]) => onEachDeal(name, check)));
    // A long limit must still fit the timer's 32 bits.
    const seconds = Math.min(timeout * deals, MOST.timeout * 24);
    checks.push({ name: 'no peeking', fault: faultOf(seconds, () => checkNoPeeking(rules, seeds, knowledge)) });
  }
  return { passed: checks.every(({ fault }) => fault === null), checks };
}

function faultOf(seconds: number, check: () => void): string | null {
  try {
    withTimeLimit(seconds * 1000, check);
    return null;
  } catch (error) {
    if (isTimeout(error)) return `the rules had not returned after ${seconds} seconds`;
    // Later versions of Node add a listing of the differences.
    if (error instanceof AssertionError) return error.message.split('\n')[0];
    return String(error).replace(/^Error: /, '');
  }
}
