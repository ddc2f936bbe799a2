// The three root searches estimate differently, so they can be compared only where the answer is certain.
import { expect, it } from 'vitest';
import { GuardedDecision } from '../../agents/decision.js';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { createValueAgent } from '../../agents/value/agent.js';
import { loadInputs } from '../../agents/value/hashed-inputs.js';
import { formatValueModel, parseValueModel } from '../../agents/value/model-format.js';
import { loadGame } from '../../datasets/setup.js';
import { settleChance } from '../../engine/core/chance.js';
import { scoreEnding } from '../../engine/core/outcome.js';
import { Random } from '../../engine/core/random.js';
import { GAME_OVER } from '../../engine/core/rules.js';
import { parseSpec } from '../../engine/core/spec.js';
import { movesOf, opening } from '../../experiments/conformance/walk.js';
import { Learner } from '../../experiments/training/value/learner.js';
import { GAMES } from '../../games/registry.js';
import { GAME_CASES } from './games.js';

/** The mover's score if the move ends the game, and otherwise null. */
function scoreAtOnce(rules, state, move) {
  const [player, after, scores] = [rules.actor(state), state.slice(), new Float64Array(rules.players)];
  rules.step(after, move);
  if (rules.actor(after) !== GAME_OVER) return null;
  scoreEnding(rules, after, scores);
  return scores[player];
}

/** From a random game: a last choice between a move that gives `score` at once, whatever the dice, and one that does not. */
function findEnding(rules, oracle, score) {
  const world = new Int32Array(rules.size);
  for (let deal = 0; deal < 2000; deal++) {
    const [state, random] = [opening(rules, String(deal)), new Random(String(deal))];
    let [before, move] = [state, 0];
    while (settleChance(rules, state) !== GAME_OVER) {
      const moves = movesOf(rules, state);
      [before, move] = [state.slice(), moves[random.below(moves.length)]];
      rules.step(state, move);
    }
    if (movesOf(rules, before).every((other) => scoreAtOnce(rules, before, other) === score)) continue;
    oracle.pose(before);
    const holdsInSample = () => {
      oracle.sample(world);
      return scoreAtOnce(rules, world, move) === score;
    };
    if (Array.from({ length: 100 }).every(holdsInSample)) return { state: before, move };
  }
  throw new Error('no game ended with such a choice');
}

async function untrainedValueAgent(rules) {
  const knowledge = await loadKnowledge(rules);
  const inputs = await loadInputs(rules, knowledge);
  const history = { game: rules.name, players: [rules.players], scheme: inputs.scheme, games: 0, met: {} };
  const text = formatValueModel(history, Learner.untrained(32, inputs.groups(), new Random('weights')).weights());
  return createValueAgent(rules, knowledge, parseValueModel(text, 'untrained'), { iterations: 16 });
}

it.each(Object.keys(GAMES))('in %s, the searches agree on a move that ends the game', async (name) => {
  const { spec, decks } = GAME_CASES.find((entry) => parseSpec(entry.spec).name === name);
  // Only a roll wins Pig, so there the certain ending is a draw at the length cap.
  const [played, score] = name === 'pig' ? ['pig:maxTurns=4', 0.5] : [spec, 1];
  const { rules } = await loadGame(played, { decks });
  const oracle = new GuardedDecision(rules, new Random('samples'), true);
  const { state, move } = findEnding(rules, oracle, score);
  const trees = ['ismcts', 'puct'].map(async (agent) =>
    createAgent(await resolveAgent(`${agent}:iterations=64`), rules),
  );
  for (const agent of await Promise.all([...trees, untrainedValueAgent(rules)])) {
    oracle.pose(state);
    const chosen = agent.choose(oracle);
    const valueOfMove = (wanted) => agent.weighed().find((entry) => entry.move === wanted).value;
    expect(valueOfMove(move)).toBeCloseTo(score, 6);
    // Another move may do as well, a little later.
    expect(valueOfMove(chosen)).toBeGreaterThan(score - 0.1);
  }
});
