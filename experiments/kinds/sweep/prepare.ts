import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { resolveAgent } from '../../../agents/registry.js';
import { readDataFile } from '../../../datasets/data-file.js';
import {
  type Experiment,
  type ExperimentFile,
  looksLikeExperiment,
  readExperimentFile,
} from '../../../datasets/experiment-file.js';
import type { Manifest } from '../../../datasets/runs/manifest.js';
import { loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import { formatSpec, type Options, parseSpec } from '../../../engine/core/spec.js';
import type { Executor } from '../../../workers/executor.js';
import { loadKindDescriptor } from '../../registry.js';
import type { RunDesign } from '../../run/design.js';
import type { RunOptions } from '../../run/options.js';
import { checkPlan, draftManifest } from '../../run/start.js';
import { withExecutor } from '../../run/tasks.js';
import { type Point, specsOf, sweepPoints } from './points.js';

/** An experiment whose every point has been checked, down to building its rules and agents. */
export interface Prepared {
  readonly title: string | null;
  readonly swept: boolean;
  readonly points: readonly { readonly values: Options; readonly manifest: Manifest }[];
}

/** Reads and checks an experiment file. `options` take the place of the file's own. */
export async function prepareExperiment(file: string, options: RunOptions, executor: Executor): Promise<Prepared> {
  const read = readExperimentFile(file);
  const { experiment } = read;
  if (options.seed !== undefined && experiment.sweep?.seed !== undefined) {
    throw new InputError(`${read.placeOf(['sweep', 'seed'])}: the seed is swept here, so leave --seed out.`);
  }
  const warned = new Set<string>();
  const onWarning = (message: string): void => {
    if (!warned.has(message)) options.onWarning?.(message);
    warned.add(message);
  };
  const points: Prepared['points'][number][] = [];
  for (const { values, experiment: given } of sweepPoints(read)) {
    const located = await locate(given, dirname(file));
    const {
      games = given.games,
      seed = given.seed,
      keepMoves = given.keepMoves,
      moveTimeout = given.moveTimeout,
    } = options;
    try {
      const design = await designOf(located, dirname(file));
      const draft = await draftManifest(design, {
        games,
        seed,
        keepMoves,
        moveTimeout,
        onWarning,
        command: options.command,
      });
      points.push({ values, manifest: { ...draft, facts: await checkPlan(draft.plan, executor, options.signal) } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = await placeOfFault(read, { values, experiment: located }, error, dirname(file));
      const swept = Object.entries(values).map(([key, value]) => `${key}=${value}`);
      throw new InputError(
        `${place}: ${swept.length > 0 ? `with ${swept.join(', ')}: ` : ''}${error.message}${splitHint(given)}`,
      );
    }
  }
  return { title: experiment.title ?? null, swept: Object.keys(experiment.sweep ?? {}).length > 0, points };
}

/** For `kessel check`: says what an experiment file holds, or gives null for any other file. */
export async function checkExperimentFile(file: string): Promise<string | null> {
  if (!/\.(ya?ml|json)$/i.test(file) || !looksLikeExperiment(readDataFile(file).value)) return null;
  const warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(`Warning: ${message}`);
  const { points } = await withExecutor({ workers: 1 }, (executor) => prepareExperiment(file, { onWarning }, executor));
  const runs = points.length === 1 ? 'one run' : `${points.length} runs`;
  return [`an experiment of ${runs} (${points[0].manifest.kind})`, ...warnings].join('\n');
}

async function designOf(experiment: Experiment, directory: string): Promise<RunDesign> {
  const design = await (await loadKindDescriptor(experiment.command)).design?.();
  if (design === undefined) throw new Error(`the kind "${experiment.command}" has no design for experiment files`);
  return design(experiment as never, directory);
}

/** A deck, start position or game option that names a file beside the experiment means that file. */
async function locate(experiment: Experiment, directory: string): Promise<Experiment> {
  const { takesDeckFolders } = await loadKindDescriptor(experiment.command);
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
  if ('decks' in located) located.decks = located.decks?.map(takesDeckFolders ? fileOrFolder : path);
  if ('starts' in located) located.starts = located.starts?.map(path);
  return located;
}

/** The line of the spec that gives this error by itself, or else of the field that the error is about. */
async function placeOfFault(read: ExperimentFile, point: Point, error: InputError, directory: string): Promise<string> {
  const { experiment, values } = point;
  const decks = 'decks' in experiment ? experiment.decks : [('deck' in experiment && experiment.deck) || []].flat();
  const specs = [...specsOf(experiment)];
  for (const [name, { spec, path }] of specs) {
    const loading = name === 'game' ? loadSetup(spec, decks, directory) : resolveAgent(spec, directory);
    if (
      await loading.then(
        () => true,
        (thrown: Error) => thrown.message !== error.message,
      )
    )
      continue;
    const key = Object.keys(values).find((swept) => {
      const [target, option] = swept.split('.');
      const applies = target === name || (target === 'agents' && name !== 'game');
      return applies && (option === undefined || error.message.includes(`"${option}"`));
    });
    const deck = name === 'game' ? (decks ?? []).findIndex((given) => error.message.includes(given)) : -1;
    return read.placeOf(key !== undefined ? ['sweep', key] : deck >= 0 ? ['decks', deck] : path);
  }
  const words: readonly string[] = error.message.toLowerCase().match(/\w+/g) ?? [];
  const field = words
    .map((word) => (word === 'agent' && 'agents' in experiment ? 'agents' : word))
    .find((word) => word in experiment);
  return read.placeOf(field === undefined ? [] : [field]);
}

function splitHint(experiment: Experiment): string {
  const split = [...specsOf(experiment).values()].some(({ spec }) => /^\w+=/.test(spec));
  return split ? ' Inside [ ], put quotes round a spec that holds a comma.' : '';
}
