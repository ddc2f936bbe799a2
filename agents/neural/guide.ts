import { advance, settleChance } from '../../engine/core/chance.js';
import { scoreEnding } from '../../engine/core/outcome.js';
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { indexOfMost } from '../logits.js';
import type { Guide } from '../search/halving.js';
import type { Features } from './features.js';
import { type Model, shapeOf } from './model.js';
import { Network } from './network.js';

/** Choices after which an unfinished action is valued as it stands, in case the policy is going round in a loop. */
const MOST_FINISHING_CHOICES = 40;

/** Each has its own WebAssembly memory, of which a process can have only so many. */
const networks: WeakMap<Model, Network> = new WeakMap();

/** A network as the priors and the leaf values of a search. */
export class NetworkGuide implements Guide {
  private readonly network: Network;
  private readonly position: Float32Array;
  private readonly moves: Int32Array;
  private readonly priors: Float64Array;
  private readonly fromViewer: Float64Array;
  private moveRows: Float32Array = new Float32Array(0);
  private searcher: number = 0;

  /** A leaf is valued after `depth` more choices by the policy, and then at the end of the action in hand. */
  constructor(
    private readonly rules: Rules,
    readonly features: Features,
    model: Model,
    private readonly depth: number = 0,
  ) {
    this.network = networks.get(model) ?? new Network(shapeOf(model), model.weights);
    networks.set(model, this.network);
    this.position = new Float32Array(features.layout.positionSize);
    this.moves = new Int32Array(rules.maxMoves);
    this.priors = new Float64Array(rules.maxMoves);
    this.fromViewer = new Float64Array(rules.players);
  }

  startSearch(player: number): void {
    this.searcher = player;
  }

  weigh(state: Struct, moves: Int32Array, count: number, priors: Float64Array): void {
    const length = count * this.features.layout.moveSize;
    if (this.moveRows.length < length) this.moveRows = new Float32Array(2 * length);
    this.read(state, this.rules.actor(state));
    this.features.moves(state, moves, count, this.moveRows.fill(0, 0, length));
    this.network.priors(this.moveRows, count, priors);
  }

  /** The network learns only from choices, so dice and forced moves are played out first. */
  evaluate(state: Struct, _random: Random, values: Float64Array): void {
    const { rules, features, moves, depth } = this;
    for (let made = 0, mover = settleChance(rules, state); mover !== GAME_OVER; mover = settleChance(rules, state)) {
      const count = rules.legalMoves(state, moves);
      if (
        count > 1 &&
        made >= depth &&
        (features.isSettled?.(state) !== false || made >= depth + MOST_FINISHING_CHOICES)
      ) {
        this.value(state, features.anyViewer ? this.searcher : mover, values);
        return;
      }
      if (count > 1) made++;
      advance(rules, state, count === 1 ? moves[0] : this.likeliest(state, count));
    }
    scoreEnding(rules, state, values);
  }

  /** Writes each seat's expected score, as `viewer` would judge it. */
  private value(state: Struct, viewer: number, values: Float64Array): void {
    this.read(state, viewer);
    this.lastValues(viewer, values);
  }

  /** The same for the position that was last weighed or valued, which is not read again. */
  lastValues(viewer: number, values: Float64Array): void {
    const { players } = this.rules;
    this.network.values(this.fromViewer);
    for (let after = 0; after < players; after++) values[(viewer + after) % players] = this.fromViewer[after];
  }

  private likeliest(state: Struct, count: number): number {
    const { moves, priors } = this;
    this.weigh(state, moves, count, priors);
    return moves[indexOfMost(priors, count)];
  }

  private read(state: Struct, viewer: number): void {
    this.features.position(state, viewer, this.position.fill(0));
    this.network.read(this.position);
  }
}
