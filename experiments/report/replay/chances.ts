/** A neutral estimate of who is winning, the same whichever agents played. */
import { GeneratorRefresher } from '../../../agents/decision.js';
import type { Knowledge } from '../../../agents/knowledge.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { policyOf } from '../../../agents/policy.js';
import { Evaluator } from '../../../agents/value/evaluator.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import type { SparseInputs } from '../../../agents/value/inputs.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { writeWinChances } from '../../../agents/value/win-chances.js';
import { settleChance } from '../../../engine/core/chance.js';
import { scoreEnding } from '../../../engine/core/outcome.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../../engine/core/rules.js';

const PLAY_OUTS = 100;
const MOST_TURNING_POINTS = 3;
/** A smaller change in a player's chance is no turning point. */
const LEAST_SWING = 0.1;

export interface Judge {
  readonly method: string;
  /** Each player's expected score in a game that is not over. Null in the middle of an action, which cannot be judged. */
  chances(state: Struct): number[] | null;
}

function networkJudge(rules: Rules, knowledge: Knowledge, inputs: SparseInputs): Judge {
  const evaluator = new Evaluator(inputs, loadValueModel(undefined, rules, knowledge));
  const values = new Float64Array(rules.players);
  return {
    method: `the bundled network${rules.hiddenInformation ? ", from every player's view" : ''}`,
    chances(state: Struct): number[] {
      writeWinChances(rules, evaluator, state, values);
      return [...values];
    },
  };
}

export async function loadJudge(rules: Rules): Promise<Judge> {
  const knowledge = await loadKnowledge(rules);
  const inputs = await loadInputs(rules, knowledge);
  const { method, chances } =
    knowledge.valueModel === undefined ? roughJudge(rules, knowledge) : networkJudge(rules, knowledge, inputs);
  return { method, chances: (state) => (inputs.isSettled?.(state) === false ? null : chances(state)) };
}

function roughJudge(rules: Rules, knowledge: Knowledge): Judge {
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

/**
 * The frames at which some player's chance changed most and stayed changed, in order. A swing is measured as the gap
 * between the few chances before it and the few after it, which must be at least half of the step itself. So a swing that
 * the replies undo is none, and nor is the undoing.
 * The last frame is the result, and no turning point.
 */
export function turningPointsOf(chances: readonly (readonly number[] | null)[]): number[] {
  const judged = chances.flatMap((shares, frame) => (shares === null ? [] : [{ frame, shares }]));
  const swings = judged.slice(1, -1).map(({ frame, shares }, previous) => {
    const [at, reach] = [previous + 1, shares.length + 1];
    const gaps = shares.map((_, player) => {
      const [before, after] = [judged.slice(Math.max(0, at - reach), at), judged.slice(at, at + reach)].map((span) =>
        span.map((one) => one.shares[player]),
      );
      const gap = Math.max(Math.min(...after) - Math.max(...before), Math.min(...before) - Math.max(...after));
      return 2 * gap >= Math.abs(after[0] - before[before.length - 1]) ? gap : 0;
    });
    return { frame, size: Math.max(...gaps) };
  });
  return swings
    .filter(({ size }) => size >= LEAST_SWING)
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ frame }) => frame)
    .sort((a, b) => a - b);
}
