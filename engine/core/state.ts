import { settleChance } from './chance.js';
import { InputError } from './errors.js';
import { didYouMean } from './nearest.js';
import { Random } from './random.js';
import { GAME_OVER, moveWithText, type Observer, type Rules, type Struct, safeRules } from './rules.js';

/** An immutable position in which a player is to move, or the game is over. Dice are rolled as they come up. */
export class State {
  readonly #rules: Rules;
  readonly #struct: Struct;

  /** Takes over `struct`, which the caller must not touch again. */
  constructor(rules: Rules, struct: Struct, observer?: Observer) {
    this.#rules = safeRules(rules);
    settleChance(this.#rules, struct, observer);
    this.#struct = struct;
    Object.freeze(this);
  }

  /** @internal */
  get rules(): Rules {
    return this.#rules;
  }

  get isOver(): boolean {
    return this.#rules.actor(this.#struct) === GAME_OVER;
  }

  /** Whether the game was stopped by the length cap. */
  get isUnfinished(): boolean {
    return this.isOver && this.#rules.unfinished(this.#struct);
  }

  /** The player to move, from 0, or null once the game is over. */
  get player(): number | null {
    return this.isOver ? null : this.#rules.actor(this.#struct);
  }

  legalMoves(): number[] {
    if (this.isOver) return [];
    const moves = new Int32Array(this.#rules.maxMoves);
    return Array.from(moves.subarray(0, this.#rules.legalMoves(this.#struct, moves)));
  }

  moveText(move: number): string {
    return this.#rules.moveText(this.#struct, this.#checked(move));
  }

  /** The legal move that has this text, or had it when it was stored. */
  parseMove(text: string): number {
    return this.#checked(text);
  }

  /** The position after a move, given as a number or as its text. This state is unchanged. */
  apply(move: number | string, observer?: Observer): State {
    const next = this.toStruct();
    this.#rules.step(next, this.#checked(move), observer);
    return new State(this.#rules, next, observer);
  }

  /** Each player's score from 0 to 1, or null until the game is over. */
  scores(): number[] | null {
    if (!this.isOver) return null;
    const scores = new Float64Array(this.#rules.players);
    this.#rules.scores(this.#struct, scores);
    return Array.from(scores);
  }

  view(player: number): unknown {
    const { players } = this.#rules;
    if (!Number.isInteger(player) || player < 0 || player >= players) {
      throw new InputError(`There is no player ${player}. Players count from 0 to ${players - 1}.`);
    }
    return this.#rules.view(this.#struct, player);
  }

  /** A random full state that the player to move cannot tell from this one. */
  sample(seed: string): State {
    if (this.player === null) return this;
    const struct = new Int32Array(this.#rules.size);
    this.#rules.sample(this.#struct, this.player, new Random(seed), struct);
    return new State(this.#rules, struct);
  }

  /** A copy of the struct, for the in-place path. */
  toStruct(): Struct {
    return this.#struct.slice();
  }

  #checked(move: number | string): number {
    if (this.isOver) throw new InputError('The game is over, so no move is legal.');
    const moves = this.legalMoves();
    if (typeof move === 'number' && moves.includes(move)) return move;
    const meant = typeof move === 'string' ? moveWithText(this.#rules, this.#struct, moves, move) : undefined;
    if (meant !== undefined) return meant;
    const texts = moves.map((legal) => this.#rules.moveText(this.#struct, legal));
    const hint = typeof move === 'string' ? didYouMean(move, texts) : '';
    throw new InputError(`"${move}" is not a legal move here.${hint} Legal moves: ${texts.join('; ')}.`);
  }
}

/** A configured game, from which any number of deals can be started. */
export class Game {
  readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = safeRules(rules);
  }

  get name(): string {
    return this.rules.name;
  }

  get players(): number {
    return this.rules.players;
  }

  start(seed: string | number, observer?: Observer): State {
    const struct = new Int32Array(this.rules.size);
    this.rules.setUp(struct, String(seed), observer);
    return new State(this.rules, struct, observer);
  }
}
