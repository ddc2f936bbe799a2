import type { EntrantSummary, RunSummary } from './summary.js';
import type { Rate } from './tally.js';
import { formatCount, formatInterval, formatScore, formatTable, shellWord } from './text.js';

/** The whole text for a run. `results` are the paragraphs that its kind puts between the heading and the notes. */
export function describeSummary(
  summary: RunSummary,
  results: readonly string[] = [describeEntrants(summary), describeSeats(summary)],
): string {
  return [describeHeading(summary), ...results, describeNotes(summary)].filter((part) => part !== '').join('\n\n');
}

/** "ismcts" or "ismcts with sor-luke". */
export function entrantName({ agent, deck }: { readonly agent: string; readonly deck: string | null }): string {
  return deck === null ? agent : `${agent} with ${deck}`;
}

/** Each entrant's score and effort. */
export function describeEntrants({ entrants, effort }: RunSummary): string {
  const rows = entrants.map((entrant, index) => {
    const { choices, simulations, cpuSeconds } = effort[index];
    return [
      entrantName(entrant),
      formatCount(entrant.games),
      formatScore(entrant.score),
      formatInterval(entrant.interval),
      choices === 0 ? '-' : String(Number(((cpuSeconds * 1000) / choices).toPrecision(2))),
      choices === 0 ? '-' : formatCount(simulations / choices),
    ];
  });
  return formatTable([['Entrant', 'Games', 'Score', '95% interval', 'CPU ms/choice', 'Simulations/choice'], ...rows]);
}

export function describeSeats({ seats }: RunSummary): string {
  if (seats.length === 1) return '';
  return describeRates(
    'Seat',
    seats.map((rate, seat) => [`p${seat + 1}`, rate]),
  );
}

function describeHeading({ spec, seed, games, unfinished, failed, forfeited, decisions }: RunSummary): string {
  const forfeits = forfeited > 0 ? `, ${formatCount(forfeited)} forfeited` : '';
  const length = games > 0 ? `, ${(decisions / games).toFixed(1)} decisions a game` : '';
  return (
    `${spec}, seed ${seed}: ${formatCount(games)} games ` +
    `(${formatCount(unfinished)} unfinished, ${formatCount(failed)} failed${forfeits})${length}`
  );
}

/** One for each agent that sees everything. */
export function oracleNotices(entrants: readonly Pick<EntrantSummary, 'agent' | 'seesEverything'>[]): string[] {
  const oracles = new Set(entrants.filter(({ seesEverything }) => seesEverything).map(({ agent }) => agent));
  return [...oracles].map((agent) => `${agent} sees every hidden card, so its score is not that of a fair player.`);
}

/** Named rates, each with its games and its interval. */
export function describeRates(
  heading: string,
  rates: readonly (readonly [string, Rate])[],
  unit: string = 'Score',
): string {
  const rows = rates.map(([name, { games, score, interval }]) => [
    name,
    formatCount(games),
    formatScore(score),
    formatInterval(interval),
  ]);
  return formatTable([[heading, 'Games', unit, '95% interval'], ...rows]);
}

/** What a reader of any run's results must know, in the terminal and in a page. */
export function runCaveats(summary: RunSummary): string[] {
  const { entrants, folder } = summary;
  const lines = [
    ...summary.notices,
    ...oracleNotices(entrants),
    ...summary.incidents.map(({ game, seed, entrant, error }) => {
      const what = entrant === null ? 'failed' : `was forfeited by ${entrantName(entrants[entrant])}`;
      return `Game ${game} (seed ${seed}) ${what}: ${error}`;
    }),
  ];
  const unlisted = summary.failed + summary.forfeited - summary.incidents.length;
  if (unlisted > 0) lines.push(`${formatCount(unlisted)} more are in the "error" column of the games table.`);
  if (!summary.complete) {
    lines.push(`The run is incomplete: ${formatCount(summary.games)} of ${formatCount(summary.plannedGames)} games.`);
    lines.push(`To go on: kessel resume ${shellWord(folder)}`);
  }
  return lines;
}

export function describeNotes(summary: RunSummary): string {
  return [...runCaveats(summary), `Run folder: ${summary.folder}`, `Digest: ${summary.digest.slice(0, 16)}`].join('\n');
}
