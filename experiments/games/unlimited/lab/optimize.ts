/**
 * Looks for a better deck. The run's own games are the original deck's. Its search stages, and then the new deck's
 * games on the original's deals, which the search never saw, are ordinary runs in folders inside it.
 */

import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '../../../../datasets/runs/files.js';
import { plannedGames } from '../../../../datasets/runs/manifest.js';
import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { swudbJson } from '../../../../datasets/unlimited/deck/swudb.js';
import { InputError } from '../../../../engine/core/errors.js';
import { counted } from '../../../report/wording.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunKind } from '../../../run/kind.js';
import { checkCount, MAX_GAMES, type RunControls } from '../../../run/options.js';
import { refuseChanges } from '../../../run/resume.js';
import { formatPointRange, formatPoints } from '../../../run/shift.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { formatCount } from '../../../run/text.js';
import { deckOf, designOf, type FieldOptions, gamesATable, openField, USUAL_GAMES } from './field.js';
import {
  asLongAs,
  CONFIRMATION,
  gamesIn,
  playInside,
  tableWith,
  withFailuresInside,
  withWorkers,
} from './inner-runs.js';
import { readNotes, writeNotes } from './notes.js';
import { compareRuns, type FieldShift } from './paired.js';
import { candidatesFor, checkHasSpare, practiceLists, withCards } from './search/candidates.js';
import { describeRanking, type Ranking } from './search/proposal.js';
import { describeAgents, screenFor } from './search/screen.js';
import { type OptimizeSettings, type SearchNotes, type Stage, searchForSwaps, spent } from './stages.js';
import { describeFieldShift, describeSwaps, type Swap, withSwaps } from './swap.js';
import { asVerdict } from './verdict.js';

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 1_000_000;
/** A search with fewer games than this for each candidate is unlikely to find anything. */
const THIN_SEARCH = 20;
const DEFAULT_SWAPS = 8;
export const DECK_FILE = 'deck.json';

export interface OptimizeOptions extends FieldOptions {
  /** `sideboard`, `pool` or a collection file. The default is the sideboard if there is one, and otherwise the pool. */
  readonly from?: string;
  /** New cards are legal in this. The default is the format that the deck fits best. */
  readonly format?: string;
  /** A cheap agent for the search's many games, by default `fast`. `agents` confirm what it finds. */
  readonly screen?: string;
  /** Most copies to replace. */
  readonly swaps?: number;
  /** Time for the search. */
  readonly seconds?: number;
  /** Games for the search, in place of a time, which makes it repeatable. */
  readonly searchGames?: number;
  /** A new file for the deck, besides `deck.json` in the run's folder. */
  readonly to?: string;
}

export interface OptimizeSummary extends RunSummary, Ranking {
  readonly deck: string;
  readonly from: string;
  readonly format: string;
  /** The agent that played the search's stages. */
  readonly screen: string;
  /** How much the chosen agent used each card, before the search. Null until that is known. */
  readonly survey: SearchNotes['survey'];
  readonly stages: readonly Stage[];
  /** What the search proposed. */
  readonly swaps: readonly Swap[];
  /** The proposed deck against the original, on deals that the search never saw. Null with no proposal. */
  readonly confirmation: FieldShift | null;
  /** Whether the confirmation's interval lies above 0. */
  readonly improved: boolean;
  /** SWUDB JSON of the new deck if it is better, and otherwise of the original. Null until the run is complete. */
  readonly file: string | null;
}

