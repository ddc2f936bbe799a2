import { expect, it } from 'vitest';
import { duelsKnowledge } from '../../../agents/duels/knowledge.js';
import { UNITS } from '../../../agents/duels/network.js';
import { FEATURE_COUNT } from '../../../agents/duels/play-features.js';
import { decodeWeights, PlayValues, WEIGHT_STEP } from '../../../agents/duels/play-values.js';
import { QUICK_WEIGHTS } from '../../../agents/duels/quick-weights.js';
import { loadSetup } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { movesOf, opening, sampleOf, walk } from '../../../experiments/conformance/walk.js';
import { encodeWeights, fitWeights } from '../../../experiments/games/duels/fit-weights.js';
import { createRules } from '../../../games/create.js';
import { table } from '../../engine/duels/table.js';
import { ask } from '../asking.js';

const QUICK = { variant: 'quick' };
const rules = await createRules((await loadSetup('duels:variant=quick')).setup);
const bundled = new PlayValues(rules, decodeWeights(QUICK_WEIGHTS));
const positions = Array.from({ length: 30 }, (_, deal) => walk(rules, `fitted/${deal}`).decisions)
  .flat()
  .map(({ before }) => before);

function valuesOf(judge, state) {
  const moves = Int32Array.from(movesOf(rules, state));
  const values = new Float64Array(moves.length);
  judge.write(state, moves, moves.length, values);
  return [...values];
}

function scoreAgainst(judge, opponent, games) {
  const [random, scores] = [new Random('opponent'), new Float64Array(2)];
  let total = 0;
  for (let game = 0; game < games; game++) {
    const state = opening(rules, `score/${game >> 1}`);
    while (rules.actor(state) !== GAME_OVER) {
      const moves = movesOf(rules, state);
      const values = valuesOf(judge, state);
      const isMine = rules.actor(state) === game % 2;
      rules.step(
        state,
        isMine ? moves[values.indexOf(Math.max(...values))] : opponent(state, moves, moves.length, random),
      );
    }
    rules.scores(state, scores);
    total += scores[game % 2];
  }
  return total / games;
}

it('has a row of weights for each feature, and one for the output', () => {
  expect(decodeWeights(QUICK_WEIGHTS)).toHaveLength((FEATURE_COUNT + 1) * UNITS);
});

it('values plays alike in positions that the player cannot tell apart', () => {
  for (const state of positions) {
    const other = valuesOf(bundled, sampleOf(rules, state, 'other'));
    const gaps = valuesOf(bundled, state).map((value, index) => Math.abs(value - other[index]));
    expect(Math.max(...gaps)).toBeLessThan(1e-9);
  }
});

it('gives the result of a play that ends the game, and of no other', () => {
  const untrained = new PlayValues(rules, new Float64Array((FEATURE_COUNT + 1) * UNITS).fill(1e-3));
  const scores = new Float64Array(2);
  let endings = 0;
  for (const state of positions.filter((state) => rules.view(state, 0).phase !== 'battle')) {
    const values = valuesOf(untrained, state);
    for (const [index, move] of movesOf(rules, state).entries()) {
      const after = state.slice();
      rules.step(after, move);
      if (rules.actor(after) !== GAME_OVER) expect([0, 0.5, 1]).not.toContain(values[index]);
      else {
        rules.scores(after, scores);
        expect(values[index]).toBe(scores[rules.actor(state)]);
        endings++;
      }
    }
  }
  expect(endings).toBeGreaterThan(20);
});

it('beats the heuristic', () => {
  // The measured score is 0.74, and 300 games stray by 0.025.
  expect(scoreAgainst(bundled, duelsKnowledge(rules).policy, 300)).toBeGreaterThan(0.65);
});

it('learns from nothing to beat random play, and stores what it learned', async () => {
  const weights = await fitWeights(500);
  const stored = decodeWeights(encodeWeights(weights));
  expect(stored.every((weight, at) => Math.abs(weight - weights[at]) <= WEIGHT_STEP / 2)).toBe(true);
  const atRandom = (_state, moves, count, random) => moves[random.below(count)];
  expect(scoreAgainst(new PlayValues(rules, stored), atRandom, 100)).toBeGreaterThan(0.75);
});

it('overturns a close call by playing on, and stays within its budget', async () => {
  // Red's one card is a 5. Leading the 6 takes it and wins, and leading the 4 loses.
  const { rules: small, state } = table({ hand: '6b 4b' }, { hand: '5r' }, QUICK);
  const misled = { valueMoves: (_state, _moves, count, values) => values.set([0.48, 0.52].slice(0, count)) };
  expect((await ask('fitted', small, state.toStruct(), misled)).move).toBe('4b');
  const searched = await ask('fitted:iterations=9', small, state.toStruct(), misled);
  expect(searched).toMatchObject({ move: '6b', simulations: 8 });
  // Four rollouts each, and the fitted value as four more.
  expect(searched.values).toEqual({ '6b': expect.closeTo(0.74), '4b': expect.closeTo(0.26) });
});

it.each([
  [{}, '5b'],
  [{ ...QUICK, stakeFromHand: true }, '5b'],
  [{ ...QUICK, quickEnd: 'short' }, '5b'],
  [QUICK, '11b'],
  [QUICK, '0b'],
])('refuses %o with a %s, where the presets use another agent', async (options, card) => {
  const { rules: other, state } = table({ hand: `${card} 1b 2b 3b 4b` }, { hand: '1r 2r 3r 4r 5r' }, options);
  await expect(ask('fitted', other, state.toStruct())).rejects.toThrow(/has no move values/);
  expect((await ask('standard', other, state.toStruct())).simulations).toBeGreaterThan(0);
});
