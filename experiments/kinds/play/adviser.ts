/** Ranks the moves of a position, from what the player to move knows. */

import type { ResolvedAgent } from '../../../agents/agent.js';
import { loadGuesser } from '../../../agents/closed-lists.js';
import { GuardedDecision } from '../../../agents/decision.js';
import type { Guesser } from '../../../agents/knowledge.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { ABSENT } from '../../../agents/solver/positions.js';
import { Solution } from '../../../agents/solver/solution.js';
import { InputError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { CHANCE, type Rules, type Struct } from '../../../engine/core/rules.js';
import { isSolvable } from '../../../engine/core/solvable.js';
import { formatCount, formatInterval, formatScore, formatTable } from '../../run/text.js';
import {
  addBlock,
  type BlockSums,
  emptyBlockSums,
  type Interval,
  studentInterval,
} from '../../statistics/intervals.js';

const DEFAULT_ADVISER = 'ismcts:iterations=500';
/** For a game with a bundled value model. So wide a margin drops no move before it has been rolled out. */
const VALUE_ADVISER = 'value:iterations=240,depth=2,margin=100';
/** Independent searches, whose spread gives the intervals. */
export const SEARCHES = 8;

export interface RankedMove {
  readonly move: string;
  /** The mover's expected score, a shared win counting as its share. Null for a move that was not weighed. */
  readonly chance: number | null;
  /** 95%, over the searches. Null for an exact value. */
  readonly interval: Interval | null;
  readonly visits: number;
  /** For a roll of the dice, in place of a move. */
  readonly probability?: number;
}

export interface Ranking {
  /** Counted from 1, or null when dice are to be rolled. */
  readonly player: number | null;
  readonly exact: boolean;
  /** The spec of the agent that searched, or null for exact values. */
  readonly agent: string | null;
  /** Best first. */
  readonly moves: readonly RankedMove[];
  readonly notices: readonly string[];
}

export class Adviser {
  private solution: Solution | undefined;
  private readonly notices: string[] = [];

  private constructor(
    private readonly rules: Rules,
    private readonly agent: ResolvedAgent,
    private solves: boolean,
    private readonly guesser?: Guesser,
  ) {
    if (agent.seesEverything) this.notices.push(`${agent.label} sees every hidden card, which the player does not.`);
  }

  /** Without an agent's spec, a solo game that the solver can take is solved. */
  static async create(rules: Rules, spec?: string): Promise<Adviser> {
    const solves = spec === undefined && rules.players === 1 && isSolvable(rules);
    const usual = (await loadKnowledge(rules)).valueModel === undefined ? DEFAULT_ADVISER : VALUE_ADVISER;
    const resolved = await resolveAgent(spec ?? usual);
    const guesser = resolved.seesEverything ? undefined : await loadGuesser(rules);
    const trial = await createAgent(resolved, guesser?.rules ?? rules);
    trial.close?.();
    if (trial.weighed !== undefined) return new Adviser(rules, resolved, solves, guesser);
    throw new InputError(`${resolved.label} does not weigh moves. Use a search agent, such as ${usual}.`);
  }

  /** The game must not be over. */
  async rank(state: Struct, seed: string): Promise<Ranking> {
    const actor = this.rules.actor(state);
    const solution = this.solve(state);
    if (solution === undefined && actor === CHANCE) {
      throw new InputError('Dice are to be rolled here, so there is no move to rank. Add the roll to the moves.');
    }
    const moves = solution === undefined ? await this.search(state, seed) : this.exactMoves(solution, state);
    return {
      player: actor === CHANCE ? null : actor + 1,
      exact: solution !== undefined,
      agent: solution === undefined ? this.agent.label : null,
      moves: moves.sort((a, b) => (b.chance ?? -1) - (a.chance ?? -1)),
      notices: [...this.notices, ...(this.guesser?.assumptions() ?? [])],
    };
  }

  private solve(state: Struct): Solution | undefined {
    if (!this.solves) return undefined;
    try {
      if (!this.solution || this.solution.nodeOf(state) === ABSENT)
        this.solution = new Solution(this.rules, [state.slice()]);
      return this.solution;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.solves = false;
      this.notices.push('The position has too many states to solve, so the chances are estimates.');
      return undefined;
    }
  }

  private exactMoves(solution: Solution, state: Struct): RankedMove[] {
    const { rules } = this;
    const [moves, odds] = [new Int32Array(rules.maxMoves), new Float64Array(rules.maxMoves)];
    const isRoll = rules.actor(state) === CHANCE;
    const count = isRoll ? rules.chanceOutcomes?.(state, moves, odds) : rules.legalMoves(state, moves);
    return Array.from(moves.subarray(0, count), (move, at) => ({
      move: rules.moveText(state, move),
      chance: solution.moveValue(solution.nodeOf(state), at),
      interval: null,
      visits: 0,
      ...(isRoll && { probability: odds[at] }),
    }));
  }

  /** With closed lists each search has its own guess at them, and so its own numbers for the moves. */
  private async search(state: Struct, seed: string): Promise<RankedMove[]> {
    const { guesser, agent: resolved } = this;
    const rules = guesser?.rules ?? this.rules;
    const agent = await createAgent(resolved, rules);
    try {
      const decision = new GuardedDecision(rules, new Random(`${seed}/advice`), resolved.seesEverything);
      const tallies = new Map<string, { sums: BlockSums; visits: number }>();
      for (let search = 0; search < SEARCHES; search++) {
        const count = decision.pose(guesser?.guess(state, `${seed}/lists/${search}`) ?? state);
        const texts = new Map(Array.from(decision.moves.subarray(0, count), (move) => [move, decision.moveText(move)]));
        for (const text of texts.values())
          if (!tallies.has(text)) tallies.set(text, { sums: emptyBlockSums(), visits: 0 });
        if (count === 1) break;
        agent.startGame?.(decision.player);
        agent.choose(decision);
        for (const { move, visits, value } of agent.weighed?.() ?? []) {
          const tally = tallies.get(texts.get(move) ?? '');
          if (tally === undefined) continue;
          tally.visits += visits;
          addBlock(tally.sums, value * Math.max(1, visits), Math.max(1, visits));
        }
      }
      return [...tallies].map(([move, { sums, visits }]) => {
        const { blocks, total, games } = sums;
        const chance = blocks === 0 ? null : total / games;
        // A move that was valued but never searched has no spread to measure.
        const interval = blocks < 2 || visits === 0 ? null : studentInterval(sums, 0, 1);
        return { move, chance, interval, visits };
      });
    } finally {
      agent.close?.();
    }
  }
}

export function moveTable({ player, exact, moves }: Ranking): string {
  const rows = moves.map(({ move, chance, interval, visits }) =>
    exact
      ? [move, Number(chance).toFixed(4)]
      : [move, formatScore(chance), interval === null ? '-' : formatInterval(interval), formatCount(visits)],
  );
  const heading = [`Move for p${player}`, 'Win chance', ...(exact ? [] : ['95% interval', 'Visits'])];
  return formatTable([heading, ...rows]);
}

export function describeRanking(ranking: Ranking): string {
  const { player, exact, agent, moves, notices } = ranking;
  if (player === null) {
    const chance = moves.reduce((sum, roll) => sum + Number(roll.probability) * Number(roll.chance), 0);
    const rolls = moves.map((roll) => [roll.move, formatScore(Number(roll.probability)), formatScore(roll.chance)]);
    const table = formatTable([['Roll', 'Probability', 'Win chance'], ...rolls]);
    return [
      `Dice are to be rolled. With best play the exact win chance is ${formatScore(chance)}.`,
      table,
      ...notices,
    ].join('\n');
  }
  const method = exact
    ? 'The chances are exact, with best play afterwards.'
    : `From ${SEARCHES} searches by ${agent}. The intervals cover the luck of the search, not its misjudgements.`;
  return [moveTable(ranking), moves.length === 1 ? 'It is the only legal move.' : method, ...notices].join('\n');
}
