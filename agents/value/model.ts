/** A trained value network: a row of bytes for each feature by its name, and the floats of the later layers. */
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { quantise } from './accumulator.js';
import type { InputGroup, InputScheme } from './inputs.js';
import { type TableWeights, ValueNetwork } from './network.js';

/** What a model was trained on. */
export interface ModelHistory {
  /** The rules' name. */
  readonly game: string;
  /** The numbers of players. */
  readonly players: readonly number[];
  readonly scheme: InputScheme;
  readonly games: number;
  /** How many of those games had each occasional group of inputs, such as a card, by its key. */
  readonly met: Readonly<Record<string, number>>;
}

export interface ModelWeights {
  /** The width of a row. */
  readonly hidden: number;
  readonly head: Float32Array;
  readonly features: readonly string[];
  /** A weight is its byte times its row's scale. */
  readonly rows: Int8Array;
  readonly scales: Float32Array;
}

export class ValueModel {
  readonly network: ValueNetwork;
  private readonly rowOf: Map<string, number> = new Map();
  /** By the group's key. A card's rows take about 8 kB. */
  private readonly folded: Map<string, Int16Array> = new Map();

  constructor(
    readonly history: ModelHistory,
    readonly weights: ModelWeights,
  ) {
    this.network = new ValueNetwork(weights.hidden);
    for (const [row, feature] of weights.features.entries()) this.rowOf.set(feature, row);
  }

  weightsFor(groups: readonly InputGroup[]): TableWeights {
    const key = groups.map((group) => group.key).join();
    return {
      key,
      head: this.weights.head,
      rows: groups.map((group) => this.folded.get(group.key) ?? this.fold(group)),
    };
  }

  /** Refuses to play another game, or at a table of another size. */
  checkFits(place: string, rules: Rules, scheme: InputScheme): void {
    const { game, players } = this.history;
    if (game !== String(rules.name)) refuse(place, game, rules.name);
    if (!players.includes(rules.players)) refuse(place, `${players.join(' or ')} players`, String(rules.players));
    this.checkScheme(place, scheme);
  }

  checkScheme(place: string, scheme: InputScheme): void {
    const [trained, wanted] = [this.history.scheme, scheme].map(({ name, version }) => `"${name}" version ${version}`);
    if (trained !== wanted) refuse(place, `the inputs ${trained}`, wanted);
  }

  /** Sums the features of each of a group's inputs into one row. */
  private fold(group: InputGroup): Int16Array {
    const { hidden, rows, scales } = this.weights;
    const inputs = group.inputs();
    const sums = new Float32Array(inputs.length * hidden);
    for (const [index, input] of inputs.entries()) {
      for (const [feature, weight] of input) {
        const row = this.rowOf.get(feature);
        if (row === undefined) continue;
        const scale = weight * scales[row];
        for (let unit = 0; unit < hidden; unit++) sums[index * hidden + unit] += scale * rows[row * hidden + unit];
      }
    }
    const folded = quantise(sums);
    this.folded.set(group.key, folded);
    return folded;
  }
}

function refuse(place: string, trained: string, wanted: string): never {
  throw new InputError(
    `${place}: the model was trained for ${trained}, not ${wanted}. Make one with "kessel train --method value".`,
  );
}
