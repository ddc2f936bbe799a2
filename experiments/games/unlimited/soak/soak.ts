/** Plays random decks drawn from the whole card pool, checking invariants after every move. */
import { ResultFolder } from '../../../../datasets/runs/result-folder.js';
import type { CardPool } from '../../../../datasets/unlimited/card-pool.js';
import { type CardSources, loadCards } from '../../../../datasets/unlimited/user-cards.js';
import { titleOf } from '../../../../engine/unlimited/definitions.js';
import { compileCards } from '../../../../engine/unlimited/language/card-compiler.js';
import { abilityWording } from '../../../../engine/unlimited/language/wording.js';
import { checkCount, DEFAULT_SEED, type RunControls } from '../../../run/options.js';
import { runTasks } from '../../../run/tasks.js';
import { formatCount } from '../../../run/text.js';
import { abilitiesOf, GAMES_PER_TABLE, type SoakFailure, type TableResult } from './table.js';
import type { SoakJob } from './tables.task.js';

const TABLES_PER_JOB = 12;
const MAX_GAMES = 10_000_000;
/** The text report lists no more than this many failures or abilities. */
const MOST_LISTED = 40;

export interface SoakOptions extends RunControls, CardSources {
  readonly games?: number;
  readonly seed?: string;
  /** A new folder for `soak.json`. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

export interface SoakResult {
  readonly games: number;
  /** By the number of players. */
  readonly gamesByPlayers: Record<string, number>;
  readonly decisions: number;
  readonly unfinished: number;
  readonly failed: number;
  readonly failures: SoakFailure[];
  /** Abilities beyond plain keywords, with those that one card grants to another. */
  readonly abilities: number;
  readonly unresolved: { readonly id: string; readonly card: string; readonly ability: string }[];
  readonly folder: string;
}

function everyAbility(pool: CardPool): (SoakResult['unresolved'][number] & { key: string })[] {
  const tokens = pool.tokens();
  return pool.all().flatMap((card) => {
    const { faces } = compileCards([...tokens.filter((token) => token !== card), card]);
    return abilitiesOf(faces[faces.length - 1], 0).map(({ key, ability }) => ({
      key,
      id: card.id,
      card: titleOf(card),
      ability: ability === null ? 'the event itself' : abilityWording(ability),
    }));
  });
}

export async function soak(options: SoakOptions = {}): Promise<SoakResult> {
  const { games = 1000, seed = DEFAULT_SEED } = options;
  checkCount('games', games, 1, MAX_GAMES);
  const { pool } = loadCards(options);
  const folder = new ResultFolder('soak', options);
  const tables = Array.from({ length: Math.ceil(games / GAMES_PER_TABLE) }, (_, table) => ({
    table,
    games: Math.min(GAMES_PER_TABLE, games - table * GAMES_PER_TABLE),
  }));
  const jobs: SoakJob[] = [];
  for (let at = 0; at < tables.length; at += TABLES_PER_JOB)
    jobs.push({ seed, tables: tables.slice(at, at + TABLES_PER_JOB) });
  const results = (
    await runTasks<TableResult[]>('soak/tables', jobs, { ...options, shared: pool.all(), unit: 'batches' })
  ).flat();
  const resolved = new Set(results.flatMap((result) => result.resolved));
  const failures = results.flatMap((result) => result.failures);
  const abilities = everyAbility(pool);
  const gamesByPlayers: Record<string, number> = {};
  for (const result of results) gamesByPlayers[result.players] = (gamesByPlayers[result.players] ?? 0) + result.games;
  const found = {
    games,
    gamesByPlayers,
    decisions: results.reduce((sum, result) => sum + result.moves, 0),
    unfinished: results.reduce((sum, result) => sum + result.unfinished, 0),
    failed: failures.length,
    failures,
    abilities: abilities.length,
    unresolved: abilities
      .filter(({ key }) => !resolved.has(key))
      .map(({ id, card, ability }) => ({ id, card, ability })),
  };
  const { cards, aliases } = options;
  return { ...found, folder: folder.save({ games, seed, cards, aliases }, found) };
}

function listed(lines: readonly string[]): string[] {
  const rest = lines.length - MOST_LISTED;
  return [
    ...lines.slice(0, MOST_LISTED),
    ...(rest > 0 ? [`and ${formatCount(rest)} more, which --json lists`] : []),
  ].map((line) => `  ${line}`);
}

export function describeSoak({
  games,
  decisions,
  failed,
  unfinished,
  failures,
  abilities,
  unresolved,
  folder,
}: SoakResult): string {
  return [
    `${formatCount(games)} games, ${formatCount(decisions)} decisions: ${failed} failed, ${unfinished} unfinished.`,
    ...listed(failures.map(({ seed, error }) => `${seed}: ${error}`)),
    `${formatCount(abilities - unresolved.length)} of ${formatCount(abilities)} abilities resolved at least once.${unresolved.length > 0 ? ' These did not:' : ''}`,
    ...listed(unresolved.map(({ id, card, ability }) => `${id} ${card}: ${ability}`)),
    `Saved in ${folder}`,
  ].join('\n');
}
