import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Agent, AgentDefinition, Decision, WeighedMove } from '../agent.js';
import { type Equilibrium, findEquilibrium } from './equilibrium.js';
import { EquilibriumAgent } from './equilibrium-agent.js';
import { ABSENT } from './positions.js';
import { MOST_STATES, openingOf, Solution } from './solution.js';

/** Seats and entrants that play one configured game share its solution. */
const solutions = new WeakMap<Rules, Solution>();
const equilibria = new WeakMap<Rules, Equilibrium>();

class OptimalAgent implements Agent {
  private readonly state: Struct;
  private readonly moves: Int32Array;
  private moveCount = 0;
  private node = ABSENT;

  constructor(
    private readonly rules: Rules,
    private solution: Solution,
    private readonly maxStates: number | undefined,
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

  probabilities(decision: Decision): number[] {
    const best = this.choose(decision);
    return Array.from(decision.moves.subarray(0, decision.moveCount), (move) => Number(move === best));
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
  summary: 'Solves the game and plays the best move, or with hidden information an equilibrium. For small games.',
  options: {
    maxStates: {
      type: 'integer',
      min: 1,
      max: MOST_STATES,
      summary: 'States past which the game is refused (default: as for solve)',
    },
  },
  create: ({ rules, options }) => {
    const maxStates = options.maxStates as number | undefined;
    if (rules.hiddenInformation) {
      const equilibrium = equilibria.get(rules) ?? findEquilibrium(rules, { maxStates });
      equilibria.set(rules, equilibrium);
      return new EquilibriumAgent(equilibrium);
    }
    const solution = solutions.get(rules) ?? new Solution(rules, [openingOf(rules)], { maxStates });
    solutions.set(rules, solution);
    return new OptimalAgent(rules, solution, maxStates);
  },
};
