/**
 * Finds the moves that gave most away. Searching every move would take too long, so only those after which the mover's
 * chance fell are suspects. A search from the mover's own view then proposes a better move, and fresh searches of just the
 * two must all agree. So bad luck is not blamed on the player, and nor is the luck of one search.
 */
import type { Agent, WeighedMove } from '../../../agents/agent.js';
import { GuardedDecision } from '../../../agents/decision.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import type { HistoryEntry } from '../../../datasets/game-content.js';
import { Random } from '../../../engine/core/random.js';
import { moveWithText, type Rules, type Struct } from '../../../engine/core/rules.js';
import type { Mistake } from './recording.js';

/** So wide a margin drops no move before it has been rolled out. */
const NETWORK_SEARCH = 'value:iterations=32,depth=2,margin=100';
const PLAIN_SEARCH = 'ismcts:iterations=150';
const MOST_SUSPECTS = 10;
const CONFIRMATIONS = 8;
const MOST_MISTAKES = 3;
/** Of the mover's win chance. */
const LEAST_LOSS = 0.05;

export interface Moment extends HistoryEntry {
  /** Each player's, or null in the middle of an action. */
  readonly chances: readonly number[] | null;
}

interface Suspect {
  readonly frame: number;
  readonly legal: readonly number[];
  /** How far the mover's chance fell, by the end of the action or of the replies to it. */
  readonly fall: number;
}

function suspectsOf(rules: Rules, moments: readonly Moment[]): Suspect[] {
  const judged = moments.flatMap(({ chances }, frame) => (chances === null ? [] : [{ frame, chances }]));
  const moves = new Int32Array(rules.maxMoves);
  const suspects = judged.slice(0, -1).flatMap((start, at) =>
    moments.slice(start.frame, judged[at + 1].frame).map(({ state }, since): Suspect => {
      const player = rules.actor(state);
      const later = judged.slice(at + 1, at + 1 + rules.players).map(({ chances }) => chances[player]);
      const legal = [...moves.subarray(0, rules.legalMoves(state, moves))];
      return { frame: start.frame + since, legal, fall: start.chances[player] - Math.min(...later) };
    }),
  );
  return suspects
    .filter(({ legal, fall }) => legal.length > 1 && fall > 0)
    .sort((a, b) => b.fall - a.fall)
    .slice(0, MOST_SUSPECTS);
}

class Reviewer {
  private readonly decision: GuardedDecision;

  constructor(
    private readonly rules: Rules,
    private readonly agent: Agent,
  ) {
    this.decision = new GuardedDecision(rules, new Random('review'));
  }

  review(state: Struct, legal: readonly number[], played: number): Omit<Mistake, 'frame'> | null {
    const chanceOf = (move: number, weighed: WeighedMove[]): number =>
      weighed.find((one) => one.move === move)?.value ?? 0;
    const proposal = this.weigh(state, legal);
    const better = proposal[0].move;
    if (chanceOf(better, proposal) - chanceOf(played, proposal) < LEAST_LOSS / 2) return null;
    let [chance, betterChance] = [0, 0];
    for (let search = 0; search < CONFIRMATIONS; search++) {
      const weighed = this.weigh(state, [played, better]);
      if (chanceOf(better, weighed) <= chanceOf(played, weighed)) return null;
      chance += chanceOf(played, weighed) / CONFIRMATIONS;
      betterChance += chanceOf(better, weighed) / CONFIRMATIONS;
    }
    if (betterChance - chance < LEAST_LOSS) return null;
    return { chance, better: this.rules.moveText(state, better), betterChance };
  }

  private weigh(state: Struct, moves: readonly number[]): WeighedMove[] {
    const { agent, decision } = this;
    decision.moves.set(moves);
    decision.poseListed(state, this.rules.actor(state), moves.length);
    agent.startGame?.(decision.player);
    agent.choose(decision);
    return agent.weighed?.() ?? [];
  }
}

export async function findMistakes(rules: Rules, moments: readonly Moment[]): Promise<Mistake[]> {
  const spec = (await loadKnowledge(rules)).valueModel === undefined ? PLAIN_SEARCH : NETWORK_SEARCH;
  const reviewer = new Reviewer(rules, await createAgent(await resolveAgent(spec), rules));
  const mistakes = suspectsOf(rules, moments).flatMap(({ frame, legal }) => {
    const { state } = moments[frame];
    const found = reviewer.review(
      state,
      legal,
      moveWithText(rules, state, legal, String(moments[frame + 1].move)) as number,
    );
    return found === null ? [] : [{ frame, ...found }];
  });
  return mistakes
    .sort((a, b) => b.betterChance - b.chance - (a.betterChance - a.chance))
    .slice(0, MOST_MISTAKES)
    .sort((a, b) => a.frame - b.frame);
}
