import { expect, test } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { openingOf, solveOpenings } from '../../../agents/solver/solution.js';
import { loadGame } from '../../../datasets/setup.js';
import { nextBelow, Random } from '../../../engine/core/random.js';
import { solve } from '../../../experiments/commands/solve.js';
import { rulesOf } from '../../engine/twin-stars/table.js';
import { graphGame } from './graph-game.js';

const [WIN, LOSS] = [{ score: 1 }, { score: 0 }];

function expectWithin({ lower, upper }, value, slack = 0) {
  expect(lower).toBeLessThanOrEqual(value + slack);
  expect(upper).toBeGreaterThanOrEqual(value - slack);
  expect(upper - lower).toBeLessThanOrEqual(1e-7);
}

const exactOf = (rules) => solveOpenings(rules).valueOf(openingOf(rules));

// The known answers are rounded to ten places.
test.each([
  [10, 0.7094243226],
  [20, 0.6155585498],
  [50, 0.5461508442],
  [100, 0.5305927253],
])('Pig to %i is won %f of the time', async (goal, value) => {
  expectWithin(await solve({ game: `pig:goal=${goal}` }), value, 5e-11);
});

test('a Twin Stars scenario with one reduction, worked on paper', () => {
  // The primary shows a star on every face and the secondary only on 6. Two stars win, and a second reduction or a die
  // below 1 loses. A 6 in the first throw wins: 11/36. Of the other 25 throws all but 1-1 can reduce the primary's die
  // and roll the secondary's, for 1/6. So 11/36 + 24/36 * 1/6 = 15/36.
  const stars = [1, 2, 3, 4, 5, 6].map((face) => `${face}: { symbols: [star] }`);
  const card = 'rules: [{ on: reduction, do: { add: { score: 1 } } }]\nlose: { slow: score == 2, fell: danger }';
  const rules = rulesOf({ card, action: 'win', primary: `slots: { ${stars} }` });
  expectWithin(exactOf(rules), 15 / 36);
});

test('one solve gives every energy of a scenario with a cycle, worked on paper', () => {
  // Every throw makes the combo, which rolls a die: 6 wins, 1 loses, and the rest start again. Energy re-rolls a 1, so
  // V(e) = 1/6 + 4/6 V(e) + 1/6 V(e - 1), with V(-1) = 0. That gives 1/2, 3/4, 7/8, ...
  const slots = `slots: { ${[1, 2, 3, 4, 5, 6].map((face) => `${face}: { symbols: [star] }`)} }`;
  const action = '{ roll: 1, do: { lookup: die1, rows: { 1: { lose: one }, 6: win } } }';
  const rules = rulesOf({ action, primary: slots, secondary: slots });
  const solution = solveOpenings(rules);
  const openings = rules.otherOpenings();
  expect(openings.map(({ options }) => options.energy)).toEqual([0, 1, 2, 3, 4]);
  for (const { options, state } of openings) expectWithin(solution.valueOf(state), 1 - 0.5 ** (options.energy + 1));
});

test('a slow leak does not pass for convergence', () => {
  const leak = 2 ** -16;
  expectWithin(exactOf(graphGame([{ to: [0, 1, 2], odds: [1 - 4 * leak, leak, 3 * leak] }, WIN, LOSS])), 0.25);
});

test('a loop that a player could stay in does not hold the upper bound up', () => {
  const nodes = [
    { player: 0, to: [1, 2] },
    { player: 0, to: [0, 3] },
    { to: [4, 5], odds: [0.25, 0.75] },
    { to: [0, 4, 5], odds: [0.5, 0.25, 0.25] },
    WIN,
    LOSS,
  ];
  expectWithin(exactOf(graphGame(nodes)), 0.5);
});

/** Plain iteration from 0, for long enough that these small graphs have converged. */
function iterated(nodes) {
  const values = nodes.map(({ score = 0 }) => score);
  for (let sweep = 0; sweep < 1500; sweep++) {
    nodes.forEach(({ to, odds, player }, node) => {
      const next = to?.map((target) => values[target]);
      if (odds) values[node] = next[0] * odds[0] + next[1] * odds[1];
      else if (to) values[node] = player === 0 ? Math.max(...next) : Math.min(...next);
    });
  }
  return values[0];
}

