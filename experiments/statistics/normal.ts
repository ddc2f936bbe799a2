import { createRequire } from 'node:module';

/** What is used of jStat, which has no types of its own. */
interface Distributions {
  readonly normal: { cdf(x: number, mean: number, deviation: number): number };
  readonly studentt: { inv(probability: number, freedom: number): number };
}

// `import` would first scan the whole file for its exports, which takes five times as long as loading it.
const { normal, studentt }: Distributions = createRequire(import.meta.url)('jstat');

/** The normal quantile behind every 95% interval. */
export const Z95 = 1.959963984540054;

/** jStat loses accuracy past this, where t is within 3e-6 of the normal quantile. */
const MOST_FREEDOM = 1e6;

export function normalCdf(x: number): number {
  return normal.cdf(x, 0, 1);
}

/** Student's t at 97.5%. A small `freedom` is rounded, and is at least 1. */
export function studentQuantile95(freedom: number): number {
  return studentt.inv(0.975, freedom < 3.5 ? Math.max(1, Math.round(freedom)) : Math.min(freedom, MOST_FREEDOM));
}
