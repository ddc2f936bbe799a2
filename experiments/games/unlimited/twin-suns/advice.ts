/** Plain sentences for a player. Each claims a difference only where its interval leaves out zero. */
import { COUNTERS } from '../../../../agents/unlimited/priority.js';
import type { Interval } from '../../../statistics/intervals.js';
import { type CounterFindings, type Difference, standardError } from './counters.js';
import type { Outcomes } from './outcomes.js';

/** Some sixty situations are compared, so one is singled out only if its 99.9% interval leaves out zero. */
const Z_MANY = 3.29;
const MOST_EXCEPTIONS = 2;

function points(share: number): string {
  return (100 * share).toFixed(1);
}

function sideOf([least, most]: Interval, par: number = 0): number {
  return least > par ? 1 : most < par ? -1 : 0;
}

function named(branch: string): string {
  return branch === 'play on' ? 'playing on' : branch;
}

/** "blast beat plan by 1.2 points of win chance (0.4 to 2.0)". */
function verdict({ first, second, difference, interval }: Difference, verb: string = 'beat'): string {
  const side = sideOf(interval);
  const [better, worse] = side > 0 ? [first, second] : [second, first];
  const bounds = interval.map((bound) => side * bound).sort((a, b) => a - b);
  return `${named(better)} ${verb} ${named(worse)} by ${points(Math.abs(difference ?? 0))} points (${bounds.map(points).join(' to ')})`;
}

function amongCounters(overall: readonly Difference[]): string {
  const found = overall.filter(({ interval }) => sideOf(interval) !== 0);
  const open = overall.filter(({ interval }) => sideOf(interval) === 0);
  const limit = points(Math.max(0, ...open.map(({ detectable }) => detectable)));
  if (found.length === 0) {
    return `No counter was shown to be better than another. A gap of under ${limit} points could have been missed.`;
  }
  const rest = open.map(({ first, second }) => `${first} and ${second}`).join(', or between ');
  const unsettled =
    open.length === 0 ? '' : ` No gap showed between ${rest}; one under ${limit} points could be missed.`;
  return `When it was time to take a counter, ${found.map((one) => verdict(one)).join(', and ')}.${unsettled}`;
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

/** Situations that show a gap which the overall figure does not. */
function exceptions(overall: readonly Difference[], sliced: readonly Difference[]): string[] {
  const strength = ({ interval }: Difference): number =>
    Math.abs(interval[0] + interval[1]) / 2 / standardError(interval);
  const isNew = ({ first, second, interval }: Difference): boolean =>
    !overall.some((all) => all.first === first && all.second === second && sideOf(all.interval) === sideOf(interval));
  return sliced
    .filter((one) => strength(one) > Z_MANY && isNew(one))
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, MOST_EXCEPTIONS)
    .map((one) => `${situation(one)}, ${verdict(one)}.`);
}

function onStoppingEarly(differences: readonly Difference[]): string[] {
  const early = differences.filter(({ moment, second }) => moment === 'played on' && second === 'play on');
  if (early.some(({ interval }) => sideOf(interval) >= 0)) return [];
  const least = Math.min(...early.map(({ interval }) => -interval[1]));
  return [`Where the player chose to play on, taking any counter instead cost at least ${points(least)} points.`];
}

function onPriorities({ priorities }: Outcomes, players: number): string {
  const found = priorities.filter(({ interval }) => sideOf(interval, 1 / players) !== 0);
  if (found.length === 0) return 'No fixed priority was shown to do better or worse than free choice.';
  const clauses = found.map(({ counter, score, interval }) => {
    const how = sideOf(interval, 1 / players) > 0 ? 'better' : 'worse';
    return `${counter} first did ${how} than free choice, at ${points(score ?? 0)}% (${interval.map(points).join(' to ')})`;
  });
  return `Where an even share is ${points(1 / players)}%, ${clauses.join(', and ')}.`;
}

export function adviceFrom(findings: CounterFindings & Outcomes, players: number): string[] {
  const counters: readonly string[] = COUNTERS;
  const pairs = findings.differences.filter(
    ({ moment, second }) => moment === 'took a counter' && counters.includes(second),
  );
  const overall = pairs.filter(({ by }) => by === 'all');
  const sliced = pairs.filter(({ by }) => by !== 'all');
  const isMeasured = overall.every(({ decisions }) => decisions > 0);
  return [
    isMeasured ? amongCounters(overall) : 'Too few decisions were branched to compare the counters.',
    ...exceptions(overall, sliced),
    ...onStoppingEarly(findings.differences),
    onPriorities(findings, players),
  ];
}
