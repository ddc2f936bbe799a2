import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { findEquilibrium } from '../../../agents/solver/equilibrium.js';
import { loadGame } from '../../../datasets/setup.js';
import { nextBelow, Random } from '../../../engine/core/random.js';
import { solve } from '../../../experiments/commands/solve.js';
import { graphGame } from './graph-game.js';

const PENNIES = fileURLToPath(new URL('./fixtures/pennies.mjs', import.meta.url));

// The values are those of OpenSpiel's sequence-form linear program. `range` is the chips from a score of 0 to one of 1.
test.each([
  { game: 'kuhn-poker', chips: -1 / 18, range: 4, informationSets: 12, states: 4 + 24 },
  { game: 'leduc-poker', chips: -0.085606424078, range: 26, informationSets: 936, states: 157 + 3780 },
])('$game is solved to within 0.001 chips', async ({ game, chips, range, informationSets, states }) => {
  const solved = await solve({ game, tolerance: 0.001 / range });
  expect(solved).toMatchObject({ informationSets, states });
  expect(solved.lower).toBeLessThan(0.5 + chips / range);
  expect(solved.upper).toBeGreaterThan(0.5 + chips / range);
  expect(solved.exploitability * range).toBeLessThanOrEqual(0.0005);
});

test('bounds hold however early it stops, and it says so', async () => {
  const warnings = [];
  const solved = await solve({ game: 'kuhn-poker', maxIterations: 3, onWarning: (text) => warnings.push(text) });
  expect(solved.iterations).toBe(3);
  expect(solved.lower).toBeLessThan(0.5 - 1 / 72);
  expect(solved.upper).toBeGreaterThan(0.5 - 1 / 72);
  expect(warnings).toEqual([expect.stringContaining('They still hold')]);
});

test.each([
  ['false', 2],
  ['true', 4],
])("a user's game of secret moves is solved, with confirm=%s", async (confirm, informationSets) => {
  const solved = await solve({ game: `${PENNIES}:confirm=${confirm}`, tolerance: 1e-4 });
  expect(solved.informationSets).toBe(informationSets);
  expect(Math.abs(solved.value - 1 / 3)).toBeLessThan(1e-4);
});

test('optimal mixes its moves, and recalls what its view leaves out', async () => {
  const game = await loadGame(`${PENNIES}:confirm=true`);
  const agent = await createAgent(await resolveAgent('optimal'), game.rules);
  const decision = new GuardedDecision(game.rules, new Random('coins'));
  const choose = (state) => {
    decision.pose(state.toStruct());
    return agent.choose(decision);
  };
  let heads = 0;
  for (let deal = 0; deal < 900; deal++) {
    agent.startGame(0);
    const coin = choose(game.start(deal));
    if (deal === 0) for (const { value } of agent.weighed()) expect(value).toBeCloseTo(1 / 3, 4);
    expect(choose(game.start(deal).apply(coin).apply('heads'))).toBe(coin);
    if (coin === 0) heads++;
  }
  // Three standard deviations.
  expect(Math.abs(heads - 300)).toBeLessThan(43);
});

const hidden = (nodes) => ({ ...graphGame(nodes, 2), hiddenInformation: true });
const FORK = hidden([{ player: 0, to: [1, 2] }, { score: 1 }, { score: 0 }]);
const TWO_FORKS = hidden([{ player: 0, to: [2, 3] }, { player: 0, to: [3, 2] }, { score: 1 }, { score: 0 }]);

test.each([
  ['a coin tossed within a move', { ...FORK, step: (state) => state.fill(1 + nextBelow(state, 1, 2), 0, 1) }, /rolls/],
  [
    'a deal in its set-up',
    {
      ...TWO_FORKS,
      setUp(state, seed) {
        TWO_FORKS.setUp(state, seed);
        state[0] = nextBelow(state, 1, 2);
      },
      // The dealt word stays as it is, so only the set-up gives the luck away.
      size: 6,
      actor: (state) => (state[5] === 0 ? 0 : -2),
      step: (state, move) => state.fill(1 + move, 5),
    },
    /deals/,
  ],
  ['a loop', hidden([{ player: 0, to: [0, 1] }, { score: 1 }]), /can last more than 1000 moves/],
  ['players who win together', { ...FORK, scores: (_state, scores) => scores.fill(1) }, /do not add up to 1/],
])('a hidden game with %s is refused', (_, rules, reason) => {
  expect(() => findEquilibrium(rules)).toThrow(reason);
});

test('a game past the limit is refused', () =>
  expect(solve({ game: 'leduc-poker', maxStates: 5000 })).rejects.toThrow(/more than 5,000 states.*ismcts/));
