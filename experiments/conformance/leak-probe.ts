import { AssertionError } from 'node:assert/strict';
import type { GameSetup } from '../../engine/core/rules.js';
import { createRules } from '../../games/create.js';
import { withTimeLimit } from '../../workers/play/watchdog.js';
import { checkSampler } from './no-peeking.js';

const SEEDS = Array.from({ length: 8 }, (_, deal) => `${deal}/probe`);
const MOST_STEPS = 60;
const MOST_MS = 2000;

/** A quick look at the sampler of a user's game, before a run. Gives what the results must then say, if anything. */
export async function probeSampler(setup: GameSetup): Promise<string[]> {
  const rules = await createRules(setup);
  try {
    withTimeLimit(MOST_MS, () => checkSampler(rules, SEEDS, MOST_STEPS));
    return [];
  } catch (error) {
    // Rules that throw or hang are left to the run, which logs each game that fails.
    if (!(error instanceof AssertionError)) return [];
    return [
      `The game fails the no-peeking check: ${error.message.split('\n')[0]}. ` +
        'Agents that search may know more than their players do. See "kessel check".',
    ];
  }
}
