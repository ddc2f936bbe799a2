/** An agent that does not learn, in one seat of a training's games. */
import type { ResolvedAgent } from '../../../agents/agent.js';
import { CapacityError, InputError } from '../../../engine/core/errors.js';
import type { Rules, Struct } from '../../../engine/core/rules.js';
import { describeFault } from '../../../workers/play/game-play.js';
import { createSeat, type Seat } from '../../../workers/play/seat.js';
import { SLICE_MS, withTimeLimit } from '../../../workers/play/watchdog.js';
import { DEFAULT_MOVE_TIMEOUT } from '../../run/options.js';

export class FixedOpponent {
  player: number = -1;
  private isThinking: boolean = false;

  private constructor(
    private readonly rules: Rules,
    private readonly seat: Seat,
    private readonly moveTimeout: number,
  ) {}

  static async create(agent: ResolvedAgent, rules: Rules, moveTimeout = DEFAULT_MOVE_TIMEOUT): Promise<FixedOpponent> {
    return new FixedOpponent(rules, await createSeat(agent, rules), moveTimeout);
  }

  /** Takes the next seat, and calls `playMove` until that gives false. A fault stops the training, which would learn from it. */
  playGame(seed: string, playMove: () => boolean): void {
    const { seat, moveTimeout } = this;
    this.player = (this.player + 1) % this.rules.players;
    seat.decision.random.reseed(`${seed}/opponent`);
    let step = (): boolean => {
      this.isThinking = true;
      seat.agent.startGame?.(this.player);
      this.isThinking = false;
      step = playMove;
      return true;
    };
    const playSlice = (): boolean => {
      for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline; ) if (!step()) return false;
      return true;
    };
    try {
      while (seat.isGuest ? withTimeLimit(moveTimeout * 1000 + SLICE_MS, playSlice) : playSlice());
    } catch (cause) {
      if (!this.isThinking || !seat.canForfeit || cause instanceof CapacityError) throw cause;
      const fault = describeFault(cause, moveTimeout);
      throw new InputError(`In the deal "${seed}", p${this.player + 1}'s agent failed: ${fault}`, { cause });
    }
  }

  choose(state: Struct): number {
    this.rules.flush?.(state);
    this.seat.decision.pose(state);
    this.isThinking = true;
    const move = this.seat.choose();
    this.isThinking = false;
    return move;
  }

  close(): void {
    this.seat.agent.close?.();
  }
}
