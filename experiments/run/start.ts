import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { KEPT_MODEL_FILE, keptModelOf } from '../../datasets/runs/kept-model.js';
import { type Manifest, RUN_FORMAT, RUN_FORMAT_VERSION } from '../../datasets/runs/manifest.js';
import { plannedBlock, playerCount, type RunPlan, seatedEntrants, seatedSetup } from '../../datasets/runs/plan.js';
import { checkNewFolder, freshFolderName, RunWriter } from '../../datasets/runs/writer.js';
import { kesselVersion } from '../../datasets/version.js';
import { isModulePath } from '../../engine/core/spec.js';
import { type Executor, PLAY_TASK, share } from '../../workers/executor.js';
import { fingerprints } from '../../workers/fingerprints/fingerprint.js';
import { textFingerprint } from '../../workers/fingerprints/watched-files.js';
import type { PlayedBatch } from '../../workers/play/batch.js';
import { withoutPassword } from '../../workers/queue/address.js';
import { loadKind } from '../registry.js';
import type { Practice, RunDesign } from './design.js';
import {
  checkCount,
  checkMoveTimeout,
  DEFAULT_GAMES,
  DEFAULT_KEEP_MOVES,
  DEFAULT_MOVE_TIMEOUT,
  DEFAULT_SEED,
  MAX_GAMES,
  type RunControls,
  type RunOptions,
} from './options.js';
import { playMissingGames } from './play.js';
import type { RunSummary } from './summary.js';
import { withExecutor } from './tasks.js';

/** Plays a new run and gives its kind's summary. `options.games` is for each table, rounded up to whole blocks. */
export async function startRun<Summary extends RunSummary = RunSummary>(
  design: RunDesign,
  options: RunOptions,
): Promise<Summary> {
  const draft = await draftManifest(design, options);
  const { plan, rounds } = draft;
  const kind = await loadKind(design.kind);
  const folder = options.out ?? freshFolderName(design.kind, plan.setups[0].game);
  checkNewFolder(folder);
  const play = async (executor: Executor): Promise<void> => {
    // arquero is slow to load, so it does so while a worker seats the entrants.
    const [facts] = await Promise.all([checkPlan(plan, executor, options.signal), import('./report.js')]);
    const model = await design.practice?.train({ ...options, executor });
    const played = model === undefined ? draft : await afterPractice(draft, design.practice as Practice, folder, model);
    const manifest: Manifest = { ...played, facts, keptModel: keptModelOf(folder, played.plan) };
    const stoppingRule = kind.stoppingRule?.(manifest);
    const writer = RunWriter.create(folder, manifest, model);
    try {
      await playMissingGames({ manifest, writer, stored: [], executor, stoppingRule, controls: options });
    } finally {
      writer.close();
    }
  };
  await withExecutor(options, play, design.practice === undefined ? rounds * plan.tables.length : undefined);
  // Runs that a kind plays inside this one were not begun by the command.
  const controls: RunOptions = { ...options, command: undefined };
  await kind.conclude?.(folder, controls);
  const { report } = await import('./report.js');
  return (await report(folder)) as Summary;
}

/** A new run's manifest but for its `facts`, which `checkPlan` gives. */
export async function draftManifest(design: RunDesign, options: RunOptions): Promise<Manifest> {
  const plan = planOf(design, options);
  const rounds = roundsFor(options.games ?? design.defaultGames ?? DEFAULT_GAMES, plan, options);
  const leaks = await leakNotices(plan);
  const warnings = [...design.setups.flatMap(({ warnings }) => warnings), ...leaks];
  for (const warning of new Set(warnings)) options.onWarning?.(warning);
  return {
    format: RUN_FORMAT,
    formatVersion: RUN_FORMAT_VERSION,
    kessel: kesselVersion(),
    created: new Date().toISOString(),
    runId: randomUUID(),
    command: options.command?.map(withoutPassword),
    kind: design.kind,
    settings: design.settings ?? null,
    game: design.setups[0].label,
    notices: [...new Set([...design.setups, design].flatMap(({ notices = [] }) => notices)), ...leaks],
    rounds,
    facts: [],
    fingerprints: await fingerprints(plan, design.settings),
    plan,
  };
}

