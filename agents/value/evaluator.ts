import type { Struct } from '../../engine/core/rules.js';
import type { InputList, SparseInputs } from './inputs.js';
import type { ValueModel } from './model.js';
import type { TableWeights, ValueNetwork } from './network.js';

/** A model at one table. Several tables share its network. */
export class Evaluator {
  private readonly network: ValueNetwork;
  private readonly weights: TableWeights;

  constructor(
    readonly inputs: SparseInputs,
    model: ValueModel,
  ) {
    this.network = model.network;
    this.weights = model.weightsFor(inputs.groups());
  }

  /** The inputs of the position that was valued last. */
  get list(): InputList {
    return this.network.list;
  }

  /** The viewer's expected score, in a position that is not over. */
  value(state: Struct, viewer: number): number {
    const { network } = this;
    network.load(this.weights);
    const { list } = network;
    list.count = 0;
    this.inputs.write(state, viewer, list);
    return network.evaluate();
  }
}
