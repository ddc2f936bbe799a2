/** Finds solo games whose result is certain. */
import { explore } from '../../../agents/solver/graph.js';
import { DEFAULT_TOLERANCE, type ExactValue, openingOf } from '../../../agents/solver/solution.js';
import { settleChance } from '../../../engine/core/chance.js';
import { CannotPlayError } from '../../../engine/core/errors.js';
import { scoreEnding } from '../../../engine/core/outcome.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER, type GameSetup, type Rules } from '../../../engine/core/rules.js';
import { isModulePath } from '../../../engine/core/spec.js';
import { createRules } from '../../../games/create.js';
import { aidsOf } from './versions.js';

/** Random moves, a game counting as one more. Most games show a win and a loss in far fewer. */
const TRIAL_MOVES = 100_000;
/** About two seconds' work. */
const MOST_STATES_SEARCHED = 1_000_000;

function hasWinAndLoss(rules: Rules): boolean {
  const random = new Random('foregone');
  const [state, moves, scores] = [new Int32Array(rules.size), new Int32Array(rules.maxMoves), new Float64Array(1)];
  const seen = new Set<number>();
  for (let made = 0; made < TRIAL_MOVES && seen.size < 2; made++) {
    rules.setUp(state, String(made));
    while (settleChance(rules, state) !== GAME_OVER) {
      if (++made > TRIAL_MOVES) return false;
      rules.step(state, moves[random.below(rules.legalMoves(state, moves))]);
    }
    if (scoreEnding(rules, state, scores) === 'finished') seen.add(scores[0]);
  }
  return seen.size > 1;
}

/** Null also where the positions are too many to go through. */
function verdictByEndings(rules: Rules): string | null {
  if (hasWinAndLoss(rules)) return null;
  try {
    const scores = [...explore(rules, [openingOf(rules)], MOST_STATES_SEARCHED).ends.keys()];
    if (scores.every((score) => score === 0)) return 'cannot be won';
    return scores.every((score) => score === 1) ? 'cannot be lost' : null;
  } catch (error) {
    if (error instanceof CannotPlayError) return null;
    throw error;
  }
}

function verdictByValue({ value }: ExactValue): string | null {
  if (value < DEFAULT_TOLERANCE) return 'cannot be won';
  return value > 1 - DEFAULT_TOLERANCE ? 'cannot be lost under best play' : null;
}

/**
 * A notice, or none, that a solo game cannot be won or lost, or that one of its endings cannot happen. `subject` begins
 * it, and `exact` is the game's value if it has been solved.
 */
export async function foregoneNotices(subject: string, setup: GameSetup, exact?: ExactValue): Promise<string[]> {
  // A user's module is played only in the workers, which stop one that hangs.
  if (setup.decks.length > 0 || (exact === undefined && isModulePath(setup.game))) return [];
  const rules = await createRules(setup);
  if (rules.players > 1) return [];
  const verdict = exact === undefined ? verdictByEndings(rules) : verdictByValue(exact);
  const dead = (await aidsOf(setup.game))?.deadEndings?.(setup.content) ?? [];
  if (verdict === null && dead.length === 0) return [];
  return [[`${subject} ${verdict ?? 'has an ending that cannot happen'}.`, ...dead].join(' ')];
}
