// Lists every position that can be reached, with the moves and chance outcomes between them.
import { scoreEnding } from '../../engine/core/outcome.js';
import { CHANCE, GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { keyingOf, Positions, withRoom } from './positions.js';
import { checkOdds, checkScores, checkSolvable, refuse, TooManyStates } from './refusals.js';

/** Values are the first player's, so the first player maximises and the second minimises. */
export const enum NodeKind {
  Max = 0,
  Min = 1,
  Chance = 2,
  End = 3,
}

export interface Graph {
  readonly positions: Positions;
  readonly count: number;
  readonly kinds: Uint8Array;
  /** A node's edges run from its entry here to the next node's, in the order of its moves or outcomes. */
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  /** By edge, for chance nodes. */
  readonly probabilities: Float64Array;
  /** One node stands for all finished games with the same score. By score. */
  readonly ends: ReadonlyMap<number, number>;
}

/** A game with long keys gets a lower limit, so that its keys fit in this many words. */
const KEY_WORDS_PER_STATE = 16;

export function explore(rules: Rules, roots: readonly Struct[], maxStates: number): Graph {
  if (rules.hiddenInformation) refuse(rules, 'it has hidden information');
  checkSolvable(rules);
  const keying = keyingOf(rules);
  const limit = Math.min(maxStates, Math.floor((maxStates * KEY_WORDS_PER_STATE) / keying.keyWords));
  const positions = new Positions(keying);
  const ends = new Map<number, number>();
  const [state, next] = [new Int32Array(rules.size), new Int32Array(rules.size)];
  const moves = new Int32Array(rules.maxMoves);
  const odds = new Float64Array(rules.maxMoves);
  const scores = new Float64Array(rules.players);
  let kinds = new Uint8Array(1024);
  let firstEdge = new Int32Array(1024);
  let targets = new Int32Array(1024);
  let probabilities = new Float64Array(1024);
  let edges = 0;

  const nodeOf = (position: Struct): number => {
    if (rules.actor(position) !== GAME_OVER) return positions.add(position);
    scoreEnding(rules, position, scores);
    checkScores(rules, scores);
    let end = ends.get(scores[0]);
    if (end === undefined) {
      end = positions.reserve();
      ends.set(scores[0], end);
      kinds = withRoom(kinds, end + 1);
      kinds[end] = NodeKind.End;
    }
    return end;
  };

  roots.forEach(nodeOf);
  for (let node = 0; node < positions.count; node++) {
    if (positions.count > limit) throw new TooManyStates(rules, limit);
    kinds = withRoom(kinds, node + 1);
    firstEdge = withRoom(firstEdge, node + 2);
    if (kinds[node] !== NodeKind.End) {
      positions.read(node, state);
      const actor = rules.actor(state);
      const count =
        actor === CHANCE ? (rules.chanceOutcomes?.(state, moves, odds) ?? 0) : rules.legalMoves(state, moves);
      if (actor === CHANCE) checkOdds(rules, odds, count);
      kinds[node] = actor === CHANCE ? NodeKind.Chance : actor;
      targets = withRoom(targets, edges + count);
      probabilities = withRoom(probabilities, edges + count);
      for (let index = 0; index < count; index++) {
        if (actor === CHANCE && odds[index] === 0) continue;
        next.set(state);
        rules.step(next, moves[index]);
        if (keying.hasDrawn?.(next)) refuse(rules, 'it shuffles or rolls within a move, and not at a chance node');
        probabilities[edges] = odds[index];
        targets[edges++] = nodeOf(next);
      }
    }
    firstEdge[node + 1] = edges;
  }
  return { positions, count: positions.count, kinds, firstEdge, targets, probabilities, ends };
}
