/** The normal quantile behind every 95% interval. */
export const Z95 = 1.959963984540054;

/** By the series 1/2 + density × (x + x³/3 + x⁵/15 + …), which is good to about 1e-15. */
export function normalCdf(x: number): number {
  if (Number.isNaN(x)) return x;
  if (Math.abs(x) > 8) return x > 0 ? 1 : 0;
  let sum = 0;
  for (let term = x, odd = 3; sum + term !== sum; term *= (x * x) / odd, odd += 2) sum += term;
  return Math.min(1, Math.max(0, 0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI)));
}

/** Student's t at 97.5% for one, two and three degrees of freedom, where the series is poor. */
const FIRST_QUANTILES = [12.7062, 4.3027, 3.1824];

/** Student's t at 97.5%, to three decimals (Abramowitz and Stegun 26.7.5). A small `freedom` is rounded. */
export function studentQuantile95(freedom: number): number {
  if (freedom < 3.5) return FIRST_QUANTILES[Math.max(0, Math.round(freedom) - 1)];
  const square = Z95 ** 2;
  const terms = [
    1,
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92_160,
  ];
  return Z95 * terms.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}
