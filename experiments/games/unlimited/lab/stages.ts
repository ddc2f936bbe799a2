/** Plays the optimiser's search within its budget, a stage at a time, and takes it up again after an interruption. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import type { UnlimitedContent } from '../../../../engine/unlimited/definitions.js';
import { StoppedError } from '../../../../workers/executor.js';
import type { RunControls } from '../../../run/options.js';
import { report } from '../../../run/report.js';
import type { RunSummary } from '../../../run/summary.js';
import { deckOf, type FieldSettings } from './field.js';
import { playInside, tableWith } from './inner-runs.js';
import { writeNotes } from './notes.js';
import type { Candidates } from './search/candidates.js';
import { evidenceOf } from './search/evidence.js';
import { type Proposal, proposalOf, type Ranking } from './search/proposal.js';
import { movesToKeep, type Screen } from './search/screen.js';
import { Search } from './search/search.js';
import { type Survey, surveyOf } from './search/survey.js';
import type { Swap } from './swap.js';
import { countUsage } from './usage.js';

const SURVEY = 'survey';
const SURVEY_GAMES = 120;
/** The survey takes at most this share of the search's time or games. */
const SURVEY_SHARE = 0.2;
const STAGES = 8;
/** The first stage of a timed search is this many blocks at each table, and shows how fast games are. */
const PROBE_ROUNDS = 2;

export interface OptimizeSettings extends FieldSettings, Candidates {
  readonly screen: Screen;
  readonly swaps: number;
  readonly seconds: number;
  readonly searchGames: number | null;
  readonly sideboard: readonly string[];
}

export interface Effort {
  readonly games: number;
  readonly failed: number;
  readonly seconds: number;
}

export interface Stage extends Effort {
  readonly candidates: number;
}

/** The ranking comes with the swaps, but the first release kept none. */
export interface SearchNotes extends Partial<Ranking> {
  survey: (Survey & Effort) | null;
  readonly stages: Stage[];
  /** Null until the search has ended. */
  swaps: readonly Swap[] | null;
}

export function spent(
  { survey, stages }: { survey: Effort | null; stages: readonly Effort[] },
  what: keyof Effort,
): number {
  return stages.reduce((sum, stage) => sum + stage[what], survey?.[what] ?? 0);
}

/** Cuts a run short when the time, if any, is up, and gives what it had played by then; null if it had not begun. */
async function playFor(
  seconds: number | null,
  folder: string,
  play: (signal?: AbortSignal) => Promise<RunSummary>,
  { signal }: RunControls,
): Promise<RunSummary | null> {
  if (seconds === null) return play(signal);
  const deadline = AbortSignal.timeout(Math.ceil(1000 * seconds));
  try {
    return await play(signal === undefined ? deadline : AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (!(error instanceof StoppedError) || !deadline.aborted || signal?.aborted) throw error;
    return existsSync(folder) ? report(folder) : null;
  }
}

/** Blocks at each table of the next stage; 0 once the budget is spent. */
function roundsOfStage({ searchGames, seconds }: OptimizeSettings, notes: SearchNotes, gamesARound: number): number {
  if (searchGames !== null) {
    const left = searchGames - spent(notes, 'games');
    return left > 0 ? Math.ceil(Math.min(left, searchGames / STAGES) / gamesARound) : 0;
  }
  const left = seconds - spent(notes, 'seconds');
  if (left < seconds / (4 * STAGES)) return 0;
  const last = notes.stages.at(-1);
  if (last === undefined) return PROBE_ROUNDS;
  const affordable = (time: number): number => (time * last.games) / last.seconds / gamesARound;
  return Math.min(Math.floor(affordable(left)), Math.ceil(affordable(seconds / STAGES)));
}

/** The chosen agents play the original deck, on deals of the survey's own. */
async function playSurvey(run: StoredRun<OptimizeSettings>, controls: RunControls): Promise<Survey & Effort> {
  const { plan, settings } = run.manifest;
  const { searchGames, seconds } = settings;
  const [began, deck, folder] = [performance.now(), deckOf(plan, 0), join(run.folder, SURVEY)];
  const total = Math.min(SURVEY_GAMES, SURVEY_SHARE * (searchGames ?? Number.POSITIVE_INFINITY));
  const games = run.players * Math.ceil(total / plan.tables.length / run.players);
  const options = { ...controls, seed: `${plan.seed}/survey`, games, keepMoves: 'all' as const };
  const tables = plan.tables.map((_, table) => tableWith(run, table, deck));
  const play = (signal?: AbortSignal): Promise<RunSummary> => playInside(run, SURVEY, tables, { ...options, signal });
  const played = await playFor(searchGames === null ? SURVEY_SHARE * seconds : null, folder, play, controls);
  const usage = played === null ? { usage: {}, replayed: 0 } : await countUsage(new StoredRun(folder), controls);
  return {
    ...surveyOf(deck, (plan.setups[0].content as UnlimitedContent).cards, usage),
    games: played?.games ?? 0,
    failed: played?.failed ?? 0,
    seconds: (performance.now() - began) / 1000,
  };
}

export async function searchForSwaps(
  run: StoredRun<OptimizeSettings>,
  notes: SearchNotes,
  controls: RunControls,
): Promise<Proposal> {
  const { plan, settings } = run.manifest;
  const { lineups, screen } = settings;
  const deck = deckOf(plan, 0);
  notes.survey ??= await playSurvey(run, controls);
  writeNotes(run.folder, notes);
  const search = new Search(deck, settings.limits, settings.swaps, notes.survey);
  const meanWeight = lineups.reduce((sum, { weight }) => sum + weight, 0) / lineups.length;
  for (let stage = 0; ; stage++) {
    const [name, seed] = [`stage-${stage + 1}`, `${plan.seed}/search/${stage + 1}`];
    const [began, candidates] = [performance.now(), search.candidates.length];
    let played: RunSummary | null = null;
    if (stage === notes.stages.length) {
      const trials = search
        .trials(seed, lineups.length)
        .map((cards, at) => tableWith(run, at % lineups.length, { ...deck, name: `trial ${at + 1}`, cards }, screen));
      const rounds = roundsOfStage(settings, notes, trials.length * run.players);
      if (rounds === 0) break;
      const games = Math.max(PROBE_ROUNDS, rounds) * run.players;
      const options = { ...controls, seed, games, keepMoves: movesToKeep(screen) };
      const play = (signal?: AbortSignal): Promise<RunSummary> => playInside(run, name, trials, { ...options, signal });
      const left = settings.searchGames === null ? settings.seconds - spent(notes, 'seconds') : null;
      played = await playFor(left, join(run.folder, name), play, controls);
      if (played === null) break;
    }
    const evidence = await evidenceOf(new StoredRun(join(run.folder, name)), screen, notes.survey.drawn, controls);
    search.learn(evidence, (trial) => lineups[trial % lineups.length].weight / meanWeight);
    if (played === null) continue;
    notes.stages.push({
      candidates,
      games: played.games,
      failed: played.failed,
      seconds: (performance.now() - began) / 1000,
    });
    writeNotes(run.folder, notes);
  }
  return proposalOf(search, plan);
}
