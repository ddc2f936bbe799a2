import { nextFloat, seedGenerator } from '../../../engine/core/random.js';
import { CHANCE, GAME_OVER } from '../../../engine/core/rules.js';

/**
 * A game written as a graph, which may have cycles. It starts at node 0. A node is `{ score }`, `{ player, to }` or
 * `{ to, odds }`. It has no keys of its own, as a user's game would not.
 */
export function graphGame(nodes, players = 1) {
  const at = (state) => nodes[state[0]];
  const list = (state, moves) => {
    moves.set([...at(state).to.keys()]);
    return at(state).to.length;
  };
  return {
    name: 'graph',
    players,
    size: 5,
    maxMoves: 8,
    hiddenInformation: false,
    setUp(state, seed) {
      state[0] = 0;
      seedGenerator(state, 1, seed);
    },
    actor: (state) => (at(state).to === undefined ? GAME_OVER : (at(state).player ?? CHANCE)),
    legalMoves: list,
    step(state, move) {
      state[0] = at(state).to[move];
    },
    scores: (state, scores) => scores.set([at(state).score, 1 - at(state).score].slice(0, players)),
    unfinished: () => false,
    drawChance(state) {
      let left = nextFloat(state, 1);
      return at(state).odds.findIndex((odds) => {
        left -= odds;
        return left < 0;
      });
    },
    chanceOutcomes(state, outcomes, probabilities) {
      probabilities.set(at(state).odds);
      return list(state, outcomes);
    },
    view: (state) => state[0],
    sample(state, _player, random, into) {
      into.set(state);
      random.fillGenerator(into, 1);
    },
    moveText: (_state, move) => `${move}`,
  };
}
