import type { BalancePlan } from './folder.js';
import type { BalanceSummary, Curve } from './summary.js';

/** An exact rate this near to its target has met it. */
const NEAR_ENOUGH = 0.01;
const LEAST_DIFFERENCE = 1e-6;

/** What to make of the choice: numbers that do nothing, ranges that may be too narrow, and targets that are missed. */
export function adviceOn(plan: BalancePlan, summary: BalanceSummary, isPresentARival: boolean): string[] {
  const { exact, targets, numbers, curves } = summary;
  const slack = exact ? NEAR_ENOUGH : 0;
  const missed = targets.filter(
    ({ rate, after: { interval } }) => rate < interval[0] - slack || rate > interval[1] + slack,
  );
  const advice = numbers.flatMap(({ name, value }, at) => {
    const { numbers: tried } = plan.ranges[at];
    const own = curves.filter((curve) => curve.name === name);
    const isFlat = ({ points }: Curve): boolean =>
      points.every(({ score }) => Math.abs(Number(score) - Number(points[0].score)) < LEAST_DIFFERENCE);
    if (tried.length === 1) return [];
    if (own.every(isFlat)) return `${name} makes no difference to the rates.`;
    const isAtEnd = value === tried[0] || value === tried.at(-1);
    const bearsOnMiss = own.some(({ level }) => missed.some((target) => target.level === level));
    return isAtEnd && bearsOnMiss ? `${name} is at the end of its range, so a wider one may come nearer.` : [];
  });
  if (exact) return advice;
  return [
    ...(missed.length > 0 ? ['On the fresh deals, a target lies outside its interval.'] : []),
    ...(isPresentARival ? ['The search could not rule out the present numbers. More --games may do so.'] : []),
    ...advice,
  ];
}
