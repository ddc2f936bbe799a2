/** Tests of many things at once, and rank correlation. */
import { normalCdf } from './normal.js';

/** The two-sided p-value of a standard normal score. */
export function pValueOf(z: number): number {
  return 2 * normalCdf(-Math.abs(z));
}

/** Benjamini and Hochberg 1995: calling each test with a q-value up to q a discovery keeps the expected false share under q. */
export function qValuesOf(pValues: readonly number[]): number[] {
  const order = [...pValues.keys()].sort((a, b) => pValues[b] - pValues[a]);
  const qValues = new Array<number>(pValues.length);
  let least = 1;
  for (const [fromLast, index] of order.entries()) {
    least = Math.min(least, (pValues[index] * order.length) / (order.length - fromLast));
    qValues[index] = least;
  }
  return qValues;
}

/** Holm 1979: calling each test with a value up to α a discovery keeps the chance of any false one under α. */
export function holmValuesOf(pValues: readonly number[]): number[] {
  const order = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = new Array<number>(pValues.length);
  let most = 0;
  for (const [rank, index] of order.entries()) {
    most = Math.max(most, pValues[index] * (order.length - rank));
    adjusted[index] = Math.min(1, most);
  }
  return adjusted;
}

/** Centred on 0. Ties share their mean rank. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2);
}

/** Spearman's coefficient; null where one side does not vary. */
export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number | null {
  const [x, y] = [centredRanks(xs), centredRanks(ys)];
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, index) => sum + value * b[index], 0);
  const scale = Math.sqrt(dot(x, x) * dot(y, y));
  return scale === 0 ? null : dot(x, y) / scale;
}
