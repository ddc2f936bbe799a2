import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { readDataFile } from '../../../datasets/data-file.js';
import {
  type Experiment,
  type ExperimentFile,
  looksLikeExperiment,
  readExperimentFile,
} from '../../../datasets/experiment-file.js';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Manifest } from '../../../datasets/runs/manifest.js';
import { loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import { formatSpec, type Options, parseSpec } from '../../../engine/core/spec.js';
import type { Executor } from '../../../workers/executor.js';
import { loadKindDescriptor } from '../../registry.js';
import type { RunDesign } from '../../run/design.js';
import type { RunOptions } from '../../run/options.js';
import { checkedLimits, rulesToSolve } from '../../run/solving.js';
import { checkPlan, draftManifest } from '../../run/start.js';
import { withExecutor } from '../../run/tasks.js';
import { refusalAtOnce } from '../what-if/exact.js';
import { isOnCard, type Patch, parsePatch } from '../what-if/patches.js';
import { nameOf, rangeOf } from '../what-if/ranges.js';
import { patchCards, patchOptions } from '../what-if/versions.js';
import { hintFor, placeOfChange, placeOfFault } from './faults.js';
import { CHANGES, sweepPoints } from './points.js';
import type { SolvePlan } from './solves.js';

const PLAYING_FLAGS = { games: '--games', seed: '--seed', keepMoves: '--keep-moves', moveTimeout: '--move-timeout' };

/** An experiment whose every point has been checked, down to building its rules and agents. */
export interface Prepared {
  readonly title: string | null;
  readonly swept: boolean;
  readonly points: readonly { readonly values: Options; readonly manifest: Manifest }[];
}

/** Reads and checks an experiment file. `options` take the place of the file's own. */
export async function prepareExperiment(
  file: string,
  options: RunOptions,
  executor: Executor,
): Promise<Prepared | SolvePlan> {
  const read = readExperimentFile(file);
  const { experiment } = read;
  const warned = new Set<string>();
  const onWarning = (message: string): void => {
    if (!warned.has(message)) options.onWarning?.(message);
    warned.add(message);
  };
  if (experiment.command === 'solve') return prepareSolves({ ...read, experiment }, file, { ...options, onWarning });
  if (options.seed !== undefined && experiment.sweep?.seed !== undefined) {
    throw new InputError(`${read.placeOf(['sweep', 'seed'])}: the seed is swept here, so leave --seed out.`);
  }
  const points = await eachPoint(read, file, async (point, patches) => {
    const given = point as typeof experiment;
    const {
      games = given.games,
      seed = given.seed,
      keepMoves = given.keepMoves,
      moveTimeout = given.moveTimeout,
    } = options;
    const design = await designOf(given, dirname(file));
    const setups = await Promise.all(design.setups.map((loaded) => withCardsPatched(loaded, patches)));
    const settings = { games, seed, keepMoves, moveTimeout, onWarning, command: options.command };
    const draft = await draftManifest({ ...design, setups }, settings);
    return { manifest: { ...draft, facts: await checkPlan(draft.plan, executor, options.signal) } };
  });
  return { title: experiment.title ?? null, swept: Object.keys(experiment.sweep ?? {}).length > 0, points };
}

async function prepareSolves(
  read: ExperimentFile & { readonly experiment: Extract<Experiment, { command: 'solve' }> },
  file: string,
  options: RunOptions,
): Promise<SolvePlan> {
  const stray = Object.entries(PLAYING_FLAGS).find(([name]) => options[name as keyof RunOptions] !== undefined);
  if (stray !== undefined) throw new InputError(`${file}: a solve plays no games, so leave ${stray[1]} out.`);
  const { title = null, game, maxStates, maxIterations, tolerance } = read.experiment;
  const limits = { maxStates, maxIterations, tolerance };
  const notices = new Set<string>();
  const solves = await eachPoint(read, file, async (point, patches) => {
    const loaded = await withCardsPatched(await loadSetup(point.game, [], dirname(file)), patches);
    checkedLimits(await rulesToSolve(loaded.setup), limits);
    const refusal = await refusalAtOnce(loaded.setup);
    if (refusal !== null) throw new InputError(refusal);
    for (const warning of loaded.warnings) options.onWarning?.(warning);
    for (const notice of loaded.notices) notices.add(notice);
    return { setup: loaded.setup };
  });
  return { title, game, limits, notices: [...notices], solves };
}

/** Gives `prepare` each point with its files found and its options changed, and the changes to its cards. */
async function eachPoint<Result>(
  read: ExperimentFile,
  file: string,
  prepare: (experiment: Experiment, patches: readonly Patch[]) => Promise<Result>,
): Promise<(Result & { readonly values: Options })[]> {
  const results: (Result & { readonly values: Options })[] = [];
  for (const { values, experiment: given } of sweepPoints(read)) {
    let located = given;
    try {
      const patches = patchesIn(given);
      const game = patches.length === 0 ? given.game : await patchOptions(given.game, patches, dirname(file));
      located = await locate({ ...given, game }, dirname(file));
      results.push({ values, ...(await prepare(located, patches.filter(isOnCard))) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place =
        placeOfChange(read, values, error) ??
        (await placeOfFault(read, { values, experiment: located }, error, dirname(file)));
      const swept = Object.entries(values).map(([key, value]) => `${key}=${value}`);
      throw new InputError(
        `${place}: ${swept.length > 0 ? `with ${swept.join(', ')}: ` : ''}${error.message}${hintFor(given, values)}`,
      );
    }
  }
  return results;
}

function patchesIn(experiment: Experiment): Patch[] {
  const patches = (experiment.set ?? []).map(parsePatch);
  const ranged = patches.find(rangeOf);
  if (ranged !== undefined)
    throw new InputError(
      `${ranged.text}: a range goes under "sweep", as ${CHANGES}.${nameOf(ranged)}: ${ranged.value}.`,
    );
  if ('starts' in experiment && patches.length > 0)
    throw new InputError(
      `${patches[0].text}: a start position brings its own cards and options, so they cannot be changed.`,
    );
  return patches;
}

async function withCardsPatched(loaded: LoadedSetup, patches: readonly Patch[]): Promise<LoadedSetup> {
  let { setup } = loaded;
  for (const patch of patches) setup = await patchCards(setup, patch);
  const targets = patches.map(({ target }) => target);
  const notices = targets.length === 0 ? [] : [`Changed from the cards' files: ${[...new Set(targets)].join(', ')}.`];
  return { ...loaded, setup, notices: [...loaded.notices, ...notices] };
}

/** For `kessel check`: says what an experiment file holds, or gives null for any other file. */
export async function checkExperimentFile(file: string): Promise<string | null> {
  if (!/\.(ya?ml|json)$/i.test(file) || !looksLikeExperiment(readDataFile(file).value)) return null;
  const warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(`Warning: ${message}`);
  const prepared = await withExecutor({ workers: 1 }, (executor) => prepareExperiment(file, { onWarning }, executor));
  const some = (count: number, noun: string): string => (count === 1 ? `one ${noun}` : `${count} ${noun}s`);
  const parts =
    'solves' in prepared
      ? some(prepared.solves.length, 'solve')
      : `${some(prepared.points.length, 'run')} (${prepared.points[0].manifest.kind})`;
  return [`an experiment of ${parts}`, ...warnings].join('\n');
}

async function designOf(experiment: Experiment, directory: string): Promise<RunDesign> {
  const design = await (await loadKindDescriptor(experiment.command)).design?.();
  if (design === undefined) throw new Error(`the kind "${experiment.command}" has no design for experiment files`);
  return design(experiment as never, directory);
}

/** A deck, start position or game option that names a file beside the experiment means that file. */
async function locate(experiment: Experiment, directory: string): Promise<Experiment> {
  const path = (name: string): string => {
    const beside = join(directory, name);
    return !isAbsolute(name) && existsSync(beside) && statSync(beside).isFile() ? beside : name;
  };
  const fileOrFolder = (name: string): string =>
    !isAbsolute(name) && existsSync(join(directory, name)) ? join(directory, name) : name;
  const located = { ...experiment };
  if (/:.*=/.test(located.game) && !/,[^=]*(,|$)/.test(located.game)) {
    const { name, options } = parseSpec(located.game);
    const paths = Object.entries(options).map(([key, value]) => [key, path(String(value))]);
    located.game = formatSpec({ name, options: Object.fromEntries(paths) });
  }
  if ('deck' in located) located.deck &&= path(located.deck);
  if ('decks' in located) {
    const { takesDeckFolders } = await loadKindDescriptor(located.command);
    located.decks = located.decks?.map(takesDeckFolders ? fileOrFolder : path);
  }
  if ('starts' in located) located.starts = located.starts?.map(path);
  return located;
}
