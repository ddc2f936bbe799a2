/** Plays the optimiser's search within its budget, a stage at a time, and takes it up again after an interruption. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { Decklist, UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import { StoppedError } from '../../../workers/executor.js';
import type { RunControls, RunOptions } from '../../run/options.js';
import { report } from '../../run/report.js';
import { resume } from '../../run/resume.js';
import { type RunDesign, startRun } from '../../run/start.js';
import type { RunSummary } from '../../run/summary.js';
import type { Candidates } from './candidates.js';
import { deckOf, type FieldSettings } from './field.js';
import { writeNotes } from './notes.js';
import { Search } from './search.js';
import { namedCard, type Swap } from './swap.js';

export const CONFIRMATION = 'confirmation';
const STAGES = 8;
/** The first stage of a timed search is this many blocks at each table, and shows how fast games are. */
const PROBE_ROUNDS = 2;

export interface OptimizeSettings extends FieldSettings, Candidates {
  readonly swaps: number;
  readonly seconds: number;
  readonly searchGames: number | null;
  readonly sideboard: readonly string[];
}

export interface Stage {
  readonly candidates: number;
  readonly games: number;
  readonly failed: number;
  readonly seconds: number;
}

export interface SearchNotes {
  readonly stages: Stage[];
  /** Null until the search has ended. */
  swaps: Swap[] | null;
}

/** Plays or finishes a run inside the optimiser's, in which `decks` take the original's place at `tables`. */
export async function playInside(
  { folder, manifest }: StoredRun<OptimizeSettings>,
  name: string,
  decks: readonly Decklist[],
  tables: number,
  options: RunOptions,
): Promise<RunSummary> {
  const out = join(folder, name);
  if (existsSync(out)) return resume(out, { ...options, games: name === CONFIRMATION ? options.games : undefined });
  const { plan } = manifest;
  const [setup] = plan.setups;
  const added = decks.length - 1;
  const design: RunDesign = {
    kind: 'match',
    setups: [
      {
        setup: { ...setup, decks: [...decks, ...setup.decks.slice(1)] },
        label: manifest.game,
        warnings: [],
        notices: manifest.notices,
      },
    ],
    entrants: [
      ...decks.map((_, deck) => ({ ...plan.entrants[0], deck })),
      ...plan.entrants.slice(1).map(({ agent, deck }) => ({ agent, deck: Number(deck) + added })),
    ],
    tables: Array.from({ length: tables }, (_, table) => ({
      entrants: plan.tables[table % plan.tables.length].entrants.map((entrant) =>
        entrant === 0 ? table % decks.length : entrant + added,
      ),
    })),
  };
  return startRun(design, { ...options, out, moveTimeout: plan.moveTimeout });
}

function secondsLeft({ seconds }: OptimizeSettings, stages: readonly Stage[]): number {
  return seconds - stages.reduce((sum, stage) => sum + stage.seconds, 0);
}

/** Cuts a run short when the time is up, and gives what it had played by then; null if it had not begun. */
async function playFor(
  seconds: number,
  folder: string,
  play: (signal: AbortSignal) => Promise<RunSummary>,
  { signal }: RunControls,
): Promise<RunSummary | null> {
  const deadline = AbortSignal.timeout(Math.ceil(1000 * seconds));
  try {
    return await play(signal === undefined ? deadline : AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (!(error instanceof StoppedError) || !deadline.aborted || signal?.aborted) throw error;
    return existsSync(folder) ? report(folder) : null;
  }
}

/** Blocks at each table of the next stage; 0 once the budget is spent. */
function roundsOfStage(settings: OptimizeSettings, stages: readonly Stage[], gamesARound: number): number {
  const { searchGames, seconds } = settings;
  const spent = stages.reduce((sum, { games }) => sum + games, 0);
  if (searchGames !== null) return spent < searchGames ? Math.ceil(searchGames / STAGES / gamesARound) : 0;
  const last = stages.at(-1);
  if (last === undefined) return PROBE_ROUNDS;
  const left = secondsLeft(settings, stages);
  if (left < seconds / (4 * STAGES)) return 0;
  const affordable = (time: number): number => (time * last.games) / last.seconds / gamesARound;
  return Math.min(Math.floor(affordable(left)), Math.ceil(affordable(seconds / STAGES)));
}

export async function searchForSwaps(
  run: StoredRun<OptimizeSettings>,
  notes: SearchNotes,
  controls: RunControls,
): Promise<Swap[]> {
  const { plan, settings } = run.manifest;
  const { lineups } = settings;
  const deck = deckOf(plan, 0);
  const search = new Search(deck, settings.limits, settings.swaps);
  const meanWeight = lineups.reduce((sum, { weight }) => sum + weight, 0) / lineups.length;
  for (let stage = 0; ; stage++) {
    const [name, seed] = [`stage-${stage + 1}`, `${plan.seed}/search/${stage + 1}`];
    const [began, candidates] = [performance.now(), search.candidateCount];
    let played: RunSummary | null = null;
    if (stage === notes.stages.length) {
      const trials = search
        .trials(seed, lineups.length)
        .map((cards, at) => ({ ...deck, name: `trial ${at + 1}`, cards }));
      const rounds = roundsOfStage(settings, notes.stages, trials.length * run.players);
      if (rounds === 0) break;
      const options = { ...controls, seed, games: Math.max(PROBE_ROUNDS, rounds) * run.players, keepMoves: 0 };
      const play = (signal?: AbortSignal): Promise<RunSummary> =>
        playInside(run, name, trials, trials.length, { ...options, signal });
      const left = settings.searchGames === null ? secondsLeft(settings, notes.stages) : null;
      played = await (left === null ? play(controls.signal) : playFor(left, join(run.folder, name), play, controls));
      if (played === null) break;
    }
    search.learn(new StoredRun(join(run.folder, name)), (trial) => lineups[trial % lineups.length].weight / meanWeight);
    if (played === null) continue;
    notes.stages.push({
      candidates,
      games: played.games,
      failed: played.failed,
      seconds: (performance.now() - began) / 1000,
    });
    writeNotes(run.folder, notes);
  }
  const cards = new Map((plan.setups[0].content as UnlimitedContent).cards.map((card) => [card.id, namedCard(card)]));
  return search
    .best()
    .map((id, place) => ({ remove: cards.get(deck.cards[place]), add: cards.get(id) }) as Swap)
    .filter(({ remove, add }) => remove !== add);
}
