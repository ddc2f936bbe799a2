/** The reports of the deck commands. */
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { SCORE_CAPTION } from '../../../kinds/match/report.js';
import { ratingCaveats } from '../../../kinds/tournament/describe.js';
import { tournamentReport } from '../../../kinds/tournament/report.js';
import type { Cell, HeatCell, HeatMap, IntervalChart, ReportBody, Table } from '../../../report/model.js';
import type { Reporter } from '../../../report/reporter.js';
import { POINTS_AXIS, shiftChart, shiftInWords, shiftTable } from '../../../report/shifts.js';
import {
  counted,
  estimateOf,
  formatNumber,
  formatRange,
  intervalColumns,
  RATE_COLUMNS,
  rateCells,
  rateInWords,
  SCORE_AXIS,
} from '../../../report/wording.js';
import type { Rate } from '../../../run/tally.js';
import { type CardEffect, describeEffectKey } from './card-effects.js';
import { type CardStudySummary, USAGE_KEY } from './card-study.js';
import type { FieldSettings } from './field.js';
import { describeAdjustment, describeFlips, describeSharedTables, type GauntletSummary } from './gauntlet.js';
import { describeOutliers, type MatrixSummary } from './matrix.js';
import { describeThinSearch, type OptimizeSummary } from './optimize.js';
import type { FieldShift } from './paired.js';
import { type DeckGap, describeAgreement, GAP_KEY } from './real-results.js';
import { RANKING_COLUMNS, RANKING_KEY, rankingRows } from './search/proposal.js';
import { describeAgents } from './search/screen.js';
import { describeSwaps, type Swap, type SwapSummary, verdictOn } from './swap.js';

/** The tables at which one variant of the deck meets an opponent. */
function tablesAgainst({ manifest }: StoredRun<FieldSettings>, variant: number, opponent: number): number[] {
  const { lineups, variants } = manifest.settings;
  return lineups.flatMap(({ opponents }, at) => (opponents.includes(opponent) ? [at * variants + variant] : []));
}

function gauntletMap(summary: GauntletSummary, run: StoredRun<FieldSettings>): HeatMap {
  const { ladder, matchups, seats } = summary;
  const cell = (rate: Rate, row: number, column: number, variant: number): HeatCell[] =>
    estimateOf('', rate, tablesAgainst(run, variant, row)).map((estimate) => ({ ...estimate, row, column }));
  const cells =
    ladder?.flatMap((rung, at) => rung.matchups.flatMap((matchup, row) => cell(matchup, row, at, at))) ??
    matchups.flatMap((one, row) =>
      [one, one.withInitiative, one.withoutInitiative].flatMap((rate, at) => cell(rate, row, at, 0)),
    );
  return {
    type: 'heat',
    title: 'Matchups',
    caption: `The score of ${summary.deck} against each opponent, in percent.`,
    rows: matchups.map(({ name }) => name),
    columns: ladder?.map(({ agent }) => agent) ?? ['All', 'With', 'Without'],
    columnLabel: ladder === null ? 'First initiative' : 'Agent',
    scale: { ...SCORE_AXIS, domain: [0, 2 / seats.length] },
    cells,
  };
}

