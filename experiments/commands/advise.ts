import { playPositionFile } from '../../datasets/position-file.js';
import { InputError } from '../../engine/core/errors.js';
import { GAME_OVER, moveWithText } from '../../engine/core/rules.js';
import { createRules } from '../../games/create.js';
import { Adviser, describeRanking, moveTable, type RankedMove, type Ranking } from '../kinds/play/adviser.js';
import { DEFAULT_SEED } from '../run/options.js';

export interface AdviseOptions {
  /** The spec of a search agent. Left out, Twin Stars is solved, and other games use `value` or else `ismcts`. */
  readonly agent?: string;
  readonly seed?: string | number;
  /** A folder of the lists that an opponent with no `decklist` is likely to play. */
  readonly lists?: string;
}

export interface Advice extends Ranking {
  readonly game: string;
  /** What the file's moves did. */
  readonly narration: readonly string[];
  /** Where two choices go together, as the first two resources do: the second, after the best of `moves`. */
  readonly next?: readonly RankedMove[];
}

/** Ranks the moves that are open at the end of a position file, using only what the player to move could know. */
export async function advise(file: string, options: AdviseOptions = {}): Promise<Advice> {
  const { agent, lists, seed = DEFAULT_SEED } = options;
  const {
    setup,
    state,
    narration,
    sampledHands = [],
    noticesFor,
    startsPair,
  } = await playPositionFile(file, { lists });
  if (lists !== undefined && setup.decks.length === 0) {
    throw new InputError(`The players of ${setup.game} bring no decks, so leave --lists out.`);
  }
  const rules = await createRules(setup);
  const actor = rules.actor(state);
  if (actor === GAME_OVER) throw new InputError(`${file}: the game is over, so there is no move to rank.`);
  if (sampledHands.includes(actor)) {
    throw new InputError(`${file}: p${actor + 1} is to move, and their hand is not all known. Name every card in it.`);
  }
  const adviser = await Adviser.create(rules, agent);
  const ranking = await adviser.rank(state, String(seed));
  const notices = [...ranking.notices, ...(noticesFor?.(actor) ?? [])];
  const advice = { game: setup.game, narration, ...ranking, notices };
  if (!startsPair) return advice;
  const moves = new Int32Array(rules.maxMoves);
  const legal = Array.from(moves.subarray(0, rules.legalMoves(state, moves)));
  rules.step(state, moveWithText(rules, state, legal, ranking.moves[0].move) as number);
  return rules.actor(state) === actor ? { ...advice, next: (await adviser.rank(state, String(seed))).moves } : advice;
}

export function describeAdvice(advice: Advice): string {
  const { narration, moves, next } = advice;
  const rankings =
    next === undefined
      ? [describeRanking(advice)]
      : [moveTable(advice), `After "${moves[0].move}":\n${describeRanking({ ...advice, moves: next })}`];
  return [narration.join('\n'), ...rankings].filter((part) => part !== '').join('\n\n');
}
