import type { Agent } from '../../agents/agent.js';
import { GuardedDecision } from '../../agents/decision.js';
import { createAgent } from '../../agents/registry.js';
import { type Origin, originOf } from '../../agents/uses.js';
import type { PlannedAgent } from '../../datasets/runs/plan.js';
import { Random } from '../../engine/core/random.js';
import type { Rules } from '../../engine/core/rules.js';
import { withScriptedMove } from './scripted.js';

/** In place of a seat's index. */
export const NOBODY = -1;

/** Reading the clock costs as much as a quick agent's move, so such an agent is timed on one move in this many. */
const QUICK_STRIDE = 251;
const QUICK_MS = 0.002;
/** Moves timed before an agent may be judged quick. */
const TRIAL_MOVES = 256;

/** An agent at a table, with its effort in the current game. */
export class Seat {
  readonly decision: GuardedDecision;
  /** Whether the agent is a user's module, or is built round one. */
  readonly isGuest: boolean;
  /** Whether a fault in the agent forfeits the game. In a built-in agent, it is Kessel's fault and the game fails. */
  readonly canForfeit: boolean;
  /** Whether the agent is built in, and searches or has options that set how long it may think. */
  readonly hasBudget: boolean;
  /** Moves for which there was more than one option. */
  choices: number = 0;
  simulations: number = 0;
  ms: number = 0;
  /** The agent can write to `decision.moves`, so its answer is checked against a copy. */
  private readonly legal: Int32Array;
  private stride: number = 1;
  private untimed: number = 0;
  private timedMoves: number = 0;
  private timedMs: number = 0;

  constructor(
    readonly agent: Agent,
    planned: Pick<PlannedAgent, 'options' | 'seesEverything'>,
    rules: Rules,
    origin: Origin,
  ) {
    this.decision = new GuardedDecision(rules, new Random(''), planned.seesEverything);
    this.isGuest = origin === 'module';
    this.canForfeit = origin !== 'built-in';
    this.hasBudget = !this.isGuest && (agent.simulations !== undefined || Object.keys(planned.options).length > 0);
    this.legal = new Int32Array(rules.maxMoves);
  }

  /** Takes the agent's stream for a new game from the deal's. */
  reset(streams: Random): void {
    this.decision.random.reseedFrom(streams);
    this.choices = 0;
    this.simulations = 0;
    this.ms = 0;
  }

  /** The agent's move in the position last posed. */
  choose(): number {
    const move = this.beginChoice() ? this.chooseTimed() : this.agent.choose(this.decision);
    this.addSimulations(this.agent.simulations);
    return move;
  }

  /** Counts a choice, and says whether it is one to time. */
  beginChoice(): boolean {
    this.choices++;
    return this.untimed-- <= 0;
  }

  addSimulations(simulations: number | undefined): void {
    if (simulations !== undefined && simulations > 0) this.simulations += simulations;
  }

  /** Also checks that the move is legal. */
  chooseTimed(): number {
    const { decision, legal } = this;
    const count = decision.moveCount;
    for (let index = 0; index < count; index++) legal[index] = decision.moves[index];
    const began = performance.now();
    const move = this.agent.choose(decision);
    const elapsed = performance.now() - began;
    this.ms += elapsed * this.stride;
    this.timedMs += elapsed;
    const isQuick = ++this.timedMoves >= TRIAL_MOVES && this.timedMs < QUICK_MS * this.timedMoves;
    this.stride = isQuick && !this.canForfeit ? QUICK_STRIDE : 1;
    this.untimed = this.stride - 1;
    for (let index = 0; index < count; index++) if (legal[index] === move) return move;
    throw new Error(describeIllegal(move, legal.subarray(0, count)));
  }
}

export async function createSeat(planned: PlannedAgent, rules: Rules): Promise<Seat> {
  const own = await createAgent(planned, rules);
  const agent = planned.scriptedMove === undefined ? own : withScriptedMove(own, planned.scriptedMove);
  return new Seat(agent, planned, rules, await originOf(planned));
}

export function describeIllegal(move: unknown, legal: Int32Array): string {
  if (move instanceof Promise) {
    move.catch(() => {});
    return 'choose() gave a promise, but must give its move at once';
  }
  const shown = typeof move === 'string' ? JSON.stringify(move.slice(0, 80)) : String(move);
  return `choose() gave ${shown}, which is not among the legal moves ${legal.subarray(0, 20).join(', ')}`;
}
