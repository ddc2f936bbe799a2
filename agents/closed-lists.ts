/**
 * Play with closed lists. The rules of a match are made from every player's true list, and so an agent never gets them.
 * It gets rules for the table as it guesses it to be, and the position is copied there for each decision.
 */
import type { Rules, Struct } from '../engine/core/rules.js';
import type { Agent, Decision, WeighedMove } from './agent.js';
import { GuardedDecision } from './decision.js';
import type { Guesser } from './knowledge.js';
import { loadKnowledge } from './load-knowledge.js';

class GuessingAgent implements Agent {
  private readonly sample: Struct;
  private guessed: GuardedDecision | undefined;
  private trueMoves: ReadonlyMap<string, number> = new Map();
  readonly weighed?: () => WeighedMove[];
  readonly endGame?: Agent['endGame'];

  constructor(
    private readonly agent: Agent,
    private readonly guesser: Guesser,
    size: number,
  ) {
    this.sample = new Int32Array(size);
    this.endGame = agent.endGame?.bind(agent);
    if (agent.weighed === undefined) return;
    this.weighed = () =>
      (agent.weighed?.() ?? []).map((weighed) => ({ ...weighed, move: this.trueMove(weighed.move) }));
  }

  get simulations(): number | undefined {
    return this.agent.simulations;
  }

  startGame(player: number): void {
    this.agent.startGame?.(player);
  }

  choose(decision: Decision): number {
    const { moves, moveCount, random } = decision;
    if (this.guessed?.random !== random) this.guessed = new GuardedDecision(this.guesser.rules, random);
    // The two tables number their moves differently, but word them alike.
    this.trueMoves = new Map(Array.from(moves.subarray(0, moveCount), (move) => [decision.moveText(move), move]));
    decision.sample(this.sample);
    const count = this.guessed.pose(this.guesser.guess(this.sample));
    const legal = Array.from(this.guessed.moves.subarray(0, count));
    const move = this.agent.choose(this.guessed);
    if (!legal.includes(move)) throw new Error(`choose() gave ${String(move)}, which is not among the legal moves`);
    return this.trueMove(move);
  }

  close(): void {
    this.agent.close?.();
  }

  private trueMove(move: number): number {
    const text = (this.guessed as GuardedDecision).moveText(move);
    return this.trueMoves.get(text) ?? this.guesser.substitute(this.sample, text);
  }
}

/** Undefined where lists are open. */
export async function loadGuesser(rules: Rules): Promise<Guesser | undefined> {
  return rules.closedLists && (await loadKnowledge(rules)).guesser?.();
}

/** The agent that `create` makes, kept from the other players' lists if this game closes them. */
export async function withClosedLists(rules: Rules, create: (rules: Rules) => Promise<Agent>): Promise<Agent> {
  const guesser = await loadGuesser(rules);
  return guesser === undefined ? create(rules) : new GuessingAgent(await create(guesser.rules), guesser, rules.size);
}
