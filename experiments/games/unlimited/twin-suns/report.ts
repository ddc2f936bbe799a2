import { COUNTERS } from '../../../../agents/unlimited/priority.js';
import type { Chart, Estimate, IntervalChart, LineChart, Table } from '../../../report/model.js';
import type { Reporter } from '../../../report/reporter.js';
import { POINTS_AXIS } from '../../../report/shifts.js';
import { estimateOf, intervalColumns, RATE_COLUMNS, rateCells, SCORE_AXIS } from '../../../report/wording.js';
import type { Rate } from '../../../run/tally.js';
import { byFinisher, type Difference } from './counters.js';
import { describeScope, FIRST_PICK_KEY, finisherLabels, SEATS_KEY, sliceName, tableCaveats } from './describe.js';
import type { StudySettings } from './design.js';
import type { TableFindings, TwinSunsStudy } from './study.js';

function byRound({ players, taken }: TableFindings): LineChart {
  const rounds = taken.filter(({ by, firstPick }) => by === 'round' && firstPick.blast.games > 0);
  return {
    type: 'lines',
    title: `${players} players: the counter taken first, by round`,
    caption: `${FIRST_PICK_KEY} Bands are 95% intervals.`,
    x: { label: 'Rounds', format: 'count', names: rounds.map(({ level }) => level) },
    y: { ...SCORE_AXIS, label: 'Share of first picks' },
    points: COUNTERS.flatMap((series) =>
      rounds.map(({ firstPick }, x) => ({
        series,
        x,
        y: Number(firstPick[series].score),
        interval: firstPick[series].interval,
      })),
    ),
  };
}

function worth(players: number, differences: readonly Difference[], finisher: string): IntervalChart {
  const overall = differences.filter(({ by, moment }) => by === 'all' && moment === 'took a counter');
  return {
    type: 'intervals',
    title: `${players} players: what each counter is worth with ${finisher}`,
    caption: `Where a player took a counter, each choice was played on by ${finisher} with the same cards to come. Bars are 95% intervals.`,
    axis: POINTS_AXIS,
    reference: 0,
    rows: overall.flatMap(({ first, second, difference, interval, games }) =>
      difference === null
        ? []
        : [
            {
              label: `${first} against ${second === 'play on' ? 'playing on' : second}`,
              value: difference,
              interval,
              games,
            },
          ],
    ),
  };
}

function scores(title: string, { players }: TableFindings, rows: Estimate[]): IntervalChart {
  const most = Math.max(2 / players, ...rows.map(({ interval, value }) => interval?.[1] ?? value));
  const axis = { ...SCORE_AXIS, domain: [0, most] as [number, number] };
  const caption = `${SEATS_KEY} The tick marks an even share. Bars are 95% intervals.`;
  return { type: 'intervals', title: `${players} players: ${title}`, caption, axis, reference: 1 / players, rows };
}

function whoWins({ seats, decks }: TableFindings): (readonly [string, Rate])[] {
  return [
    ...seats.map((rate, seat) => [`seat ${seat + 1}`, rate] as const),
    ...decks.map((rate) => [rate.deck, rate] as const),
  ];
}

function tablesOf(sizes: readonly TableFindings[], finishers: readonly string[]): Table[] {
  const table = (title: string, columns: Table['columns'], rowsOf: (size: TableFindings) => Table['rows']): Table => ({
    title,
    columns: [['Players', 'count'], ...columns],
    rows: sizes.flatMap((size) => rowsOf(size).map((row) => [size.players, ...row])),
  });
  const share = (count: string): Table['columns'] => [
    [count, 'count'],
    ['Share', 'percent'],
    ...intervalColumns('percent'),
  ];
  return [
    table('Counters taken', ['Situation', 'Counter', ...share('All taken'), ...share('First picks')], ({ taken }) =>
      taken.flatMap((slice) =>
        COUNTERS.map((counter) => [
          sliceName(slice),
          counter,
          ...rateCells(slice.all[counter]),
          ...rateCells(slice.firstPick[counter]),
        ]),
      ),
    ),
    table(
      'What each counter is worth',
      [
        'Finisher',
        'Situation',
        'The player',
        'Choice',
        'Against',
        ['Decisions', 'count'],
        ['Difference', 'points'],
        ...intervalColumns('points'),
      ],
      (size) =>
        byFinisher(size).flatMap((differences, at) =>
          differences
            .filter(({ decisions }) => decisions > 0)
            .map((one) => [
              finishers[at],
              sliceName(one),
              one.moment,
              one.first,
              one.second,
              one.decisions,
              one.difference,
              ...one.interval,
            ]),
        ),
    ),
    table('Who wins', ['Who', ...RATE_COLUMNS], (size) =>
      [
        ...size.priorities.map((rate) => [`${rate.counter} first`, rate] as const),
        ...whoWins(size),
        ['the first to eliminate a player', size.eliminatorWins] as const,
      ].map(([name, rate]) => [name, ...rateCells(rate)]),
    ),
  ];
}

export const twinSunsReport: Reporter<TwinSunsStudy, StudySettings> = (study, run) => {
  const { tables: sizes } = study;
  const finishers = finisherLabels(study);
  const { plan, settings } = run.manifest;
  // Only the first table size is played in this folder, and so has sample games.
  const tablesWith = (size: TableFindings, counter: string | null): number[] =>
    [...plan.tables.keys()].filter((at) => {
      const fixed = plan.tables[at].entrants.map((entrant) => settings.priorities[entrant]).find(Boolean) ?? null;
      return size === sizes[0] && fixed === counter;
    });
  const chartsOf = (size: TableFindings): Chart[] => [
    byRound(size),
    ...byFinisher(size).map((differences, at) => worth(size.players, differences, finishers[at])),
    scores(
      'one player with a fixed priority',
      size,
      size.priorities.flatMap((rate) => estimateOf(`${rate.counter} first`, rate, tablesWith(size, rate.counter))),
    ),
    scores(
      'who wins when all choose freely',
      size,
      whoWins(size).flatMap(([name, rate]) => estimateOf(name, rate, tablesWith(size, null))),
    ),
  ];
  return {
    title: 'The Twin Suns study',
    finding: [
      ...sizes
        .flatMap(({ players, advice: [main, ...rest] }) => [`With ${players} players: ${main}`, rest.join(' ')])
        .filter(Boolean),
      describeScope(study),
    ],
    caveats: sizes.flatMap(tableCaveats),
    charts: sizes.flatMap(chartsOf),
    tables: tablesOf(sizes, finishers),
  };
};
