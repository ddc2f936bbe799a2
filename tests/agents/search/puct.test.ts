import { describe, expect, it } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { searchAgent } from '../../../agents/search/definitions.js';
import { Puct } from '../../../agents/search/puct.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { positionAfter, rulesOf } from '../asking.js';

const rules = await rulesOf('connect-four');
const BY_COLUMN = [0.02, 0.08, 0.1, 0.4, 0.2, 0.15, 0.05];

/** A search whose priors are `BY_COLUMN`, and to which every open game is level. It gives the visits by column. */
function searcher(iterations) {
  const weigh = (_state, moves, count, priors) => {
    for (let index = 0; index < count; index++) priors[index] = BY_COLUMN[moves[index]];
  };
  const evaluate = (state, _random, values) =>
    rules.actor(state) === GAME_OVER ? rules.scores(state, values) : values.fill(0.5);
  const selection = new Puct(rules.maxMoves, { weigh }, 2);
  const agent = searchAgent({ rules, options: { iterations }, knowledge: {} }, { selection, leaf: { evaluate } });
  return (moves, seed = 'seed') => {
    const decision = new GuardedDecision(rules, new Random(seed));
    decision.pose(positionAfter(rules, moves));
    agent.choose(decision);
    return BY_COLUMN.map((_, column) => agent.weighed().find(({ move }) => move === column)?.visits ?? 0);
  };
}

describe('PUCT', () => {
  it('shares visits by the priors when all values are equal', () => {
    // The bonuses are level when 1 + visits is in proportion to the prior.
    for (const [column, visits] of searcher(293)([]).entries()) {
      expect(Math.abs(1 + visits - 300 * BY_COLUMN[column])).toBeLessThan(1.5);
    }
  });

  it('takes a win, and blocks one, against its priors', () => {
    for (const moves of [
      ['1', '2', '1', '2', '1', '7'],
      ['1', '2', '1', '2', '1'],
    ]) {
      const visits = searcher(5000)(moves);
      expect(visits.indexOf(Math.max(...visits))).toBe(0);
    }
  });

  it('keeps no prior from an earlier search', () => {
    const used = searcher(100);
    used(['1', '1', '1', '1', '1', '1']);
    expect(used(['4'])).toEqual(searcher(100)(['4']));
  });
});