/** A user's game may never have been checked, so its first table is probed. */
async function leakNotices(plan: RunPlan): Promise<string[]> {
  if (!isModulePath(plan.setups[0].game)) return [];
  const { probeSampler } = await import('../conformance/leak-probe.js');
  const block = plannedBlock(plan, 0);
  return probeSampler(seatedSetup(plan, block.setup, seatedEntrants(plan, block, 0)));
}

/** The manifest with the practised model played by every agent that can, in the plan and in the kind's settings. */
async function afterPractice(
  draft: Manifest,
  { games, notice, learns }: Practice,
  folder: string,
  model: string,
): Promise<Manifest> {
  const manifest: Manifest = JSON.parse(JSON.stringify(draft), (_, value) =>
    value?.seesEverything !== undefined && learns(value)
      ? { ...value, options: { ...value.options, model: resolve(folder) } }
      : value,
  );
  const kept = textFingerprint(resolve(folder, KEPT_MODEL_FILE), model);
  // Left to itself the practice follows the run's length, which `resume` can change.
  const isSaid = draft.command?.some((word) => word.split('=')[0] === '--practice');
  return {
    ...manifest,
    command: isSaid === false ? draft.command?.concat('--practice', String(games)) : draft.command,
    notices: [`${notice} That model is kept in the run's folder.`, ...manifest.notices],
    fingerprints: { ...(await fingerprints(manifest.plan, manifest.settings)), ...kept },
  };
}

/** How many blocks each table plays so as to have at least `games` games. */
export function roundsFor(games: number, plan: RunPlan, { onWarning }: RunControls): number {
  const players = playerCount(plan);
  const rounds = Math.ceil(checkCount('games', games, 1, Math.floor(MAX_GAMES / plan.tables.length)) / players);
  if (rounds * players !== games) {
    onWarning?.(
      `Each deal is played once from each of ${players} seats, so ${games} games become ${rounds * players}.`,
    );
  }
  return rounds;
}

export function planOf(design: RunDesign, options: RunOptions): RunPlan {
  const { entrants, tables, starts = [], sharedDeals = false } = design;
  const { keepMoves = DEFAULT_KEEP_MOVES, moveTimeout = DEFAULT_MOVE_TIMEOUT } = options;
  if (keepMoves !== 'all') checkCount('keepMoves', keepMoves, 0, Number.MAX_SAFE_INTEGER);
  checkMoveTimeout(moveTimeout);
  if (tables.length === 0 || tables.some((table) => table.entrants.length !== tables[0].entrants.length)) {
    throw new Error('a run needs one or more tables, all of one size');
  }
  const seed = String(options.seed ?? DEFAULT_SEED);
  const setups = design.setups.map(({ setup }) => setup);
  return { seed, setups, entrants, tables, starts, sharedDeals, keepMoves, moveTimeout };
}

/** Has a worker seat every entrant with every setup, so that bad input leaves no folder. Gives the game's facts. */
export async function checkPlan(plan: RunPlan, executor: Executor, signal?: AbortSignal): Promise<readonly string[]> {
  const shared = share(plan);
  const seen = new Set<string>();
  let facts: readonly string[] | undefined;
  for (const [firstBlock, { entrants, setup = 0 }] of plan.tables.entries()) {
    const known = seen.size;
    for (const entrant of entrants) seen.add(`${setup}/${entrant}`);
    if (seen.size === known) continue;
    const batch = await executor.run<PlayedBatch>(
      { task: PLAY_TASK, input: { firstBlock, blocks: 0 }, shared },
      signal,
    );
    facts ??= batch.facts;
    if (facts.join() !== batch.facts.join()) throw new Error('the setups of one run must log the same facts');
  }
  return facts ?? [];
}
