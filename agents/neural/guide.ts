import { advance, settleChance } from '../../engine/core/chance.js';
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { LeafEvaluator } from '../search/leaf.js';
import type { Priors } from '../search/puct.js';
import type { Features } from './features.js';
import { type Model, shapeOf } from './model.js';
import { Network } from './network.js';

/** A network as two parts of a search: its priors and its leaf. */
export class NetworkGuide implements Priors, LeafEvaluator {
  private readonly network: Network;
  private readonly position: Float32Array;
  private readonly moves: Int32Array;
  private readonly fromMover: Float64Array;
  private moveRows: Float32Array = new Float32Array(0);

  constructor(
    private readonly rules: Rules,
    private readonly features: Features,
    model: Model,
  ) {
    this.network = new Network(shapeOf(model), model.weights);
    this.position = new Float32Array(features.layout.positionSize);
    this.moves = new Int32Array(rules.maxMoves);
    this.fromMover = new Float64Array(rules.players);
  }

  weigh(state: Struct, moves: Int32Array, count: number, priors: Float64Array): void {
    const length = count * this.features.layout.moveSize;
    if (this.moveRows.length < length) this.moveRows = new Float32Array(2 * length);
    this.read(state);
    this.features.moves(state, moves, count, this.moveRows.fill(0, 0, length));
    this.network.priors(this.moveRows, count, priors);
  }

  /** The network learns only from choices, so dice and forced moves are played out first. */
  evaluate(state: Struct, _random: Random, values: Float64Array): void {
    const { rules, moves, fromMover } = this;
    let mover = settleChance(rules, state);
    while (mover !== GAME_OVER && rules.legalMoves(state, moves) === 1) {
      advance(rules, state, moves[0]);
      mover = settleChance(rules, state);
    }
    if (mover === GAME_OVER) {
      rules.scores(state, values);
      return;
    }
    this.read(state);
    this.network.values(fromMover);
    for (let after = 0; after < rules.players; after++) values[(mover + after) % rules.players] = fromMover[after];
  }

  private read(state: Struct): void {
    this.features.position(state, this.position.fill(0));
    this.network.read(this.position);
  }
}
