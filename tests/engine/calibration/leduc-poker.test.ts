import { expect, it } from 'vitest';
import { loadGame } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { CHANCE, GAME_OVER } from '../../../engine/core/rules.js';

const { rules } = await loadGame('leduc-poker');

function after(...moves) {
  const state = new Int32Array(rules.size);
  rules.setUp(state, '');
  for (const move of moves) rules.step(state, move);
  return state;
}

it('has the known tree, and uniform play is worth -5/64 of a chip', () => {
  const nodes = { chance: 0, decision: 0, terminal: 0 };
  function chips(line) {
    const state = after(...line);
    const actor = rules.actor(state);
    nodes[actor === CHANCE ? 'chance' : actor === GAME_OVER ? 'terminal' : 'decision']++;
    const [moves, numbers] = [new Int32Array(6), new Float64Array(6)];
    if (actor === GAME_OVER) {
      rules.scores(state, numbers);
      return 26 * numbers[0] - 13;
    }
    const count = actor === CHANCE ? rules.chanceOutcomes(state, moves, numbers) : rules.legalMoves(state, moves);
    return moves.subarray(0, count).reduce((sum, move) => sum + chips([...line, move]) / count, 0);
  }
  expect(chips([])).toBeCloseTo(-5 / 64, 12);
  expect(nodes).toEqual({ chance: 157, decision: 3780, terminal: 5520 });
});

it('draws and samples every card that is left, and no other', () => {
  const random = new Random('cards');
  const [dealing, playing, sample] = [after(4, 1, 0, 0), after(4, 1, 0, 0, 2), after()];
  const [drawn, sampled] = [new Set(), new Set()];
  for (let trial = 0; trial < 100; trial++) {
    drawn.add(rules.drawChance(dealing));
    rules.sample(playing, 0, random, sample);
    sampled.add(sample[1]);
  }
  expect([[...drawn].sort(), [...sampled].sort()]).toEqual([
    [0, 2, 3, 5],
    [0, 1, 3, 5],
  ]);
});
