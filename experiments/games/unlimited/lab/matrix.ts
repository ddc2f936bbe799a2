/** Every deck of a field against every other: the matrix, tiers, the equilibrium, and agreement with real results. */

import { expandFolders } from '../../../../datasets/deck-folders.js';
import { loadDecks } from '../../../../datasets/unlimited/content.js';
import { InputError } from '../../../../engine/core/errors.js';
import { describeCell } from '../../../kinds/tournament/describe.js';
import { roundRobinTables } from '../../../kinds/tournament/tables.js';
import { summariseTournament, type TournamentSummary } from '../../../kinds/tournament/tournament.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunKind } from '../../../run/kind.js';
import { startRun } from '../../../run/start.js';
import type { Rate } from '../../../run/tally.js';
import { formatInterval, formatScore, formatTable } from '../../../run/text.js';
import { type GameOptions, gamesATable, openArena, setupOf, USUAL_GAMES } from './field.js';
import {
  type Agreement,
  agreementWith,
  describeAgreement,
  describeGaps,
  type RealResult,
  readRealResults,
} from './real-results.js';
import { asVerdict } from './verdict.js';

const DEFAULT_MATRIX_GAMES = 100;
/** A field of decks that all win in real play should score within this of an even share, as a fraction of it. */
const USUAL_SPREAD = 0.4;

export interface MatrixOptions extends GameOptions {
  /** Files, bundled names, and folders of deck files. */
  readonly decks: readonly string[];
  /** A CSV of real results, with the columns a, b, score and perhaps games. */
  readonly real?: string;
}

interface MatrixSettings {
  readonly real: readonly RealResult[] | null;
  readonly precision?: undefined;
}

export interface RankedDeck extends Rate {
  readonly name: string;
  /** From 1. A tier holds the decks that cannot be told from its best. */
  readonly tier: number;
  /** Its share of the mix of decks that no deck beats. Null until every pair has met. */
  readonly equilibrium: number | null;
}

export interface MatrixSummary extends TournamentSummary {
  /** In the order given. */
  readonly decks: RankedDeck[];
  /** The row's score against the column; null on the diagonal. */
  readonly matrix: (number | null)[][];
  readonly real: Agreement | null;
}

/** `games` is for each pairing, or each table in Twin Suns. */
export async function deckMatrix(options: MatrixOptions): Promise<MatrixSummary> {
  const sources = expandFolders(options.decks ?? []);
  if (sources.length < 2) throw new InputError('A matrix needs two or more decks, or a folder of them.');
  if ((options.agents?.length ?? 1) !== 1) throw new InputError('A matrix has one agent, who plays every deck.');
  const arena = await openArena(options, sources[0]);
  const { read, decks, warnings } = loadDecks(sources, arena.finder, arena.formats);
  const names = decks.map(({ name }, deck) => [name, read[deck].title ?? name, sources[deck]]);
  const real = options.real === undefined ? null : readRealResults(options.real, names, options.onWarning);
  const tables = roundRobinTables(decks.length, arena.players).map((entrants) => ({ entrants }));
  const design = {
    kind: 'deck-matrix',
    settings: { real },
    setups: [setupOf(arena, decks, warnings)],
    entrants: decks.map((_, deck) => ({ agent: arena.agent, deck })),
    tables,
    defaultGames: arena.players === 2 ? DEFAULT_MATRIX_GAMES : gamesATable(USUAL_GAMES, tables.length, arena.players),
  };
  return startRun(await asVerdict(design, options), options);
}

function bestFirst(rates: readonly Rate[]): number[] {
  return [...rates.keys()].sort((a, b) => (rates[b].score ?? 0) - (rates[a].score ?? 0));
}

/** A new tier starts at the first deck that is worse than the best of the last, at 95%. */
export function tiersOf(rates: readonly Rate[]): number[] {
  const tiers = new Array<number>(rates.length);
  const margin = ({ interval }: Rate): number => (interval[1] - interval[0]) / 2;
  let [tier, best]: [number, Rate | null] = [0, null];
  for (const deck of bestFirst(rates)) {
    const rate = rates[deck];
    if (best === null || (best.score ?? 0) - (rate.score ?? 0) > Math.hypot(margin(best), margin(rate)))
      [tier, best] = [tier + 1, rate];
    tiers[deck] = tier;
  }
  return tiers;
}

function describeMatrix({ decks, matrix, seats }: MatrixSummary): string[] {
  const order = bestFirst(decks);
  const ranking = order.map((deck, rank) => {
    const { name, tier, score, interval, equilibrium } = decks[deck];
    const share = equilibrium === null ? '-' : equilibrium.toFixed(2);
    return [`${rank + 1}. ${name}`, String(tier), formatScore(score), formatInterval(interval), share];
  });
  const percent = (score: number | null): string => (score === null ? '-' : (100 * score).toFixed(0));
  const grid = order.map((row, rank) => [`${rank + 1}.`, ...order.map((column) => percent(matrix[row][column]))]);
  return [
    formatTable([['Deck', 'Tier', 'Score', '95% interval', 'Equilibrium'], ...ranking]),
    `${describeCell(seats.length)}, in percent:\n${formatTable([['', ...order.map((_, rank) => `${rank + 1}.`)], ...grid])}`,
  ];
}

export function describeOutliers({ decks, seats }: MatrixSummary): string {
  const even = 1 / seats.length;
  const outliers = decks.filter(
    ({ score, interval: [least, most] }) =>
      score !== null && Math.abs(score - even) > USUAL_SPREAD * even && (least > even || most < even),
  );
  if (outliers.length === 0) return '';
  return `Far from even: ${outliers.map(({ name }) => name).join(', ')}. "deck gauntlet --ladder" shows whether that is the agent's doing.`;
}

export const matrixKind: RunKind<MatrixSettings, MatrixSummary> = {
  summarise(run, summary) {
    const tournament = summariseTournament(run, summary);
    const { entrants, pairings } = tournament;
    const matrix = entrants.map(() => entrants.map((): number | null => null));
    for (const { a, b, score } of pairings) [matrix[a][b], matrix[b][a]] = [score, 1 - score];
    const tiers = tiersOf(entrants);
    const decks = entrants.map(({ deck, games, score, interval, nash }, at) => {
      return { name: String(deck), games, score, interval, tier: tiers[at], equilibrium: nash?.weight ?? null };
    });
    const { real } = run.manifest.settings;
    const names = decks.map(({ name }) => name);
    return { ...tournament, decks, matrix, real: real === null ? null : agreementWith(real, pairings, names) };
  },
  describe: (summary) =>
    describeSummary(summary, [
      ...describeMatrix(summary),
      describeOutliers(summary),
      ...(summary.real === null ? [] : [describeAgreement(summary.real), describeGaps(summary.real.gaps)]),
    ]),
};
