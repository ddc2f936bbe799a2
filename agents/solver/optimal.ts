import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Agent, AgentDefinition, Decision, WeighedMove } from '../agent.js';
import { ABSENT } from './positions.js';
import { DEFAULT_MAX_STATES, MOST_STATES, openingOf, Solution } from './solution.js';

/** Seats and entrants that play one configured game share its solution. */
const solutions = new WeakMap<Rules, Solution>();

class OptimalAgent implements Agent {
  private readonly state: Struct;
  private readonly moves: Int32Array;
  private moveCount = 0;
  private node = ABSENT;

  constructor(
    private readonly rules: Rules,
    private solution: Solution,
    private readonly maxStates: number,
  ) {
    this.state = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
  }

  choose(decision: Decision): number {
    decision.sample(this.state);
    this.node = this.solution.nodeOf(this.state);
    if (this.node === ABSENT) {
      // A position from a file need not be reachable from the opening.
      this.solution = new Solution(this.rules, [this.state], { maxStates: this.maxStates });
      this.node = this.solution.nodeOf(this.state);
    }
    this.moveCount = this.rules.legalMoves(this.state, this.moves);
    return this.moves[this.solution.bestMove(this.node)];
  }

  weighed(): WeighedMove[] {
    const { solution, node } = this;
    const weighed = Array.from(this.moves.subarray(0, this.moveCount), (move, index) => ({
      move,
      visits: 0,
      value: solution.moveValue(node, index),
    }));
    const best = weighed.splice(solution.bestMove(node), 1);
    return [...best, ...weighed.sort((a, b) => b.value - a.value)];
  }
}

export const optimal: AgentDefinition = {
  name: 'optimal',
  summary: 'Solves the game exactly and plays the best move. For small games with no hidden information.',
  options: {
    maxStates: {
      type: 'integer',
      default: DEFAULT_MAX_STATES,
      min: 1,
      max: MOST_STATES,
      summary: 'States past which the game is refused',
    },
  },
  create: ({ rules, options }) => {
    const maxStates = Number(options.maxStates);
    const solution = solutions.get(rules) ?? new Solution(rules, [openingOf(rules)], { maxStates });
    solutions.set(rules, solution);
    return new OptimalAgent(rules, solution, maxStates);
  },
};
