import type { GameStatus } from '../../datasets/runs/columns.js';
import { positionHash } from '../../datasets/runs/position-hash.js';
import { settleChance } from '../../engine/core/chance.js';
import { CapacityError } from '../../engine/core/errors.js';
import { scoreBreakdown, scoreEnding } from '../../engine/core/outcome.js';
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { playToEnd, type QuickLoop } from './quick-loop.js';
import type { DecisionLog } from './rows.js';
import { NOBODY, type Seat } from './seat.js';
import { isTimeout, SLICE_MS, withTimeLimit } from './watchdog.js';

/** Built-in games have a length cap. A user's game that has none fails here instead of running for ever. */
const MOST_GUEST_DECISIONS = 1_000_000;
const MOST_ERROR_LENGTH = 500;

/** Stops a game early. Its status is then `unfinished`, and its scores are estimates. */
export interface Cutoff {
  /** Each player's expected score, or null where the game should go on. */
  scoresAt(state: Struct): ArrayLike<number> | null;
}

/** Plays games for one seating, and holds the result of the last. */
export class GamePlay {
  readonly state: Struct;
  readonly scores: Float64Array;
  readonly facts: Int32Array;
  status: GameStatus = 'finished';
  decisions: number = 0;
  error: string | null = null;
  /** What was thrown, when there is an `error`. */
  cause: unknown;
  /** Of the last position. It is 0 after a breakdown, and after the quick loop, which leaves unused words as they fall. */
  lastHash: number = 0;
  /** The seat whose agent is running, which after a forfeit is the one at fault. */
  thinking: number = NOBODY;
  /** Whether the game or an agent is a user's module. */
  readonly hasGuests: boolean;
  cutoff: Cutoff | null = null;
  private readonly hasListeners: boolean;

  constructor(
    readonly rules: Rules,
    readonly seats: readonly Seat[],
    private readonly isGuestGame: boolean,
    private readonly moveTimeout: number,
    private readonly quickLoop: QuickLoop = playToEnd,
  ) {
    this.state = new Int32Array(rules.size);
    this.scores = new Float64Array(rules.players);
    this.facts = new Int32Array(rules.factNames?.length ?? 0);
    this.hasGuests = isGuestGame || seats.some((seat) => seat.isGuest);
    this.hasListeners = seats.some((seat) => seat.agent.endGame !== undefined);
  }

  /** Never throws: a fault ends the game as failed or forfeited. The agents' streams are drawn from `streams`. */
  play(open: (rules: Rules, state: Struct) => void, streams: Random, log: DecisionLog | null): void {
    this.decisions = 0;
    this.error = null;
    this.lastHash = 0;
    this.thinking = NOBODY;
    for (const seat of this.seats) seat.reset(streams);
    try {
      if (this.hasGuests) this.playGuarded(open, log);
      else {
        this.begin(open);
        if (log === null && this.cutoff === null) this.quickLoop(this);
        else while (this.playMove(log));
      }
      this.score();
      if (this.hasGuests || log !== null) this.lastHash = positionHash(this.state);
    } catch (error) {
      this.blame(error);
    }
    if (this.hasListeners) this.tellScores();
  }

  /** A fault here forfeits the game like any other, unless it has already broken down. */
  private tellScores(): void {
    for (const [player, { agent, isGuest }] of this.seats.entries()) {
      if (agent.endGame === undefined) continue;
      const tell = (): void => agent.endGame?.(player, Array.from(this.scores));
      try {
        if (isGuest) withTimeLimit(this.moveTimeout * 1000, tell);
        else tell();
      } catch (error) {
        if (this.error !== null) continue;
        this.thinking = player;
        this.lastHash = 0;
        this.blame(error);
      }
    }
  }

  private begin(open: (rules: Rules, state: Struct) => void): void {
    open(this.rules, this.state);
    for (let player = 0; player < this.seats.length; player++) {
      this.thinking = player;
      this.seats[player].agent.startGame?.(player);
    }
    this.thinking = NOBODY;
  }

  /** Makes one player's move, or says that the game is over or cut off. */
  private playMove(log: DecisionLog | null): boolean {
    const { rules, state } = this;
    const actor = settleChance(rules, state);
    if (actor === GAME_OVER || this.cutoff?.scoresAt(state)) return false;
    const seat = this.seats[actor];
    if (seat === undefined) throw new Error(`actor() gave ${actor}, which is not a player`);
    const count = seat.decision.pose(state);
    if (!(count >= 1 && count <= rules.maxMoves)) throw new Error(`legalMoves() gave ${count}, not 1 to maxMoves`);
    const before = seat.simulations;
    const move = count === 1 ? seat.decision.moves[0] : this.ask(actor);
    log?.add(this.decisions, actor, rules.moveText(state, move), count, seat.simulations - before, positionHash(state));
    rules.step(state, move);
    if (++this.decisions > MOST_GUEST_DECISIONS && this.isGuestGame) {
      throw new Error(`the game has not ended after ${MOST_GUEST_DECISIONS} moves, so it needs a length cap`);
    }
    return true;
  }

  private ask(actor: number): number {
    this.thinking = actor;
    const move = this.seats[actor].choose();
    this.thinking = NOBODY;
    return move;
  }

  private playGuarded(open: (rules: Rules, state: Struct) => void, log: DecisionLog | null): void {
    // A built-in agent that searches may take as long as its budget allows.
    const isSearchToMove = (): boolean => this.seats[settleChance(this.rules, this.state)]?.hasBudget === true;
    let begun = false;
    const playSlice = (): boolean => {
      const deadline = performance.now() + SLICE_MS;
      if (!begun) this.begin(open);
      begun = true;
      while (!isSearchToMove() && performance.now() < deadline) if (!this.playMove(log)) return false;
      return true;
    };
    while (withTimeLimit(this.moveTimeout * 1000 + SLICE_MS, playSlice)) {
      while (isSearchToMove()) if (!this.playMove(log)) return;
    }
  }

  private score(): void {
    const { rules, state, scores } = this;
    const estimates = this.cutoff !== null && rules.actor(state) !== GAME_OVER ? this.cutoff.scoresAt(state) : null;
    if (estimates !== null) scores.set(estimates);
    this.status = estimates === null ? scoreEnding(rules, state, scores) : 'unfinished';
    for (let seat = 0; seat < scores.length; seat++) {
      if (!(scores[seat] >= 0 && scores[seat] <= 1)) throw new Error(`scores() gave ${scores[seat]}, not 0 to 1`);
    }
    this.facts.fill(0);
    rules.facts?.(state, this.facts);
  }

  private blame(thrown: unknown): void {
    const { thinking, scores } = this;
    const reason = describeFault(thrown, this.moveTimeout);
    // A full table is the engine's fault, even when an agent's search meets it.
    const isForfeit = this.seats[thinking]?.canForfeit && !(thrown instanceof CapacityError);
    this.cause = thrown;
    this.error = reason.slice(0, MOST_ERROR_LENGTH);
    this.facts.fill(0);
    this.status = scoreBreakdown(scores, isForfeit ? thinking : undefined);
  }
}

export function describeFault(thrown: unknown, moveTimeout: number): string {
  if (isTimeout(thrown)) return `no move after ${moveTimeout} seconds`;
  if (!(thrown instanceof Error)) return String(thrown);
  return thrown.name === 'Error' ? thrown.message : String(thrown);
}
