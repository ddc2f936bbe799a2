// Small games written out as trees, so that their values can be worked out by eye.

import { nextFloat, seedGenerator } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, UNSEEN_MOVE } from '../../engine/core/rules.js';

const NODE = 0;
const DICE = 1;

export const end = (...scores) => ({ actor: GAME_OVER, scores, branches: [] });
/** The end of a two-player game, by the first player's score. */
export const worth = (score) => end(score, 1 - score);
/** `branches` maps a move's text to what follows. */
export const turn = (actor, branches, extra = {}) => ({ actor, branches: Object.entries(branches), ...extra });
export const secretTurn = (actor, branches) =>
  turn(actor, branches, { seen: (move, watcher) => (watcher === actor ? move : UNSEEN_MOVE) });
/** Takes [probability, what follows] pairs. */
export const dice = (...outcomes) => ({
  actor: CHANCE,
  branches: outcomes.map(([, next], face) => [`face ${face}`, next]),
  odds: outcomes.map(([probability]) => probability),
});
export const secretDice = (...outcomes) => ({ ...dice(...outcomes), seen: () => UNSEEN_MOVE });

/** Rules that start in one of `worlds`, which the player to move cannot tell apart. Moves are spread over 31 bits. */
export function treeGame(players, ...worlds) {
  const nodes = [];
  const moveOf = new Map();
  const number = (node) => {
    const id = nodes.push(node) - 1;
    const next = new Map();
    for (const [text, child] of node.branches) {
      if (!moveOf.has(text)) moveOf.set(text, Math.imul(moveOf.size, 0x2545f491) & 0x7fffffff);
      next.set(moveOf.get(text), number(child));
    }
    nodes[id] = { ...node, next, moves: [...next.keys()] };
    return id;
  };
  const roots = worlds.map(number);
  const textOf = new Map([...moveOf].map(([text, move]) => [move, text]));
  const at = (state) => nodes[state[NODE]];
  const secrets = nodes.some((node) => node.seen);
  return {
    name: 'tree',
    players,
    size: 5,
    maxMoves: Math.max(...nodes.map((node) => node.moves.length)),
    hiddenInformation: secrets || roots.length > 1,
    setUp(state, seed) {
      state[NODE] = roots[0];
      seedGenerator(state, DICE, seed);
    },
    actor: (state) => at(state).actor,
    legalMoves(state, moves) {
      moves.set(at(state).moves);
      return at(state).moves.length;
    },
    step(state, move) {
      if (!at(state).next.has(move)) throw new Error(`illegal move ${textOf.get(move)}`);
      state[NODE] = at(state).next.get(move);
    },
    drawChance(state) {
      let left = nextFloat(state, DICE);
      return at(state).moves.find((_, face) => {
        left -= at(state).odds[face];
        return left < 0;
      });
    },
    scores: (state, scores) => scores.set(at(state).scores),
    unfinished: () => false,
    view: () => null,
    sample(state, _player, random, into) {
      into[NODE] = roots.includes(state[NODE]) ? roots[random.below(roots.length)] : state[NODE];
      random.fillGenerator(into, DICE);
    },
    seenMove: secrets ? (state, move, watcher) => at(state).seen?.(move, watcher) ?? move : undefined,
    moveText: (_state, move) => textOf.get(move),
    /** For `Knowledge.evaluate`: the first player's score that a node was given as its `looks`. */
    evaluate(state, values) {
      values.set([at(state).looks, 1 - at(state).looks]);
    },
  };
}
