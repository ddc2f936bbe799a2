import { expect, it } from 'vitest';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { loadGame } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { CHANCE, GAME_OVER } from '../../../engine/core/rules.js';
import { PigField } from '../../../engine/pig/game.js';

/** The first player's chance when both play best, by value iteration over the positions that the rules reach. */
async function optimalValue(goal: number): Promise<number> {
  const game = await loadGame(`pig:goal=${goal}`);
  const { rules } = game;
  const nodes = new Map();
  const reach = (state) => {
    state[PigField.Turns] = 0;
    const key = state.join();
    if (nodes.has(key)) return nodes.get(key);
    const node = { actor: rules.actor(state), value: 0.5, children: [], weights: new Float64Array(6) };
    nodes.set(key, node);
    if (node.actor === GAME_OVER) {
      rules.scores(state, node.weights);
      return Object.assign(node, { value: node.weights[0] });
    }
    const moves = new Int32Array(6);
    const count =
      node.actor === CHANCE ? rules.chanceOutcomes(state, moves, node.weights) : rules.legalMoves(state, moves);
    for (const move of moves.subarray(0, count)) {
      const next = state.slice();
      rules.step(next, move);
      node.children.push(reach(next));
    }
    return node;
  };
  const root = reach(game.start(1).toStruct());
  const open = [...nodes.values()].filter(({ actor }) => actor !== GAME_OVER).reverse();
  for (let sweep = 0; sweep < 80; sweep++) {
    for (const node of open) {
      const values = node.children.map(({ value }) => value);
      if (node.actor === CHANCE) node.value = values.reduce((sum, value, face) => sum + value * node.weights[face], 0);
      else node.value = node.actor === 0 ? Math.max(...values) : Math.min(...values);
    }
  }
  return root.value;
}

it('has the known value at a goal of 10', async () => {
  expect(await optimalValue(10)).toBeCloseTo(0.7094243226, 9);
});

it('gives the first player the known 0.5347 when both hold at 20', async () => {
  const { rules } = await loadGame('pig');
  const { policy } = await loadKnowledge(rules);
  const [state, moves, scores] = [new Int32Array(rules.size), new Int32Array(6), new Float64Array(2)];
  const random = new Random('pig');
  const games = 20_000;
  let total = 0;
  for (let seed = 0; seed < games; seed++) {
    rules.setUp(state, String(seed));
    for (let actor = rules.actor(state); actor !== GAME_OVER; actor = rules.actor(state)) {
      rules.step(
        state,
        actor === CHANCE ? rules.drawChance(state) : policy(state, moves, rules.legalMoves(state, moves), random),
      );
    }
    rules.scores(state, scores);
    total += scores[0];
  }
  // Three standard errors.
  expect(Math.abs(total / games - 0.5346983262)).toBeLessThan(0.011);
});
