import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import type { Rules } from '../../engine/core/rules.js';
import { parseSpec } from '../../engine/core/spec.js';
import { GAMES } from '../../games/registry.js';
import {
  advancesAsItSteps,
  conservesCards,
  endsWithScores,
  isReproducible,
  leavesStatesUnchanged,
  movesRoundTrip,
} from './contract.js';
import { GAME_CASES, loadQuickRules, titleOf } from './games.js';
import { checkNoPeeking } from './no-peeking.js';

const dealSeed = fc.noShrink(fc.string({ minLength: 1 }));

it('has a line in games.ts for every registered game', () => {
  const covered = new Set(GAME_CASES.map(({ spec }) => parseSpec(spec).name));
  expect(Object.keys(GAMES).filter((name) => !covered.has(name))).toEqual([]);
});

describe.each(GAME_CASES.map((entry) => [titleOf(entry), entry] as const))('%s', (_title, { spec, decks, deals }) => {
  const runs = { seed: 2015, numRuns: deals ?? 12 };
  let rules: Rules;
  let otherRules: Rules;
  beforeAll(async () => {
    rules = await loadQuickRules(spec, decks);
    otherRules = await loadQuickRules(spec, decks);
  });

  it.each([
    ['ends, with scores that account for the game', endsWithScores],
    ['neither loses nor doubles a card', conservesCards],
    ['plays the same game from the same seed, and from any copy', isReproducible],
    ['plays the same game by advance as by step', advancesAsItSteps],
    ['never changes a state that it is shown', leavesStatesUnchanged],
    ['offers each move once, with a text that reads back', movesRoundTrip],
  ])('%s', (_name, check) => {
    fc.assert(
      fc.property(dealSeed, (seed) => check(rules, seed, otherRules)),
      runs,
    );
  });

  it('lets no player peek', async () => {
    checkNoPeeking(rules, fc.sample(dealSeed, runs), await loadKnowledge(rules));
  });
});
