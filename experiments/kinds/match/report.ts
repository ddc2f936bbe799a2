/** The report of a match, and the parts of it that other kinds of run share. */
import { op } from '../../../datasets/runs/arquero.js';
import { factColumn } from '../../../datasets/runs/columns.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { BarChart, IntervalChart, Table } from '../../report/model.js';
import type { Reporter } from '../../report/reporter.js';
import { estimateOf, RATE_COLUMNS, rateCells, rateInWords, SCORE_AXIS } from '../../report/wording.js';
import { entrantName } from '../../run/describe.js';
import { describePrecision } from '../../run/precision.js';
import type { RunSummary } from '../../run/summary.js';
import type { MatchSummary } from './match.js';

const MOST_BARS = 40;
export const SCORE_CAPTION =
  'A win scores 100%, and a shared result its share. Bars are 95% intervals, counted over deals.';

/** Entrants that are alike are numbered. */
export function entrantNames({ entrants }: Pick<RunSummary, 'entrants'>): string[] {
  const names = entrants.map(entrantName);
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${at + 1})`));
}

/** The tables at which all of these entrants sit. */
export function tablesWith({ manifest: { plan } }: StoredRun, ...seated: number[]): number[] {
  return [...plan.tables.keys()].filter((at) => seated.every((entrant) => plan.tables[at].entrants.includes(entrant)));
}

/** The share of games at each length. `counts` pairs a length with its games. */
export function histogram(title: string, unit: string, counts: readonly (readonly [number, number])[]): BarChart {
  const lengths = counts.map(([length]) => length).sort((a, b) => a - b);
  const span = lengths.length === 0 ? 1 : lengths[lengths.length - 1] - lengths[0] + 1;
  const width = Math.ceil(span / MOST_BARS);
  const total = counts.reduce((sum, [, games]) => sum + games, 0);
  const bins = new Map<number, number>();
  for (const [length, games] of counts) {
    const bin = length - (length % width);
    bins.set(bin, (bins.get(bin) ?? 0) + games / total);
  }
  const points = [...bins].map(([x, y]) => ({ series: 'Share of games', x, y }));
  return {
    type: 'bars',
    title,
    x: { label: unit, format: 'count' },
    y: { label: 'Share of games', format: 'percent' },
    width,
    points,
  };
}

export function lengthChart(run: StoredRun): BarChart {
  const inRounds = run.manifest.facts.includes('rounds');
  const column = inRounds ? factColumn('rounds') : 'decisions';
  const counts = new Map<number, number>();
  for (const games of run.games(['status', column])) {
    const played = games.filter('d => d.status === "finished" || d.status === "unfinished"');
    for (const row of played.groupby(column).rollup({ games: op.count() }).objects() as Record<string, number>[]) {
      counts.set(row[column], (counts.get(row[column]) ?? 0) + row.games);
    }
  }
  return histogram('How long games last', inRounds ? 'Rounds' : 'Moves', [...counts]);
}

export function scoreChart(summary: RunSummary, run: StoredRun): IntervalChart {
  const names = entrantNames(summary);
  const rows = summary.entrants.flatMap((entrant, at) => estimateOf(names[at], entrant, tablesWith(run, at)));
  const reference = run.players > 1 ? 1 / run.players : undefined;
  return { type: 'intervals', title: 'Score by entrant', caption: SCORE_CAPTION, axis: SCORE_AXIS, reference, rows };
}

export function seatChart({ seats }: RunSummary): IntervalChart {
  const rows = seats.length === 1 ? [] : seats.flatMap((seat, at) => estimateOf(`p${at + 1}`, seat));
  const caption = 'Each deal is played with the entrants in every seat.';
  return { type: 'intervals', title: 'Score by seat', caption, axis: SCORE_AXIS, reference: 1 / seats.length, rows };
}

export function entrantTable({ entrants, effort }: RunSummary): Table {
  const hasDecks = entrants.some(({ deck }) => deck !== null);
  return {
    title: 'Entrants',
    columns: [
      'Agent',
      ...(hasDecks ? ['Deck'] : []),
      ...RATE_COLUMNS,
      ['CPU ms a choice', 'number'],
      ['Simulations a choice', 'count'],
    ],
    rows: entrants.map((entrant, at) => {
      const { choices, cpuSeconds, simulations } = effort[at];
      const costs = choices === 0 ? [null, null] : [(1000 * cpuSeconds) / choices, simulations / choices];
      return [entrant.agent, ...(hasDecks ? [entrant.deck] : []), ...rateCells(entrant), ...costs];
    }),
  };
}

export function seatTable({ seats }: RunSummary): Table {
  const rows = seats.length === 1 ? [] : seats.map((seat, at) => [`p${at + 1}`, ...rateCells(seat)]);
  return { title: 'Seats', columns: ['Seat', ...RATE_COLUMNS], rows };
}

/** Who did best, and whether the games can tell that from an even share. */
function leaderSentence(noun: string, names: readonly string[], rates: RunSummary['seats'], even: number): string {
  const best = rates.reduce((top, rate, at) => ((rate.score ?? -1) > (rates[top].score ?? -1) ? at : top), 0);
  const score = rateInWords(rates[best]);
  return rates[best].interval[0] > even
    ? `The best ${noun} is ${names[best]}, scoring ${score}.`
    : `No ${noun} is clearly ahead. The highest score is that of ${names[best]}: ${score}.`;
}

export const matchReport: Reporter<MatchSummary> = (summary, run) => {
  const { entrants, seats } = summary;
  const names = entrantNames(summary);
  const even = 1 / seats.length;
  const bySeat = leaderSentence(
    'seat',
    seats.map((_, at) => `p${at + 1}`),
    seats,
    even,
  );
  const byEntrant = leaderSentence('entrant', names, entrants, even);
  const areAlike = new Set(entrants.map(entrantName)).size === 1;
  const contest = areAlike ? [bySeat, `Every seat is played by ${entrantName(entrants[0])}.`] : [byEntrant, bySeat];
  const finding = seats.length === 1 ? entrants.map((one, at) => `${names[at]} wins ${rateInWords(one)}.`) : contest;
  return {
    title: `A match of ${summary.spec}`,
    finding: summary.games > summary.failed ? finding : ['No game has been scored.'],
    caveats: [describePrecision(summary)],
    charts: [scoreChart(summary, run), seatChart(summary), lengthChart(run)],
    tables: [entrantTable(summary), seatTable(summary)],
  };
};
