/** One game between a person and agents, whose moves can be taken back. */
import { positionHash } from '../../../datasets/runs/position-hash.js';
import { settleChance } from '../../../engine/core/chance.js';
import { GAME_OVER, type GameEvent, type Rules, type Struct } from '../../../engine/core/rules.js';
import type { Seat } from '../../../workers/play/seat.js';
import { askedFor, withAsked } from '../../run/asked.js';

export interface MadeMove {
  readonly player: number;
  readonly text: string;
  readonly legal: number;
  readonly simulations: number;
  readonly ms: number;
  /** Of the position in which it was made. */
  readonly hash: number;
}

/** The game as it stood at one of the person's choices. */
interface Checkpoint {
  readonly state: Struct;
  readonly made: number;
  /** The agents' streams, so that the log is that of a game in which nothing was taken back. */
  readonly streams: readonly (Int32Array | undefined)[];
}

export class Sitting {
  readonly state: Struct;
  readonly made: MadeMove[] = [];
  private readonly checkpoints: Checkpoint[] = [];
  private readonly buffer: Int32Array;

  /** The person's seat is the one that is null. `tell` hears all that they may know of what happens. */
  constructor(
    readonly rules: Rules,
    private readonly seats: readonly (Seat | null)[],
    private readonly tell: (line: string) => void,
  ) {
    this.state = new Int32Array(rules.size);
    this.buffer = new Int32Array(rules.maxMoves);
  }

  get person(): number {
    return this.seats.indexOf(null);
  }

  get actor(): number {
    return this.rules.actor(this.state);
  }

  readonly observe = ({ player, text, publicText = text }: GameEvent): void => {
    this.tell(`  ${player === this.person ? text : publicText}`);
  };

  legalMoves(): number[] {
    return [...this.buffer.subarray(0, this.rules.legalMoves(this.state, this.buffer))];
  }

  /** Plays on to the person's next choice, and gives false if the game ends first. */
  playOn(): boolean {
    while (settleChance(this.rules, this.state, this.observe) !== GAME_OVER) {
      const [legal, seat] = [this.legalMoves(), this.seats[this.actor]];
      if (legal.length === 1) this.make(legal[0]);
      else if (seat === null) return true;
      else {
        const { simulations, ms } = seat;
        seat.decision.pose(this.state);
        this.make(seat.choose(), seat.simulations - simulations, seat.ms - ms);
      }
    }
    return false;
  }

  choose(move: number): void {
    const streams = this.seats.map((seat) => seat?.decision.random.save());
    this.checkpoints.push({ state: this.state.slice(), made: this.made.length, streams });
    this.make(move);
  }

  /** Goes back to the person's last choice, and gives false if they have made none. */
  undo(): boolean {
    const checkpoint = this.checkpoints.pop();
    if (checkpoint === undefined) return false;
    this.state.set(checkpoint.state);
    this.made.length = checkpoint.made;
    for (const [player, seat] of this.seats.entries())
      seat?.decision.random.restore(checkpoint.streams[player] as Int32Array);
    return true;
  }

  private make(move: number, simulations: number = 0, ms: number = 0): void {
    const { rules, state, actor: player, person } = this;
    const text = rules.moveText(state, move);
    const isSeen = player === person || (rules.seenMove?.(state, move, person) ?? move) === move;
    // Another's question could name a card that they go on to keep hidden.
    const asked = player === person ? askedFor(text, rules, state, person) : undefined;
    const shown = isSeen ? withAsked(text, asked) : 'a secret move';
    this.tell(`p${player + 1}${player === person ? ' (you)' : ''}: ${shown}`);
    this.made.push({ player, text, legal: this.legalMoves().length, simulations, ms, hash: positionHash(state) });
    rules.step(state, move, this.observe);
  }
}