export const gauntletReport: Reporter<GauntletSummary, FieldSettings> = (summary, run) => {
  const { deck, agent, field, matchups, ladder, flips, seats } = summary;
  const sorted = matchups.filter(({ score }) => score !== null).sort((a, b) => Number(b.score) - Number(a.score));
  const [best, worst] = [sorted[0], sorted[sorted.length - 1]];
  const rows = matchups.flatMap((matchup, at) =>
    estimateOf(matchup.name, matchup, tablesAgainst(run, (ladder?.length ?? 1) - 1, at)),
  );
  const table: Table = {
    title: 'Matchups',
    columns: [
      'Agent',
      'Against',
      ['Weight', 'number'],
      ...RATE_COLUMNS,
      ['With initiative', 'percent'],
      ['Without', 'percent'],
      ['Best of three', 'percent'],
    ],
    rows: (ladder ?? [summary]).flatMap((rung) =>
      [...rung.matchups, rung.field].map((one) => [
        rung.agent,
        one.name,
        one.weight,
        ...rateCells(one),
        one.withInitiative.score,
        one.withoutInitiative.score,
        one.bestOfThree?.score ?? null,
      ]),
    ),
  };
  return {
    title: `${deck} against the field`,
    finding: [
      `Played by ${agent}, ${deck} scores ${rateInWords(field)} against ${counted(matchups.length, 'deck')}.`,
      ...(sorted.length > 1
        ? [
            `It does best against ${best.name}, at ${rateInWords(best)}, and worst against ${worst.name}, at ${rateInWords(worst)}.`,
          ]
        : []),
      ...(ladder === null ? [] : describeFlips(flips).split('\n')),
    ],
    caveats: [describeAdjustment(summary), describeSharedTables(summary)],
    charts: [
      gauntletMap(summary, run),
      {
        type: 'intervals',
        title: `Score by opponent, played by ${agent}`,
        caption: SCORE_CAPTION,
        axis: SCORE_AXIS,
        reference: 1 / seats.length,
        rows,
      },
    ],
    tables: [table],
  };
};

function gapTable(gaps: readonly DeckGap[]): Table {
  return {
    title: 'Gaps from real results',
    caption: GAP_KEY,
    columns: [
      'Deck',
      ['Real games', 'count'],
      ['Real', 'percent'],
      ['Simulated', 'percent'],
      ['Gap', 'points'],
      ...intervalColumns('points'),
    ],
    rows: gaps.map(({ name, realGames, real, simulated, gap, interval }) => [
      name,
      realGames,
      real,
      simulated,
      gap,
      ...interval,
    ]),
  };
}

export const matrixReport: Reporter<MatrixSummary> = (summary, run) => {
  const body = tournamentReport(summary, run);
  const decks = summary.decks.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const top = decks.filter(({ tier }) => tier === 1).map(({ name }) => name);
  const tiers: Table = {
    title: 'Tiers',
    columns: ['Deck', ['Tier', 'count'], ...RATE_COLUMNS, ['Share of the equilibrium', 'percent']],
    rows: decks.map((deck) => [deck.name, deck.tier, ...rateCells(deck), deck.equilibrium]),
  };
  return {
    title: `Matchups of ${decks.length} decks`,
    finding: [
      `Played by ${summary.entrants[0].agent}, ${decks[0].name} scores most: ${rateInWords(decks[0])}.`,
      top.length > 1
        ? `These games cannot tell it from ${top.slice(1).join(', ')}.`
        : 'It is clearly ahead of every other deck.',
      ...(summary.real === null ? [] : [describeAgreement(summary.real)]),
    ],
    caveats: [describeOutliers(summary), ...ratingCaveats([], summary.prior)],
    charts: body.charts.toSorted((a, b) => Number(b.type === 'heat') - Number(a.type === 'heat')),
    tables: [tiers, ...(summary.real === null ? [] : [gapTable(summary.real.gaps)]), ...body.tables],
  };
};

export function effectChart(
  title: string,
  cards: readonly (CardEffect & { name: string })[],
  first: number,
): IntervalChart {
  const rows = cards.flatMap(({ name, effect, interval, found }) =>
    effect === null ? [] : [{ label: found ? `${name} *` : name, value: effect, interval }],
  );
  return {
    type: 'intervals',
    title,
    caption: `${describeEffectKey(first)} Bars are 95% intervals.`,
    axis: POINTS_AXIS,
    reference: 0,
    rows,
  };
}

export const EFFECT_COLUMNS: Table['columns'] = [
  ['Early games', 'count'],
  ['Effect', 'points'],
  ...intervalColumns('points'),
  ['q', 'number'],
];

export function effectRow(card: CardEffect | null): Cell[] {
  return card === null || card.effect === null
    ? EFFECT_COLUMNS.map(() => null)
    : [card.early.games, card.effect, ...card.interval, card.q];
}

