import { expect, it } from 'vitest';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { loadGame } from '../../../datasets/setup.js';
import { CHANCE, GAME_OVER } from '../../../engine/core/rules.js';

const { rules } = await loadGame('kuhn-poker');

/** The first player's expected chips, when `chances` gives the chance of each legal move. */
function chips(chances, visit = (_state, _actor) => {}, from = undefined): number {
  const state = from ?? new Int32Array(rules.size);
  if (from === undefined) rules.setUp(state, '');
  const actor = rules.actor(state);
  visit(state, actor);
  const [moves, numbers] = [new Int32Array(3), new Float64Array(3)];
  if (actor === GAME_OVER) {
    rules.scores(state, numbers);
    return 4 * numbers[0] - 2;
  }
  const count = actor === CHANCE ? rules.chanceOutcomes(state, moves, numbers) : rules.legalMoves(state, moves);
  const weights = actor === CHANCE ? numbers : chances(state, moves);
  return moves.subarray(0, count).reduce((sum, move, index) => {
    const next = state.slice();
    rules.step(next, move);
    return sum + weights[index] * chips(chances, visit, next);
  }, 0);
}

it('has the known tree, information sets and value of uniform play', () => {
  const nodes = { chance: 0, decision: 0, terminal: 0 };
  const views = new Set();
  const value = chips(
    () => [0.5, 0.5],
    (state, actor) => {
      nodes[actor === CHANCE ? 'chance' : actor === GAME_OVER ? 'terminal' : 'decision']++;
      if (actor >= 0) views.add(JSON.stringify(rules.view(state, actor)));
    },
  );
  expect([nodes, views.size]).toEqual([{ chance: 4, decision: 24, terminal: 30 }, 12]);
  expect(value).toBeCloseTo(1 / 8, 12);
});

it('has a heuristic that earns the value of the game, -1/18', async () => {
  const { policy } = await loadKnowledge(rules);
  const thirds = [1 / 6, 1 / 2, 5 / 6];
  const chances = (state, moves) =>
    [0, 1].map(
      (index) => thirds.filter((roll) => policy(state, moves, 2, { float: () => roll }) === moves[index]).length / 3,
    );
  expect(chips(chances)).toBeCloseTo(-1 / 18, 12);
});
