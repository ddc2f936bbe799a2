/** Plain sentences for a player. Each claims a difference only where every finisher's interval is on one side of zero. */
import { COUNTERS } from '../../../../agents/unlimited/priority.js';
import { byFinisher, type CounterFindings, type Difference, standardError } from './counters.js';

/** Some sixty situations are compared, so one is singled out only if a 99.9% interval leaves out zero too. */
const Z_MANY = 3.29;
const MOST_EXCEPTIONS = 2;

/** One comparison, as each finisher played it. */
type Comparison = readonly Difference[];

function points(share: number): string {
  return (100 * share).toFixed(1);
}

/** 1 if the first branch was better with every finisher, −1 if it was worse with every one, and otherwise 0. */
function sideOf(comparison: Comparison): number {
  if (comparison.every(({ interval }) => interval[0] > 0)) return 1;
  return comparison.every(({ interval }) => interval[1] < 0) ? -1 : 0;
}

/** "blast beat plan by 1.2 points (0.4 to 2.0) with fast and 1.5 points (0.6 to 2.4) with standard". */
function verdict(comparison: Comparison, finishers: readonly string[]): string {
  const side = sideOf(comparison);
  const { first, second } = comparison[0];
  const [better, worse] = side > 0 ? [first, second] : [second, first];
  const gaps = comparison.map(({ difference, interval }, at) => {
    const bounds = interval.map((bound) => side * bound).sort((a, b) => a - b);
    return `${points(Math.abs(difference ?? 0))} points (${bounds.map(points).join(' to ')}) with ${finishers[at]}`;
  });
  return `${better} beat ${worse} by ${gaps.join(' and ')}`;
}

function amongCounters(overall: readonly Comparison[], finishers: readonly string[]): string {
  const found = overall.filter((one) => sideOf(one) !== 0);
  const open = overall.filter((one) => sideOf(one) === 0);
  const limit = points(Math.max(0, ...open.flat().map(({ detectable }) => detectable)));
  const withAll = `with ${finishers.length > 1 ? 'both ' : ''}${finishers.join(' and ')}`;
  if (found.length === 0) {
    return `No counter was shown to be better than another ${withAll}. A gap of under ${limit} points could have been missed.`;
  }
  const rest = open.map(([{ first, second }]) => `${first} and ${second}`).join(', or between ');
  const unsettled =
    open.length === 0 ? '' : ` No gap showed ${withAll} between ${rest}; one under ${limit} points could be missed.`;
  return `When it was time to take a counter, ${found.map((one) => verdict(one, finishers)).join('; ')}.${unsettled}`;
}

function situation({ by, level }: Difference): string {
  const phrases: Record<string, string> = {
    round: `In rounds ${level}`,
    seat: `From seat ${level}`,
    'base HP': `When ${level} on base HP`,
    hand: `With ${level} cards in hand`,
    'actions made': `After ${level} actions in the round`,
  };
  return phrases[by] ?? `With ${level}`;
}

/** Finishers that played a situation's branches alike, as when neither searches so early, are one opinion and not two. */
function isOneOpinion([first, ...others]: Comparison): boolean {
  return others.some(({ difference }) => difference === first.difference);
}

/** Situations that show a gap which the overall figure does not. */
function exceptions(overall: readonly Comparison[], sliced: readonly Comparison[]): Comparison[] {
  const strength = (comparison: Comparison): number =>
    Math.max(...comparison.map(({ interval }) => Math.abs(interval[0] + interval[1]) / 2 / standardError(interval)));
  const isNew = (one: Comparison): boolean =>
    !overall.some(
      (all) => all[0].first === one[0].first && all[0].second === one[0].second && sideOf(all) === sideOf(one),
    );
  return sliced
    .filter((one) => sideOf(one) !== 0 && strength(one) > Z_MANY && isNew(one) && !isOneOpinion(one))
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, MOST_EXCEPTIONS);
}

function onStoppingEarly(comparisons: readonly Comparison[]): string[] {
  const early = comparisons.filter(([{ moment, second }]) => moment === 'played on' && second === 'play on');
  if (early.some((one) => sideOf(one) >= 0)) return [];
  const least = Math.min(...early.flat().map(({ interval }) => -interval[1]));
  return [`Where the player chose to play on, taking any counter instead cost at least ${points(least)} points.`];
}

/** `finishers` has their labels. */
export function adviceFrom(findings: CounterFindings, finishers: readonly string[]): string[] {
  const counters: readonly string[] = COUNTERS;
  const lists = byFinisher(findings);
  const comparisons = findings.differences.map((_, at) => lists.map((differences) => differences[at]));
  const pairs = comparisons.filter(([{ moment, second }]) => moment === 'took a counter' && counters.includes(second));
  const overall = pairs.filter(([{ by }]) => by === 'all');
  const sliced = pairs.filter(([{ by }]) => by !== 'all');
  const isMeasured = overall.flat().every(({ decisions }) => decisions > 0);
  return [
    isMeasured ? amongCounters(overall, finishers) : 'Too few decisions were branched to compare the counters.',
    ...exceptions(overall, sliced).map((one) => `${situation(one[0])}, ${verdict(one, finishers)}.`),
    ...onStoppingEarly(comparisons),
  ];
}
