import { playPositionFile } from '../../datasets/position-file.js';
import { InputError } from '../../engine/core/errors.js';
import { GAME_OVER } from '../../engine/core/rules.js';
import { createRules } from '../../games/create.js';
import { Adviser, describeRanking, type Ranking } from '../kinds/play/adviser.js';
import { DEFAULT_SEED } from '../run/options.js';

export interface AdviseOptions {
  /** The spec of a search agent. Left out, Twin Stars is solved, and other games use `value` or else `ismcts`. */
  readonly agent?: string;
  readonly seed?: string | number;
}

export interface Advice extends Ranking {
  readonly game: string;
  /** What the file's moves did. */
  readonly narration: readonly string[];
}

/** Ranks the moves that are open at the end of a position file, using only what the player to move could know. */
export async function advise(file: string, { agent, seed = DEFAULT_SEED }: AdviseOptions = {}): Promise<Advice> {
  const { setup, state, narration, sampledHands = [], notices = [] } = await playPositionFile(file);
  const rules = await createRules(setup);
  const actor = rules.actor(state);
  if (actor === GAME_OVER) throw new InputError(`${file}: the game is over, so there is no move to rank.`);
  if (sampledHands.includes(actor)) {
    throw new InputError(`${file}: p${actor + 1} is to move, and their hand is not all known. Name every card in it.`);
  }
  const ranking = await (await Adviser.create(rules, agent)).rank(state, String(seed));
  return { game: setup.game, narration, ...ranking, notices: [...ranking.notices, ...notices] };
}

export function describeAdvice(advice: Advice): string {
  return [advice.narration.join('\n'), describeRanking(advice)].filter((part) => part !== '').join('\n\n');
}
