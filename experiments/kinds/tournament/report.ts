import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { Axis, HeatCell, HeatMap, IntervalChart, LineChart, Table } from '../../report/model.js';
import type { Reporter } from '../../report/reporter.js';
import {
  counted,
  formatNumber,
  formatRange,
  intervalColumns,
  RATE_COLUMNS,
  rateCells,
  rateInWords,
  SCORE_AXIS,
} from '../../report/wording.js';
import { describePrecision } from '../../run/precision.js';
import { reversed } from '../../statistics/pairings.js';
import type { NamedRating } from '../../statistics/ratings.js';
import { entrantNames, entrantTable, lengthChart, seatChart, seatTable, tablesWith } from '../match/report.js';
import { describeCell, ratingCaveats } from './describe.js';
import type { LadderSummary } from './ladder.js';
import type { TournamentSummary } from './tournament.js';

/** Charts show the best of a larger field. The tables have everyone. */
const MOST_CHARTED = 30;
const ELO_AXIS: Axis = { label: 'Elo', format: 'signed' };

function ranked({ entrants }: TournamentSummary): number[] {
  return [...entrants.keys()].sort((a, b) => entrants[b].elo - entrants[a].elo);
}

/** What the entrants share is left out of their names. */
function shortNames(summary: TournamentSummary): string[] {
  const { entrants } = summary;
  const varies = (field: 'agent' | 'deck'): boolean =>
    new Set(entrants.map((one) => one[field])).size === entrants.length;
  const shared = (field: 'agent' | 'deck'): boolean => entrants.every((one) => one[field] === entrants[0][field]);
  if (shared('agent') && varies('deck')) return entrants.map(({ deck }) => String(deck));
  return shared('deck') && varies('agent') ? entrants.map(({ agent }) => agent) : entrantNames(summary);
}

function ratingChart(title: string, rows: IntervalChart['rows']): IntervalChart {
  return {
    type: 'intervals',
    title,
    caption: 'Bars are 95% intervals. Ratings are centred on zero.',
    axis: ELO_AXIS,
    reference: 0,
    rows,
  };
}

function termChart(title: string, terms: readonly NamedRating[] | null): IntervalChart {
  const best = (terms ?? []).toSorted((a, b) => b.elo - a.elo).slice(0, MOST_CHARTED);
  return ratingChart(
    title,
    best.map(({ name, elo, interval }) => ({ label: name, value: elo, interval })),
  );
}

function crossTable(summary: TournamentSummary, run: StoredRun): HeatMap {
  const order = ranked(summary).slice(0, MOST_CHARTED);
  const names = shortNames(summary);
  const cells = summary.pairings
    .filter(({ a, b }) => order.includes(a) && order.includes(b))
    .flatMap((pairing) => [pairing, reversed(pairing)])
    .map(({ a, b, score, interval, games }): HeatCell => {
      const tables = run.players === 1 ? tablesWith(run, a) : tablesWith(run, a, b);
      return { row: order.indexOf(a), column: order.indexOf(b), value: score, interval, games, tables };
    });
  const rows = order.map((at) => names[at]);
  const caption = `${describeCell(run.players)}, in percent. The intervals are under Pairings.`;
  return {
    type: 'heat',
    title: 'Matchups',
    caption,
    rows,
    columns: rows,
    columnLabel: 'Opponent',
    scale: SCORE_AXIS,
    cells,
  };
}

function ratingTables(summary: TournamentSummary): Table[] {
  const names = entrantNames(summary);
  const standings = ranked(summary).map((at) => {
    const { elo, eloInterval, games, nash } = summary.entrants[at];
    return [names[at], games, elo, ...eloInterval, nash?.weight ?? null];
  });
  return [
    {
      title: 'Ratings',
      columns: [
        'Entrant',
        ['Games', 'count'],
        ['Elo', 'signed'],
        ...intervalColumns('signed'),
        ['Nash weight', 'percent'],
      ],
      rows: standings,
    },
    {
      title: 'Pairings',
      columns: ['Entrant', 'Opponent', ...RATE_COLUMNS],
      rows: summary.pairings.map((pairing) => [names[pairing.a], names[pairing.b], ...rateCells(pairing)]),
    },
    entrantTable(summary),
  ];
}

function findingOf(summary: TournamentSummary): string[] {
  const [first, second] = ranked(summary);
  if (second === undefined || summary.pairings.length === 0) return ['No pairing has been scored.'];
  const names = entrantNames(summary);
  const { elo, eloInterval, games } = summary.entrants[first];
  const rating = `${formatNumber(elo, 'signed')} Elo (95% interval ${formatRange(eloInterval, 'signed')}, ${counted(games, 'game')})`;
  const duel = summary.pairings.flatMap((one) => [one, reversed(one)]).find(({ a, b }) => a === first && b === second);
  const verdict = duel !== undefined && duel.interval[0] > 0.5 ? 'a clear lead' : 'no clear lead';
  return [
    `Of ${names.length} entrants, the highest rated is ${names[first]}, at ${rating}.`,
    ...(duel === undefined ? [] : [`Against the next, ${names[second]}, it scores ${rateInWords(duel)}: ${verdict}.`]),
  ];
}

export const tournamentReport: Reporter<TournamentSummary> = (summary, run) => {
  const names = shortNames(summary);
  const rows = ranked(summary)
    .slice(0, MOST_CHARTED)
    .map((at) => {
      const { elo, eloInterval, games } = summary.entrants[at];
      return { label: names[at], value: elo, interval: eloInterval, games, tables: tablesWith(run, at) };
    });
  return {
    title: `A tournament of ${summary.spec}`,
    finding: findingOf(summary),
    caveats: [...ratingCaveats(summary.entrants, summary.prior), describePrecision(summary)],
    charts: [
      ratingChart(rows.length < names.length ? `Ratings of the best ${rows.length}` : 'Ratings', rows),
      crossTable(summary, run),
      termChart('What each agent adds', summary.terms.agents),
      termChart('What each deck adds', summary.terms.decks),
      seatChart(summary),
      lengthChart(run),
    ],
    tables: [...ratingTables(summary), seatTable(summary)],
  };
};

export const ladderReport: Reporter<LadderSummary> = (summary, run) => {
  const { rungs, entrants, option } = summary;
  const points = rungs.map(({ budget, entrant }) => {
    const { elo, eloInterval } = entrants[entrant];
    return { series: 'Rating', x: budget, y: elo, interval: eloInterval };
  });
  const [low, high] = [points[0], points[points.length - 1]];
  const gain = formatNumber((high.y - low.y) / Math.log2(high.x / low.x), 'signed');
  const rating = ({ y, interval }: typeof low): string =>
    `${formatNumber(y, 'signed')} (${formatRange(interval, 'signed')})`;
  const curve: LineChart = {
    type: 'lines',
    title: 'Rating by budget',
    caption: 'The band is the 95% interval.',
    x: { label: option, format: 'number', log: true },
    y: ELO_AXIS,
    points,
  };
  return {
    title: `A ladder of ${summary.spec}`,
    finding: [
      `From ${option}=${low.x} to ${option}=${high.x}, the rating goes from ${rating(low)} to ${rating(high)}: ${gain} Elo for each doubling.`,
      ...findingOf(summary),
    ],
    caveats: [...ratingCaveats([], summary.prior), describePrecision(summary)],
    charts: [curve, crossTable(summary, run)],
    tables: ratingTables(summary),
  };
};
