// Whatever looks ahead must score an ending as a match does.
import { expect, it } from 'vitest';
import { GuardedDecision } from '../../agents/decision.js';
import { Comparison } from '../../agents/search/comparison.js';
import { CapacityError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import { playGame, seatTable } from '../../experiments/training/deal.js';
import { Seat } from '../../workers/play/seat.js';
import { ask, positionAfter } from './asking.js';
import { treeGame, turn, worth } from './tree-game.js';

const game = treeGame(2, turn(0, { stall: worth(1), settle: worth(0.75) }));
/** Stalling reaches the length cap, where this game's own scores give the first player a win. */
const capped = { ...game, unfinished: (state) => state[0] === 1 };
const AGENTS = ['flat:iterations=20', 'uct:iterations=20', 'puct:iterations=20'];

it.each(AGENTS)('%s takes a game stopped by the length cap for a draw', async (spec) => {
  expect(await ask(spec, capped)).toMatchObject({ move: 'settle', values: { stall: 0.5, settle: 0.75 } });
});

it('the look ahead of heuristic does too', async () => {
  expect((await ask('heuristic', capped)).move).toBe('settle');
});

it.each(AGENTS)("%s reads a game that writes only the winner's score", async (spec) => {
  const terse = { ...game, scores: (state, scores) => scores.fill(1, state[0] - 1, state[0]) };
  expect((await ask(spec, terse)).values).toEqual({ stall: 1, settle: 0 });
});

it('training and tuning score a capped game as a draw, and stop at a score out of range', () => {
  const stall = (rules) => {
    const seat = () => new Seat({ choose: ({ moves }) => moves[0] }, { options: {} }, rules, 'built-in');
    return [...playGame(seatTable({ setup: { game: 'tree' } }, rules, [seat(), seat()]), 'deal')];
  };
  expect(stall(game)).toEqual([1, 0]);
  expect(stall(capped)).toEqual([0.5, 0.5]);
  expect(() => stall({ ...game, scores: (_, scores) => scores.set([1, -1]) })).toThrow(/gave -1, not 0 to 1/);
});

it("an outside program's playout that fills a table is a draw, and any other error is passed on", () => {
  const totalsAfter = (error) => {
    const decision = new GuardedDecision(game, new Random('seed'));
    decision.pose(positionAfter(game, []));
    const evaluate = (state, _random, values) => {
      if (state[0] === 1) throw error;
      game.scores(state, values);
    };
    const totals = [0, 0];
    new Comparison(game).addScores(decision, [...decision.moves], 4, { evaluate }, totals);
    return totals;
  };
  expect(totalsAfter(new CapacityError('units', 0))).toEqual([2, 3]);
  expect(() => totalsAfter(new Error('a fault'))).toThrow('a fault');
});