export function checkNewFile(path: string | undefined): void {
  if (path === undefined) return;
  if (existsSync(path)) throw new InputError(`${path}: this already exists, and is never overwritten.`);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${path}: there is no folder ${dirname(path)}.`);
}

/** `games` is for each opponent in the confirmation, for the original deck and for the new one. */
export async function deckOptimize(options: OptimizeOptions): Promise<OptimizeSummary> {
  const { seconds = DEFAULT_SECONDS, searchGames = null, to } = options;
  if (!(seconds > 0 && seconds <= MAX_SECONDS))
    throw new InputError(`seconds is ${seconds}, but must be above 0 and at most ${MAX_SECONDS}.`);
  if (searchGames !== null) checkCount('searchGames', searchGames, 1, MAX_GAMES);
  checkNewFile(to);
  const field = await openField(options);
  const size = field.subject.cards.length;
  const candidates = candidatesFor(field, options.from, options.format, options.onWarning);
  checkHasSpare(field.subject, candidates);
  const screen = await screenFor(field, options.screen);
  const swaps = checkCount('swaps', options.swaps ?? Math.min(size, DEFAULT_SWAPS), 1, size);
  const sideboard = field.read.sideboard.map(({ id }) => id);
  const design = designOf('deck-optimize', field, [{ deck: field.subject }], {
    ...candidates,
    screen,
    swaps,
    seconds,
    searchGames,
    sideboard,
  });
  // The new deck plays the other half.
  const defaultGames = gamesATable(USUAL_GAMES / 2, design.tables.length, field.players);
  const tried = Object.keys(candidates.limits).filter((id) => !field.subject.cards.includes(id));
  const subject = { variants: 1, tried, trials: practiceLists(field.subject, tried, swaps), screen };
  const verdict = await asVerdict({ ...withCards(design, field, tried), defaultGames }, options, subject);
  const summary = await startRun<OptimizeSummary>(verdict, options);
  if (to !== undefined) writeFileSync(to, finalDeck(new StoredRun(summary.folder), summary), { flag: 'wx' });
  return summary;
}

async function optimize(folder: string, controls: RunControls): Promise<void> {
  const run = new StoredRun<OptimizeSettings>(folder);
  const { plan } = run.manifest;
  if (outcomeOf(run).file !== null) return;
  await refuseChanges(folder, run.manifest);
  const notes = readNotes<SearchNotes>(folder) ?? { survey: null, stages: [], swaps: null };
  await withWorkers(controls, async (pooled) => {
    const proposal = notes.swaps === null ? await searchForSwaps(run, notes, pooled) : { swaps: notes.swaps };
    writeNotes(folder, { ...notes, ...proposal });
    if (proposal.swaps.length === 0) return;
    const proposed = withSwaps(deckOf(plan, 0), proposal.swaps, `${deckOf(plan, 0).name}, optimised`);
    const tables = plan.tables.map((_, table) => tableWith(run, table, proposed));
    await playInside(run, CONFIRMATION, tables, { ...pooled, ...asLongAs(run) });
  });
  writeWhole(join(folder, DECK_FILE), finalDeck(run, outcomeOf(run)));
}

/** Cards that came from the sideboard change places with those that they replace. */
function finalDeck(
  run: StoredRun<OptimizeSettings>,
  { improved, swaps }: Pick<OptimizeSummary, 'improved' | 'swaps'>,
): string {
  const { plan, settings } = run.manifest;
  const original = deckOf(plan, 0);
  if (!improved) return swudbJson(original, settings.sideboard);
  const deck = withSwaps(original, swaps, `${original.name}, optimised`);
  const sideboard = [...settings.sideboard];
  for (const { remove, add } of swaps) {
    const copies = [...deck.cards, ...sideboard].filter((id) => id === add.id).length;
    if (settings.from === 'sideboard') sideboard[sideboard.indexOf(add.id)] = remove.id;
    else if (copies > settings.sideboardLimits[add.id]) sideboard.splice(sideboard.indexOf(add.id), 1);
  }
  return swudbJson(deck, sideboard);
}

type Outcome = Ranking &
  Pick<OptimizeSummary, 'survey' | 'stages' | 'swaps' | 'confirmation' | 'improved' | 'file' | 'failed'>;

function outcomeOf(run: StoredRun<OptimizeSettings>): Outcome {
  const { folder, manifest } = run;
  const {
    survey = null,
    stages = [],
    swaps = null,
    candidates = [],
    weakest = [],
  } = readNotes<SearchNotes>(folder) ?? {};
  const inner = existsSync(join(folder, CONFIRMATION)) ? new StoredRun(join(folder, CONFIRMATION)) : null;
  const confirmation = inner === null ? null : compareRuns(run, inner);
  const confirmed = inner === null ? { games: 0, failed: 0 } : gamesIn(inner);
  const failed = spent({ survey, stages }, 'failed') + confirmed.failed;
  const isDone = swaps !== null && (swaps.length === 0 || confirmed.games === plannedGames(manifest));
  const file = isDone && existsSync(join(folder, DECK_FILE)) ? join(folder, DECK_FILE) : null;
  const improved = isDone && confirmation !== null && confirmation.field.interval[0] > 0;
  return { survey, stages, candidates, weakest, swaps: swaps ?? [], confirmation, improved, file, failed };
}

export function describeThinSearch(summary: OptimizeSummary): string {
  const isThin = summary.file !== null && spent(summary, 'games') <= THIN_SEARCH * (summary.stages[0]?.candidates ?? 0);
  return isThin ? 'The search played few games: more --seconds may find more.' : '';
}

function describeOutcome(summary: OptimizeSummary): string[] {
  const { deck, from, format, stages, swaps, confirmation, improved, file } = summary;
  const candidates = stages[0]?.candidates ?? 0;
  const searched =
    `${deck}: ${counted(candidates, 'candidate')} from ${from}, in ${format}, tried in ${formatCount(spent(summary, 'games'))} games ` +
    `over ${formatCount(spent(summary, 'seconds'))} seconds.\n` +
    [describeThinSearch(summary), describeAgents(summary.screen, summary.entrants[0].agent)].join(' ').trim();
  if (file === null) return [searched, 'The search or its confirmation has not finished.'];
  const ranking = describeRanking(summary);
  if (confirmation === null) return [searched, ranking, `Nothing better was found. The deck is unchanged in ${file}.`];
  const gain = `${formatPoints(confirmation.field.change)} points (${formatPointRange(confirmation.field.interval)})`;
  return [
    searched,
    ranking,
    `The search proposed:\n${describeSwaps(swaps)}`,
    `On deals that the search never saw:\n${describeFieldShift(confirmation)}`,
    improved
      ? `The new deck is better, by ${gain}. It is in ${file}.`
      : `Nothing better was confirmed: these swaps made ${gain}. The deck is unchanged in ${file}.`,
  ];
}

export const optimizeKind: RunKind<OptimizeSettings, OptimizeSummary> = {
  conclude: optimize,
  summarise(run, summary) {
    const { plan, settings } = run.manifest;
    const { failed, ...outcome } = outcomeOf(run);
    return {
      ...withFailuresInside(summary, failed),
      ...outcome,
      deck: deckOf(plan, 0).name,
      from: settings.from,
      format: settings.format,
      screen: settings.screen.label,
      complete: summary.complete && outcome.file !== null,
    };
  },
  describe: (summary) => describeSummary(summary, describeOutcome(summary)),
};
