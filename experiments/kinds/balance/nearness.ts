/** How near each version comes to the targets. */
import type { ExactValue } from '../../../agents/solver/solution.js';
import type { Rate } from '../../run/tally.js';
import { combinations, type Values } from '../what-if/ranges.js';
import type { BalancePlan } from './folder.js';

/** Misses that agree to this many decimals are a tie, since the solver's bounds are no closer. */
const DECIMALS = 6;

export interface RankedVersion {
  readonly version: number;
  readonly values: Values;
  /** The root mean square of its rates' distances from the targets. */
  readonly miss: number;
  /** By target. */
  readonly rates: readonly Rate[];
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const rootMeanSquare = (values: readonly number[]): number => Math.sqrt(mean(values.map((value) => value ** 2)));

export function valuesOf({ ranges }: BalancePlan): Values[] {
  return combinations(ranges, Number.POSITIVE_INFINITY);
}

export function playableVersions({ versions }: BalancePlan): number[] {
  return [...versions.keys()].filter((version) => versions[version] !== null);
}

export function trialsOf({ versions }: BalancePlan, version: number): readonly number[] {
  return versions[version] ?? [];
}

/** By trial. An exact rate has no games, and its interval is the solver's proven bounds. */
export function exactRates({ trials }: BalancePlan, solved: readonly (ExactValue | null)[]): Rate[] {
  return trials.map((setups) => {
    const values = setups.flatMap((setup) => solved[setup] ?? []);
    if (values.length < setups.length) return { games: 0, score: null, interval: [0, 1] };
    const [score, lower, upper] = (['value', 'lower', 'upper'] as const).map((field) =>
      mean(values.map((one) => one[field])),
    );
    return { games: 0, score, interval: [lower, upper] };
  });
}

/** The nearest first. Of versions that tie, the one that changes the numbers least comes first. `rates` are by trial. */
export function ranked(plan: BalancePlan, versions: readonly number[], rates: readonly Rate[]): RankedVersion[] {
  const all = valuesOf(plan);
  const changeOf = ({ values }: RankedVersion): number =>
    mean(plan.ranges.map(({ name, was }) => Math.abs(values[name] - (was ?? values[name]))));
  return versions
    .map((version) => {
      const own = trialsOf(plan, version).map((trial) => rates[trial]);
      const miss = rootMeanSquare(own.map(({ score }, at) => (score === null ? 1 : score - plan.targets[at].rate)));
      return { version, values: all[version], miss: Number(miss.toFixed(DECIMALS)), rates: own };
    })
    .sort((a, b) => a.miss - b.miss || changeOf(a) - changeOf(b));
}

/** The first of each set of versions that play alike. */
export function unlike(plan: BalancePlan, versions: readonly RankedVersion[]): RankedVersion[] {
  const seen = new Set<string>();
  return versions.filter(({ version }) => seen.size < seen.add(trialsOf(plan, version).join()).size);
}

/** The versions that may yet be the nearest, if each rate lies anywhere in its interval. */
export function contenders(plan: BalancePlan, versions: readonly number[], rates: readonly Rate[]): number[] {
  const missOf = (version: number, gap: (below: number, above: number) => number): number =>
    rootMeanSquare(
      trialsOf(plan, version).map((trial, at) => {
        const [[least, most], { rate }] = [rates[trial].interval, plan.targets[at]];
        return gap(rate - most, least - rate);
      }),
    );
  const assured = Math.min(...versions.map((version) => missOf(version, (below, above) => Math.min(below, above))));
  return versions.filter((version) => missOf(version, (below, above) => Math.max(0, below, above)) <= assured);
}
