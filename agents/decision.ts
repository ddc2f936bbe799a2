import { Random } from '../engine/core/random.js';
import type { Rules, Struct } from '../engine/core/rules.js';
import type { Decision } from './agent.js';

/** Notes where a game's sampler puts fresh generators, which is where its layout keeps them. */
class GeneratorFinder extends Random {
  readonly offsets: number[] = [];

  constructor(private readonly sample: Struct) {
    super('generator offsets');
  }

  override fillGenerator(struct: Int32Array, at: number): void {
    super.fillGenerator(struct, at);
    // The game may be writing through a view that begins part of the way into the sample.
    const bytesIn = struct.buffer === this.sample.buffer ? struct.byteOffset - this.sample.byteOffset : 0;
    this.offsets.push(bytesIn / struct.BYTES_PER_ELEMENT + at);
  }
}

/** Copies states with every card left where it is, but with other dice and shuffles to come. */
export class GeneratorRefresher {
  #offsets: readonly number[] | undefined;

  constructor(private readonly rules: Rules) {}

  /** A player must be to move in `state`. */
  copy(state: Struct, random: Random, into: Struct): void {
    if (this.rules.reseed !== undefined) {
      this.rules.reseed(state, random, into);
      return;
    }
    if (this.#offsets === undefined) {
      const finder = new GeneratorFinder(into);
      this.rules.sample(state, this.rules.actor(state), finder, into);
      this.#offsets = finder.offsets;
    }
    this.rules.flush?.(state);
    into.set(state);
    for (const at of this.#offsets) random.fillGenerator(into, at);
  }
}

/**
 * A `Decision` over the true state, which the agent cannot reach. Make one per agent and `pose` it at each turn:
 *
 *     const count = decision.pose(state);
 *     const move = count === 1 ? decision.moves[0] : agent.choose(decision);
 */
export class GuardedDecision implements Decision {
  readonly moves: Int32Array;
  readonly random: Random;
  readonly #rules: Rules;
  readonly #seesEverything: boolean;
  readonly #generators: GeneratorRefresher;
  #state: Struct;
  #player: number = 0;
  #moveCount: number = 0;

  /** `random` is the agent's own stream, which the caller reseeds for each game. */
  constructor(rules: Rules, random: Random, seesEverything: boolean = false) {
    this.moves = new Int32Array(rules.maxMoves);
    this.random = random;
    this.#rules = rules;
    this.#seesEverything = seesEverything;
    this.#generators = new GeneratorRefresher(rules);
    this.#state = new Int32Array(rules.size);
  }

  get player(): number {
    return this.#player;
  }

  get moveCount(): number {
    return this.#moveCount;
  }

  /** Turns to the player who is to move in `state`, which is not copied, and returns how many moves are legal. */
  pose(state: Struct): number {
    this.poseListed(state, this.#rules.actor(state), this.#rules.legalMoves(state, this.moves));
    return this.#moveCount;
  }

  /** The same, for a caller that has already written the legal moves to `moves`. */
  poseListed(state: Struct, player: number, moveCount: number): void {
    this.#state = state;
    this.#player = player;
    this.#moveCount = moveCount;
  }

  moveText(move: number): string {
    return this.#rules.moveText(this.#state, move);
  }

  view(): unknown {
    return this.#rules.view(this.#state, this.#player);
  }

  sample(into: Struct): void {
    // Even an oracle gets fresh generators: it knows where every card is, but not the dice and shuffles to come.
    if (this.#seesEverything) this.#generators.copy(this.#state, this.random, into);
    else this.#rules.sample(this.#state, this.#player, this.random, into);
  }
}
