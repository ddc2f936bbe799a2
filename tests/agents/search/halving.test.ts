import { describe, expect, it } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { HalvingAgent } from '../../../agents/search/halving.js';
import { columnHeight } from '../../../engine/connect-four/game.js';
import { CapacityError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { ask, positionAfter, rulesOf } from '../asking.js';

const rules = await rulesOf('connect-four');
const BY_COLUMN = [0.02, 0.08, 0.1, 0.4, 0.2, 0.15, 0.05];

/** A search whose priors are `BY_COLUMN`, and to which every open game is worth `open`. */
function searcher(iterations, settings = {}, open = 0.5) {
  const guide = {
    weigh(_state, moves, count, priors) {
      for (let index = 0; index < count; index++) priors[index] = BY_COLUMN[moves[index]];
    },
    evaluate: (state, _random, values) =>
      rules.actor(state) === GAME_OVER ? rules.scores(state, values) : values.fill(open),
  };
  const budget = { iterations, ms: Number.POSITIVE_INFINITY };
  const agent = new HalvingAgent(rules, guide, { budget, exploration: 2, trust: 12, noise: 0, ...settings });
  return (moves, seed = 'seed') => {
    const decision = new GuardedDecision(rules, new Random(seed));
    decision.pose(positionAfter(rules, moves));
    const column = agent.choose(decision);
    const visits = BY_COLUMN.map((_, each) => agent.weighed().find(({ move }) => move === each)?.visits ?? 0);
    return { column, visits, first: agent.weighed()[0]?.move, simulations: agent.simulations };
  };
}

describe('sequential halving', () => {
  it('gives each round a third of the budget, and keeps 7, 4 and then 2 moves', () => {
    // 28 iterations are 4 visits each for 7 moves, 7 more each for 4, and 14 more each for 2.
    expect(searcher(84)([])).toEqual({ column: 3, first: 3, simulations: 84, visits: [4, 4, 11, 25, 25, 11, 4] });
  });

  it('never passes its budget, and with one iteration plays by the priors', () => {
    for (let iterations = 1; iterations < 40; iterations++) {
      const { column, simulations } = searcher(iterations)([]);
      expect(simulations).toBeLessThanOrEqual(iterations);
      expect(column).toBe(3);
    }
  });

  it('takes a win against its priors, and stops there if it has a margin', () => {
    expect(searcher(1000, { margin: 12 })(['1', '2', '1', '2', '1', '7'])).toMatchObject({ column: 0, simulations: 7 });
  });

  it('wins now, when other moves look just as sure', () => {
    expect(searcher(14, {}, 1)(['1', '2', '1', '2', '1', '7'])).toMatchObject({ column: 0, first: 0 });
  });

  it('blocks a win against its priors', () => {
    expect(searcher(2000)(['1', '2', '1', '2', '1']).column).toBe(0);
  });

  it('with noise 1, draws moves of equal worth by their priors', () => {
    const search = searcher(4, { noise: 1 });
    const columns = Array.from({ length: 2000 }, (_, seed) => search([], String(seed)).column);
    for (const [column, prior] of BY_COLUMN.entries()) {
      expect(Math.abs(columns.filter((chosen) => chosen === column).length / 2000 - prior)).toBeLessThan(0.035);
    }
  });

  it('is the agent puct, with a budget of iterations or of time', async () => {
    for (const budget of ['iterations=50', 'ms=1']) {
      const { move, values } = await ask(`puct:${budget}`, rules, positionAfter(rules, ['1', '2', '1', '2', '1', '7']));
      expect(values[move]).toBe(1);
    }
  });
});

it('a search takes a line that fills a table for a draw, and passes any other error on', () => {
  const choose = (error) => {
    const evaluate = (state, _random, values) => {
      if (columnHeight(state, 0) > 0) throw error;
      values.fill(0.25);
    };
    const guide = { weigh: (_state, _moves, count, priors) => priors.fill(1 / count), evaluate };
    const budget = { iterations: 14, ms: Number.POSITIVE_INFINITY };
    const agent = new HalvingAgent(rules, guide, { budget, exploration: 1, trust: 12, margin: 1, noise: 0 });
    const decision = new GuardedDecision(rules, new Random('seed'));
    decision.pose(positionAfter(rules, []));
    agent.choose(decision);
    return agent.weighed()[0];
  };
  expect(choose(new CapacityError('discs', 0))).toEqual({ move: 0, visits: 1, value: 0.5 });
  expect(() => choose(new Error('a fault'))).toThrow('a fault');
});