export function effectsInWords(cards: readonly (CardEffect & { name: string })[]): string {
  const found = cards
    .filter((card) => card.found)
    .sort((a, b) => Math.abs(Number(b.effect)) - Math.abs(Number(a.effect)));
  if (found.length === 0)
    return `Allowing for luck among ${counted(cards.length, 'card')}, these games show no clear effect of drawing any one early.`;
  const [{ name, effect, interval }] = found;
  const size = `${formatNumber(Number(effect), 'points')} points (95% interval ${formatRange(interval, 'points')})`;
  return `Drawing a card early has a clear effect for ${found.length} of ${cards.length}. The largest is that of ${name}: ${size}.`;
}

export const cardStudyReport: Reporter<CardStudySummary> = ({ deck, cards, first, entrants: [subject] }) => ({
  title: `The cards of ${deck}`,
  finding: [effectsInWords(cards), `Played by ${subject.agent}, the deck scores ${rateInWords(subject)}.`],
  charts: [effectChart('Card effects', cards, first)],
  tables: [
    {
      title: 'Cards',
      caption: USAGE_KEY,
      columns: [
        'Card',
        ['Copies', 'count'],
        ...EFFECT_COLUMNS,
        ...['Drawn', 'Played', 'Resourced', 'Left in hand', 'Round played'].map(
          (heading) => [heading, 'number'] as const,
        ),
      ],
      rows: cards.map((card) => [
        card.name,
        card.count,
        ...effectRow(card),
        card.drawn,
        card.played,
        card.resourced,
        card.leftInHand,
        card.round,
      ]),
    },
  ],
});

function swapsInWords(swaps: readonly Swap[]): string {
  return describeSwaps(swaps).trim().replaceAll(/\n +/g, '; ');
}

function shiftParts(
  { field, matchups }: FieldShift,
  tablesOf?: (opponent: number) => number[],
): Pick<ReportBody, 'charts' | 'tables'> {
  const linked = matchups.map((matchup, at) => ({ ...matchup, tables: tablesOf?.(at) }));
  const shifts = matchups.length > 1 ? [{ name: 'the field', ...field }, ...linked] : linked;
  return {
    charts: [shiftChart('Change in score, by opponent', shifts)],
    tables: [shiftTable('Changes', 'Against', shifts)],
  };
}

export const swapReport: Reporter<SwapSummary, FieldSettings> = (summary, run) => ({
  title: `A swap in ${summary.deck}`,
  finding: [verdictOn(summary.field), `Played by ${summary.entrants[0].agent}, with ${swapsInWords(summary.swaps)}.`],
  caveats: [describeSharedTables(summary)],
  ...shiftParts(summary, (opponent) => tablesAgainst(run, 1, opponent)),
});

export const optimizeReport: Reporter<OptimizeSummary> = (summary) => {
  const { deck, confirmation, improved, swaps, stages, file, entrants } = summary;
  const parts = confirmation === null ? { charts: [], tables: [] } : shiftParts(confirmation);
  const outcome =
    confirmation === null
      ? [file === null ? 'The search has not finished.' : 'Nothing better was found.']
      : [
          `${improved ? 'The new deck is better' : 'Nothing better was confirmed'}: on deals that the search never saw, the swaps made ${shiftInWords(confirmation.field)}.`,
          `The swaps: ${swapsInWords(swaps)}.`,
        ];
  const search: Table = {
    title: 'Stages of the search',
    columns: [
      ['Stage', 'count'],
      ['Candidates', 'count'],
      ['Games', 'count'],
      ['Seconds', 'number'],
    ],
    rows: stages.map(({ candidates, games, seconds }, at) => [at + 1, candidates, games, seconds]),
  };
  const ranking = { title: 'Cards', caption: RANKING_KEY, columns: RANKING_COLUMNS, rows: rankingRows(summary) };
  return {
    title: `Improving ${deck}`,
    finding: [
      ...outcome,
      ...(file === null ? [] : [improved ? `The new deck is in ${file}.` : `The deck is unchanged in ${file}.`]),
      describeAgents(summary.screen, entrants[0].agent),
      `Played by ${entrants[0].agent}, the original deck scores ${rateInWords(entrants[0])}. Any sample games are of that deck.`,
    ],
    caveats: [describeThinSearch(summary)],
    charts: parts.charts,
    tables: [...parts.tables, ranking, search],
  };
};
