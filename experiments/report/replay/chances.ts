/** A neutral estimate of who is winning, the same whichever agents played. */
import { GeneratorRefresher } from '../../../agents/decision.js';
import type { Knowledge } from '../../../agents/knowledge.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { policyOf } from '../../../agents/policy.js';
import { Evaluator } from '../../../agents/value/evaluator.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { writeWinChances } from '../../../agents/value/win-chances.js';
import { settleChance } from '../../../engine/core/chance.js';
import { scoreEnding } from '../../../engine/core/outcome.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../../engine/core/rules.js';

const PLAY_OUTS = 100;
const MOST_TURNING_POINTS = 3;
/** A smaller change in a player's chance is no turning point. */
const LEAST_SWING = 0.03;

export interface Judge {
  readonly method: string;
  /** Each player's expected score in a game that is not over. Null in the middle of an action, which cannot be judged. */
  chances(state: Struct): number[] | null;
}

async function networkJudge(rules: Rules, knowledge: Knowledge): Promise<Judge> {
  const evaluator = new Evaluator(await loadInputs(rules, knowledge), loadValueModel(undefined, rules, knowledge));
  const values = new Float64Array(rules.players);
  return {
    method: `the bundled network after each action${rules.hiddenInformation ? ", from every player's view" : ''}`,
    chances(state: Struct): number[] | null {
      if (evaluator.inputs.isSettled?.(state) === false) return null;
      writeWinChances(rules, evaluator, state, values);
      return [...values];
    },
  };
}

export async function loadJudge(rules: Rules): Promise<Judge> {
  const knowledge = await loadKnowledge(rules);
  if (knowledge.valueModel !== undefined) return networkJudge(rules, knowledge);
  const values = new Float64Array(rules.players);
  const scratch = new Int32Array(rules.size);
  const sight = rules.hiddenInformation ? ', which sees every card' : '';
  const evaluated = (state: Struct): number[] => {
    scratch.set(state);
    knowledge.evaluate?.(scratch, values);
    return [...values];
  };
  if (knowledge.evaluate !== undefined) return { method: `the game's rough evaluation${sight}`, chances: evaluated };
  const [policy, refresher, random] = [policyOf(rules, knowledge), new GeneratorRefresher(rules), new Random('judge')];
  const moves = new Int32Array(rules.maxMoves);
  const playedOut = (state: Struct): number[] => {
    const totals = Array.from(values, () => 0);
    for (let game = 0; game < PLAY_OUTS; game++) {
      refresher.copy(state, random, scratch);
      while (settleChance(rules, scratch) !== GAME_OVER) {
        const count = rules.legalMoves(scratch, moves);
        rules.step(scratch, count === 1 ? moves[0] : policy(scratch, moves, count, random));
      }
      scoreEnding(rules, scratch, values);
      for (const player of totals.keys()) totals[player] += values[player] / PLAY_OUTS;
    }
    return totals;
  };
  return { method: `a count of ${PLAY_OUTS} heuristic play-outs${sight}`, chances: playedOut };
}

/** The frames at which some player's chance changed most, in order. */
export function turningPointsOf(chances: readonly (readonly number[])[]): number[] {
  const swings = chances.map((now, frame) =>
    frame === 0 ? 0 : Math.max(...now.map((chance, player) => Math.abs(chance - chances[frame - 1][player]))),
  );
  return [...swings.keys()]
    .filter((frame) => swings[frame] >= LEAST_SWING)
    .sort((a, b) => swings[b] - swings[a])
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a - b);
}
