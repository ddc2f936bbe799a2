/** Chooses the games that a report carries. */
import { gzipSync } from 'node:zlib';
import { seatColumns } from '../../../datasets/runs/columns.js';
import { deckName, plannedBlock, type RunPlan } from '../../../datasets/runs/plan.js';
import type { GameRow, StoredRun } from '../../../datasets/runs/stored-run.js';
import { isModulePath } from '../../../engine/core/spec.js';
import { changesTo } from '../../run/replay-check.js';
import { shellWord } from '../../run/text.js';
import type { Chart, HeatCell, HeatMap, PackedGame, Replays } from '../model.js';
import { counted } from '../wording.js';
import { recordGame } from './record.js';
import type { Recording } from './recording.js';

export const MOST_REPLAYS = 1000;
const USUAL_REPLAYS = { least: 6, most: 60 };
/** Recording a game repeats its searches. Unless a number is asked for, it stops at this much of their logged time. */
const MOST_SEARCH_MS = 15_000;
/** With the charts and tables, a page then stays under 10 MB. */
export const MOST_REPLAY_BYTES = 6_000_000;

export interface SampleLimits {
  /** Left out, it depends on the run. */
  readonly games?: number;
  readonly bytes: number;
}

/** Taken a diagonal at a time, the first cells are spread over all the rows and columns. */
function diagonalOf({ row, column }: HeatCell, { columns }: HeatMap): number {
  return (column - (row % columns.length) + columns.length) % columns.length;
}

/** One table for each linked mark, those of heat maps first. With no links, the first few tables. */
function featuredTables(charts: readonly Chart[], tableCount: number): number[] {
  const cells = charts
    .flatMap((chart) =>
      chart.type === 'heat' ? chart.cells.map((cell) => ({ ...cell, diagonal: diagonalOf(cell, chart) })) : [],
    )
    .sort((a, b) => a.diagonal - b.diagonal || a.row - b.row);
  const rows = charts.flatMap((chart) => (chart.type === 'intervals' ? chart.rows : []));
  const featured = new Set<number>();
  for (const { tables = [] } of [...cells, ...rows]) {
    if (tables.length > 0 && !tables.some((table) => featured.has(table))) featured.add(tables[0]);
  }
  return featured.size > 0 ? [...featured] : [...Array(Math.min(tableCount, USUAL_REPLAYS.least / 2)).keys()];
}

/** Each table's first game, then each one's second, and so on. Results play no part in the choice. */
function* candidates({ manifest, players }: StoredRun, tables: readonly number[], most: number): Generator<number> {
  for (let nth = 0; nth < Math.min(most, manifest.rounds * players); nth++) {
    const round = Math.floor(nth / players);
    for (const table of tables) yield (round * manifest.plan.tables.length + table) * players + (nth % players);
  }
}

/** The options in which one setup differs from the run's others. */
function settingOf({ setups }: RunPlan, index: number): string {
  const varied = Object.entries(setups[index].options).filter(([key, value]) =>
    setups.some(({ options }) => options[key] !== value),
  );
  return varied.length === 0 ? '' : ` (${varied.map((pair) => pair.join('=')).join(', ')})`;
}

/** Who played, without the agent if every deck of the run has the same. */
function labelOf({ manifest: { plan }, players }: StoredRun, row: GameRow, { seats }: Recording): string {
  const hasOneAgent = plan.entrants.every(({ agent }) => agent.label === plan.entrants[0].agent.label);
  const decks = seatColumns(players, 'entrant').map((column) => deckName(plan, Number(row[column])));
  const names = seats.map((seat, at) => (hasOneAgent && decks[at]) || seat);
  return names.join(' v ') + settingOf(plan, plannedBlock(plan, Number(row.block)).setup);
}

export async function sampleGames(run: StoredRun, charts: readonly Chart[], limits: SampleLimits): Promise<Replays> {
  const { plan } = run.manifest;
  if (isModulePath(plan.setups[0].game)) {
    return { games: [], note: 'A report does not run your own game\'s module. "kessel replay" narrates its games.' };
  }
  const tables = featuredTables(charts, plan.tables.length);
  const wanted = limits.games ?? Math.min(USUAL_REPLAYS.most, Math.max(USUAL_REPLAYS.least, 2 * tables.length));
  const games: PackedGame[] = [];
  const faults = new Set<string>();
  let [bytes, searchMs] = [0, 0];
  for (const game of candidates(run, tables, wanted)) {
    if (games.length === wanted || (limits.games === undefined && searchMs > MOST_SEARCH_MS)) break;
    const row = run.gameRow(game);
    // A model file may have gone since the run, or a card changed. The results still stand.
    const recording = row && (await recordGame(run, row).catch((error: Error) => void faults.add(error.message)));
    if (!row || !recording) continue;
    const data = gzipSync(JSON.stringify(recording)).toString('base64');
    bytes += data.length;
    if (bytes > limits.bytes) break;
    searchMs += seatColumns(run.players, 'ms').reduce((sum, column) => sum + Number(row[column]), 0);
    games.push({ game, table: Number(row.table), label: labelOf(run, row, recording), data });
  }
  const missed = tables.filter((table) => !games.some((game) => game.table === table)).length;
  const changes = games.length > 0 ? await changesTo(run) : [];
  const note = [
    games.length === 0
      ? 'No game could be replayed. The moves of your own agents are known only where --keep-moves kept them.'
      : `${counted(games.length, 'game')}: the first of each matchup, whatever their results.`,
    games.length > 0 &&
      missed > 0 &&
      `There is none for ${counted(missed, 'matchup')}. --replays N asks for more, and "kessel replay ${shellWord(run.folder)} --game N" narrates any game.`,
    changes.length > 0 &&
      `Since the run, ${changes.join(' and ')} changed, so what an agent weighs here may not be what it weighed then.`,
    ...[...faults].slice(0, 1).map((fault) => `Some games could not be replayed: ${fault}`),
  ];
  const firstGames = plan.tables.map((_, table) => table * run.players);
  return { games: games.sort((a, b) => a.table - b.table), firstGames, note: note.filter(Boolean).join(' ') };
}
