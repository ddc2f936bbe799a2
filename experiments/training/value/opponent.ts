/** An agent that does not learn, in one seat of a training's games. */
import type { ResolvedAgent } from '../../../agents/agent.js';
import { CapacityError, InputError } from '../../../engine/core/errors.js';
import type { Rules, Struct } from '../../../engine/core/rules.js';
import { describeFault } from '../../../workers/play/game-play.js';
import { createSeat, type Seat } from '../../../workers/play/seat.js';
import { withTimeLimit } from '../../../workers/play/watchdog.js';
import { DEFAULT_MOVE_TIMEOUT } from '../../run/options.js';

export class FixedOpponent {
  player: number = -1;
  private seed: string = '';

  private constructor(
    private readonly rules: Rules,
    private readonly seat: Seat,
    private readonly moveTimeout: number,
  ) {}

  static async create(agent: ResolvedAgent, rules: Rules, moveTimeout = DEFAULT_MOVE_TIMEOUT): Promise<FixedOpponent> {
    return new FixedOpponent(rules, await createSeat(agent, rules), moveTimeout);
  }

  /** It takes each seat in turn. */
  startGame(seed: string): void {
    this.player = (this.player + 1) % this.rules.players;
    this.seed = seed;
    this.seat.decision.random.reseed(`${seed}/opponent`);
    this.guarded(() => this.seat.agent.startGame?.(this.player));
  }

  choose(state: Struct): number {
    this.rules.flush?.(state);
    this.seat.decision.pose(state);
    return this.guarded(() => this.seat.choose());
  }

  close(): void {
    this.seat.agent.close?.();
  }

  /** A fault stops the training, which would otherwise learn from it unseen. */
  private guarded<Result>(work: () => Result): Result {
    try {
      return this.seat.isGuest ? withTimeLimit(this.moveTimeout * 1000, work) : work();
    } catch (cause) {
      if (!this.seat.canForfeit || cause instanceof CapacityError) throw cause;
      const fault = describeFault(cause, this.moveTimeout);
      throw new InputError(`In the deal "${this.seed}", p${this.player + 1}'s agent failed: ${fault}`, { cause });
    }
  }
}
