import { settleChance } from '../../../engine/core/chance.js';
import { CapacityError } from '../../../engine/core/errors.js';
import { scoreEnding, unfinishedScore } from '../../../engine/core/outcome.js';
import { GAME_OVER, type Rules, type Struct } from '../../../engine/core/rules.js';
import { NOBODY } from '../../../workers/play/seat.js';
import type { Opponents } from './opponents.js';

/** python/kessel/games.py has these numbers too. */
export const enum Ending {
  None,
  Terminated,
  Truncated,
}

/** Plays one game after another, and stops wherever Python has a choice to make. */
export class Episode {
  readonly state: Struct;
  /** At a choice: whose it is, and the first `moveCount` of `moves`. */
  player: number = NOBODY;
  readonly moves: Int32Array;
  moveCount: number = 0;
  ending: Ending = Ending.None;
  readonly scores: Float64Array;
  deal: string = '';
  /** Python's seat, if there are opponents. */
  private seat: number = NOBODY;

  /** `opponents` is left out if Python plays every seat. */
  constructor(
    private readonly rules: Rules,
    private readonly opponents?: Opponents,
  ) {
    this.state = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
    this.scores = new Float64Array(rules.players);
  }

  start(deal: string, seat: number): void {
    this.deal = deal;
    this.seat = seat;
    this.ending = Ending.None;
    this.rules.setUp(this.state, deal);
    this.opponents?.forEach((opponent, player) => {
      if (player === seat) return;
      opponent?.decision.random.reseed(`${deal}/agents/${player}`);
      opponent?.agent.startGame?.(player);
    });
    this.playOn();
  }

  /** Makes Python's move, if one is given, and then the opponents' moves and the forced ones. */
  playOn(move?: number): void {
    const { rules, state, scores } = this;
    try {
      if (move !== undefined) rules.step(state, move);
      if (this.reachesChoice()) return;
      this.ending = scoreEnding(rules, state, scores) === 'finished' ? Ending.Terminated : Ending.Truncated;
    } catch (error) {
      if (!(error instanceof CapacityError)) throw error;
      // A learner that explores may fill a table, and that must not end its training.
      this.ending = Ending.Truncated;
      scores.fill(unfinishedScore(rules.players));
    }
    this.player = NOBODY;
    this.moveCount = 0;
    this.opponents?.forEach((opponent, player) => {
      if (player !== this.seat) opponent?.agent.endGame?.(player, Array.from(scores));
    });
  }

  private reachesChoice(): boolean {
    const { rules, state } = this;
    for (let actor = settleChance(rules, state); actor !== GAME_OVER; actor = settleChance(rules, state)) {
      const opponent = actor === this.seat ? undefined : this.opponents?.[actor];
      const moves = opponent?.decision.moves ?? this.moves;
      const count = rules.legalMoves(state, moves);
      if (count === 1) rules.step(state, moves[0]);
      else if (opponent !== undefined) {
        opponent.decision.poseListed(state, actor, count);
        rules.step(state, opponent.choose());
      } else {
        this.player = actor;
        this.moveCount = count;
        return true;
      }
    }
    return false;
  }
}
