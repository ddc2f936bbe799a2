// Not the network of `agents/neural`, which values a position and ranks its moves. This one gives each play a value, and
// keeps its inputs as sparse lists, so that a play adds only what it changes to the position's sums.

/** Units in the one hidden layer. A multiple of 4. */
export const UNITS = 48;
export const NO_SUMS: Float64Array = new Float64Array(UNITS);

/** The features that are not 0. One may appear twice. */
export class Inputs {
  readonly feature: Int32Array;
  readonly amount: Float64Array;
  length: number = 0;

  constructor(capacity: number) {
    this.feature = new Int32Array(capacity);
    this.amount = new Float64Array(capacity);
  }

  add(feature: number, amount: number): void {
    this.feature[this.length] = feature;
    this.amount[this.length++] = amount;
  }
}

/** Sets `into` to `from` plus what the inputs give each unit. `weights` has a row for the output, then one a feature. */
export function accumulate(weights: Float64Array, inputs: Inputs, from: Float64Array, into: Float64Array): void {
  const { feature, amount, length } = inputs;
  for (let unit = 0; unit < UNITS; unit += 4) {
    // Four sums at a time stay in registers.
    let a = from[unit];
    let b = from[unit + 1];
    let c = from[unit + 2];
    let d = from[unit + 3];
    for (let index = 0; index < length; index++) {
      const at = (feature[index] + 1) * UNITS + unit;
      const times = amount[index];
      a += weights[at] * times;
      b += weights[at + 1] * times;
      c += weights[at + 2] * times;
      d += weights[at + 3] * times;
    }
    into[unit] = a;
    into[unit + 1] = b;
    into[unit + 2] = c;
    into[unit + 3] = d;
  }
}

/** The expected score, from the units' sums. */
export function output(weights: Float64Array, sums: Float64Array): number {
  let logOdds = 0;
  for (let unit = 0; unit < UNITS; unit++) logOdds += weights[unit] * (sums[unit] + Math.abs(sums[unit]));
  return 1 / (1 + Math.exp(-logOdds / 2));
}
