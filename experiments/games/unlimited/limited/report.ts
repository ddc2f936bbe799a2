import type { IntervalChart, Table } from '../../../report/model.js';
import type { Reporter } from '../../../report/reporter.js';
import { counted, estimateOf, RATE_COLUMNS, rateCells, rateInWords, SCORE_AXIS } from '../../../report/wording.js';
import type { Rate } from '../../../run/tally.js';
import { EFFECT_COLUMNS, effectChart, effectRow, effectsInWords } from '../lab/report.js';
import { describeBestBuild, type OwnPoolSummary } from './own-pool.js';
import { describePacks, describeUnplayed, type LimitedSummary } from './ratings.js';

/** Cards charted from each end of the ranking. */
const ENDS = 10;

function rateChart(title: string, rates: readonly (Rate & { readonly name: string })[]): IntervalChart {
  const rows = rates.flatMap((rate) => estimateOf(rate.name, rate));
  return { type: 'intervals', title, caption: 'Bars are 95% intervals.', axis: SCORE_AXIS, reference: 0.5, rows };
}

export const limitedReport: Reporter<LimitedSummary> = (summary) => {
  const { format, set, events, leaders, pickers, cards, first, entrants } = summary;
  const effects = cards.flatMap(({ name, draw }) => (draw === null || draw.effect === null ? [] : [{ name, ...draw }]));
  const ends = effects.filter((_, rank) => rank < ENDS || rank >= effects.length - ENDS);
  const heads: Table['columns'] = [['Opened', 'count'], ['Mean pick', 'number'], ['Decks', 'count'], ...RATE_COLUMNS];
  const cells = (card: LimitedSummary['leaders'][number]): Table['rows'][number] => [
    card.name,
    card.opened,
    card.pick,
    card.decks,
    ...rateCells(card),
  ];
  return {
    title: `${set} ${format}`,
    finding: [
      `Over ${counted(events, 'event')} played by ${entrants[0].agent}, the decks of ${leaders[0].name} scored most: ${rateInWords(leaders[0])}.`,
      effectsInWords(effects),
    ],
    caveats: [describePacks(summary), describeUnplayed(summary)],
    charts: [
      rateChart('Score of the decks with each leader', leaders),
      effectChart('Card effects: the best and the worst', ends, first),
      rateChart('Score by picker', pickers),
    ],
    tables: [
      { title: 'Leaders', columns: ['Leader', ...heads], rows: leaders.map(cells) },
      {
        title: 'Cards',
        columns: ['Card', ...heads, ...EFFECT_COLUMNS],
        rows: cards.map((card) => [...cells(card), ...effectRow(card.draw)]),
      },
    ],
  };
};

export const ownPoolReport: Reporter<OwnPoolSummary> = ({ builds, set, file, entrants }) => ({
  title: 'Builds from your pool',
  finding: [
    `Played by ${entrants[0].agent} against sealed decks of ${set}, ${builds[0].name} scores most: ${rateInWords(builds[0])}.`,
  ],
  caveats: [describeBestBuild(file)],
  charts: [rateChart('Score by build', builds)],
  tables: [
    {
      title: 'Builds',
      columns: ['Build', ...RATE_COLUMNS],
      rows: builds.map((build) => [build.name, ...rateCells(build)]),
    },
    {
      title: 'The best build',
      columns: ['Card', 'Id', ['Copies', 'count']],
      rows: builds[0].cards.map(({ name, id, count }) => [name, id, count]),
    },
  ],
});
