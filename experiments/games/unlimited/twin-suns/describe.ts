import { COUNTERS } from '../../../../agents/unlimited/priority.js';
import { describeNotes, describeRates } from '../../../run/describe.js';
import { formatPointRange, formatPoints } from '../../../run/shift.js';
import type { Rate } from '../../../run/tally.js';
import { formatCount, formatScore, formatTable } from '../../../run/text.js';
import { byFinisher, type Difference, type Shares, type Slice } from './counters.js';
import type { TableFindings, TwinSunsStudy } from './study.js';

const ERRORS_SHOWN = 3;
export const FIRST_PICK_KEY = 'A first pick is from all three.';
export const SEATS_KEY = 'Seat 1 begins with the initiative.';

export function sliceName({ by, level }: Slice): string {
  return by === 'all' ? 'All' : by === 'deck' ? level : `${by} ${level}`;
}

function percent({ score, interval }: Rate): string {
  const [share, least, most] = [score ?? 0, ...interval].map((value) => Math.round(100 * value));
  return score === null ? '-' : `${share} (${least}-${most})`;
}

function gap({ difference, interval }: Difference): string {
  return difference === null ? '-' : `${formatPoints(difference)} (${formatPointRange(interval)})`;
}

function describeTaken({ taken, timing, watchedGames }: TableFindings): string {
  const cells = (shares: Shares): string[] => [
    formatCount(shares.blast.games),
    ...COUNTERS.map((counter) => percent(shares[counter])),
  ];
  const rows = taken.map((slice) => [sliceName(slice), ...cells(slice.all), ...cells(slice.firstPick)]);
  const times = timing.map(({ counter, actions: { mean, interval } }) => {
    const uncertainty = interval === null ? '' : ` (${interval.map((bound) => bound.toFixed(2)).join(' to ')})`;
    return `${counter} ${mean?.toFixed(2) ?? '-'}${uncertainty}`;
  });
  return [
    `1. What is taken, in per cent, over ${formatCount(watchedGames)} games, where there was a choice. ${FIRST_PICK_KEY}`,
    formatTable([['', 'Taken', ...COUNTERS, 'First picks', ...COUNTERS], ...rows]),
    `Actions made in the round before taking it: ${times.join(', ')}.`,
  ].join('\n');
}

export function finisherLabels({ finisher, secondFinisher }: TwinSunsStudy): string[] {
  return secondFinisher === null ? [finisher] : [finisher, secondFinisher];
}

/** What the findings rest on. */
export function describeScope(study: TwinSunsStudy): string {
  const { agent, horizon } = study;
  const more = horizon === 0 ? '' : ` and ${horizon} more`;
  const length = horizon === null ? 'to the end' : `for the rest of its round${more}, and then judged by the network`;
  return (
    `These hold for these decks as ${agent} plays them. Each branch was played by ` +
    `${finisherLabels(study).join(' and by ')} ${length}. A point is 1% of a win.`
  );
}

function describeDifferences(differences: readonly Difference[], finisher: string): string {
  const versus = ({ first, second }: Difference): string => `${first} - ${second}`;
  const overall = differences
    .filter(({ by, moment, second }) => by === 'all' && (moment === 'took a counter' || second === 'play on'))
    .filter(({ decisions }) => decisions > 0)
    .map((one) => [one.moment, versus(one), formatCount(one.decisions), gap(one), (100 * one.detectable).toFixed(1)]);
  const sliced = differences.filter(({ by, second }) => by !== 'all' && second !== 'play on');
  const rows = Array.from({ length: sliced.length / COUNTERS.length }, (_, row) =>
    sliced.slice(row * COUNTERS.length, (row + 1) * COUNTERS.length),
  );
  const cells = (one: Difference): string[] => [gap(one), formatCount(one.decisions)];
  return [
    `With ${finisher}:`,
    formatTable([['Where the player', 'Branches', 'Decisions', 'Difference', 'Smallest detectable'], ...overall], 2),
    '',
    formatTable([
      ['Where a counter was taken', ...rows[0].flatMap((one) => [versus(one), 'n'])],
      ...rows.map((row) => [sliceName(row[0]), ...row.flatMap(cells)]),
    ]),
  ].join('\n');
}

function describeWorth(table: TableFindings, finishers: readonly string[]): string {
  return [
    `2. What it is worth, in points of win chance, from ${formatCount(table.branches)} branches.`,
    ...byFinisher(table).map((differences, at) => describeDifferences(differences, finishers[at])),
  ].join('\n\n');
}

export function tableCaveats({ players, repeats, errors }: TableFindings): string[] {
  return [
    `With ${players} players, of ${formatCount(repeats.played)} branches played twice, ${formatCount(repeats.differed)} came out differently.`,
    ...errors.slice(0, ERRORS_SHOWN).map((error) => `A watched game or a branch failed, with ${error}`),
  ];
}

function describeTable(table: TableFindings, study: TwinSunsStudy): string[] {
  const { players, games, unfinished, failed, priorities, seats, decks } = table;
  const fixed = priorities.map((rate) => [`${rate.counter} first`, rate] as const);
  const wins = [
    ...seats.map((rate, seat) => [`seat ${seat + 1}`, rate] as const),
    ...decks.map((rate) => [rate.deck, rate] as const),
    ['The eliminator wins or shares', table.eliminatorWins] as const,
    ['The win is shared', table.sharedWins] as const,
  ];
  return [
    [
      `== ${players} players: ${formatCount(games)} games (${formatCount(unfinished)} unfinished, ${formatCount(failed)} failed)`,
      ...tableCaveats(table),
    ].join('\n'),
    describeTaken(table),
    describeWorth(table, finisherLabels(study)),
    `3. One player with a fixed priority, where free choice scores ${formatScore(1 / players)}.\n${describeRates('', fixed)}`,
    `4. Who wins when all choose freely. ${SEATS_KEY}\n${describeRates('', wins, 'Rate')}`,
  ];
}

export function describeStudy(study: TwinSunsStudy): string {
  const { spec, seed, agent, tables } = study;
  const advice = tables.map(({ players, advice: lines }) =>
    [`With ${players} players:`, ...lines.map((line) => `- ${line}`)].join('\n'),
  );
  return [
    `${spec}, seed ${seed}, played by ${agent}. Intervals are 95%.`,
    ...tables.flatMap((table) => describeTable(table, study)),
    describeNotes(study),
    describeScope(study),
    ...advice,
  ].join('\n\n');
}
