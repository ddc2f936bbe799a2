const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;
/** These narrow a valley to a millionth of its width. */
const SECTIONS = 29;

type Curve = (at: number) => number;

/** The least value from `from` to `to` of a curve that may have several valleys, each wider than `step`, and be infinite between them. */
export function leastValue(curve: Curve, from: number, to: number, step: number): number {
  const steps = Math.ceil((to - from) / step);
  const points = Array.from({ length: steps + 1 }, (_, index) => from + index * step);
  const values = points.map(curve);
  let least = Number.POSITIVE_INFINITY;
  for (const [index, value] of values.entries()) {
    if (!Number.isFinite(value) || values[index - 1] <= value || values[index + 1] < value) continue;
    least = Math.min(least, goldenSection(curve, points[index], value, step));
  }
  return least;
}

/** The floor of a valley that reaches at most `reach` to either side of `start`, where the curve has `value`. */
function goldenSection(curve: Curve, start: number, value: number, reach: number): number {
  let [low, best, high, least] = [start - reach, start, start + reach, value];
  for (let section = 0; section < SECTIONS; section++) {
    const far = high - best > best - low ? high : low;
    const probe = far + GOLDEN_SHARE * (best - far);
    const probed = curve(probe);
    const dropped = probed < least ? best : probe;
    if (probed < least) [best, least] = [probe, probed];
    if (dropped < best) low = dropped;
    else high = dropped;
  }
  return least;
}