test('random two-player graphs with cycles are bounded, and the policy achieves the bound', () => {
  const random = new Random('graphs');
  let open = 0;
  for (let graph = 0; graph < 120; graph++) {
    const nodes = Array.from({ length: 7 }, () => {
      const kind = random.below(3);
      const targets = kind === 2 ? 9 : 7;
      const to = [random.below(targets), random.below(targets)];
      return kind === 2 ? { to, odds: [0.5, 0.5] } : { player: kind, to };
    });
    nodes.push(WIN, { score: 0.25 });
    const rules = graphGame(nodes, 2);
    const solution = solveOpenings(rules);
    const value = iterated(nodes);
    expectWithin(solution.valueOf(openingOf(rules)), value, 1e-12);
    const fixed = nodes.map((node, at) => {
      const solved = node.player === 0 ? solution.nodeOf(Int32Array.of(at, 0, 0, 0, 0)) : -1;
      return solved < 0 ? node : { player: 0, to: [node.to[solution.bestMove(solved)]] };
    });
    expect(iterated(fixed)).toBeCloseTo(value, 5);
    if (value > 0 && value < 1) open++;
  }
  expect(open).toBeGreaterThan(20);
});

test.each([WIN, LOSS])('optimal leaves a loop whose moves are all worth %j', async (end) => {
  const rules = graphGame([{ player: 0, to: [0, 1, 0] }, { player: 0, to: [0, 2, 1] }, end]);
  const agent = await createAgent(await resolveAgent('optimal'), rules);
  const decision = new GuardedDecision(rules, new Random(''));
  for (const node of [0, 1]) {
    decision.pose(Int32Array.of(node, 0, 0, 0, 0));
    expect(agent.choose(decision)).toBe(1);
  }
});

test('optimal values a position that the opening cannot reach', async () => {
  const { rules } = await loadGame('pig:goal=10');
  const agent = await createAgent(await resolveAgent('optimal'), rules);
  const decision = new GuardedDecision(rules, new Random(''));
  // Nobody can bank exactly 1. With 8 more at stake and the opponent on 9, any roll but a 1 wins.
  decision.pose(Int32Array.of(1, 9, 8, 0, 0, 0, 0, 0, 0, 0));
  expect(rules.moveText(new Int32Array(10), agent.choose(decision))).toBe('roll');
  expect(agent.weighed()[0].value).toBeGreaterThan(5 / 6);
});

test('games that cannot be solved are refused with the reason', async () => {
  await expect(solve({ game: 'duels' })).rejects.toThrow(/cannot be solved exactly: it deals, shuffles or rolls/);
  await expect(solve({ game: 'unlimited' })).rejects.toThrow(/bring decks/);
  await expect(solve({ game: 'connect-four', maxStates: 1000 })).rejects.toThrow(
    /more than 1,000 states.*kessel match/,
  );
  await expect(solve({ game: 'pig', tolerance: 0 })).rejects.toThrow(/tolerance is 0/);
});

const FORK = [{ player: 0, to: [1, 2] }, WIN, LOSS];

test.each([
  [
    'a coin tossed within a move',
    { ...graphGame(FORK), step: (state) => state.fill(1 + nextBelow(state, 1, 2), 0, 1) },
    /shuffles or rolls within a move/,
  ],
  [
    'players who win together',
    { ...graphGame(FORK, 2), scores: (state, scores) => scores.fill(2 - state[0]) },
    /scores 1 and 1, which do not add up to 1/,
  ],
  ['a score out of range', graphGame([FORK[0], { score: 3 }, LOSS]), /scores\(\) gave 3, not 0 to 1/],
  ['odds that leave a gap', graphGame([{ to: [1, 2], odds: [0.5, 0.25] }, WIN, LOSS]), /add up to 0.75, not 1/],
])('a game with %s is refused, and not given a wrong value', (_, rules, reason) => {
  expect(() => exactOf(rules)).toThrow(reason);
});

test('an ending at the length cap is worth what a match would score it', () => {
  const capped = (players) => ({ ...graphGame(FORK, players), unfinished: (state) => state[0] === 1 });
  expectWithin(exactOf(capped(2)), 0.5);
  expectWithin(exactOf(capped(1)), 0);
});
