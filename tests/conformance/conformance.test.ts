import { expect, it } from 'vitest';
import { parseSpec } from '../../engine/core/spec.js';
import { checkGame } from '../../experiments/conformance/suite.js';
import { opening, playOn } from '../../experiments/conformance/walk.js';
import { GAMES } from '../../games/registry.js';
import { GAME_CASES, loadQuickRules, titleOf } from './games.js';

it('has a line in games.ts for every registered game', () => {
  const covered = new Set(GAME_CASES.map(({ spec }) => parseSpec(spec).name));
  expect(Object.keys(GAMES).filter((name) => !covered.has(name))).toEqual([]);
});

it.each(GAME_CASES.map((entry) => [titleOf(entry), entry] as const))(
  '%s conforms',
  async (_, { spec, decks, deals }) => {
    const { passed, checks } = await checkGame(spec, { decks, deals, timeout: 60 });
    expect(checks.filter(({ fault }) => fault !== null)).toEqual([]);
    expect(passed).toBe(true);

    // A user's game may do without these two.
    const rules = await loadQuickRules(spec, decks);
    if (rules.hiddenInformation) expect(rules.checkInvariants).toBeDefined();
    const events = [];
    playOn(rules, opening(rules, 'a'), 'a', (event) => events.push(event));
    expect(events).not.toEqual([]);
  },
);
