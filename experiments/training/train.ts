import { loadFeatures } from '../../agents/neural/load-features.js';
import { checkModelFits, shapeOf } from '../../agents/neural/model.js';
import { initialWeights } from '../../agents/neural/weights.js';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { lockFolder } from '../../datasets/runs/lock.js';
import { checkNewFolder, freshFolderName } from '../../datasets/runs/writer.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import { parseSpec } from '../../engine/core/spec.js';
import { StoppedError } from '../../workers/executor.js';
import { rulesFingerprints } from '../../workers/fingerprints/fingerprint.js';
import { checkCount, type RunControls, workerCount } from '../run/options.js';
import { withExecutor } from '../run/tasks.js';
import { shellWord } from '../run/text.js';
import { drawTable, type FieldOptions, loadField } from './field.js';
import { type Checkpoint, type Generation, TrainingFolder } from './folder.js';
import { playGeneration } from './generation.js';
import { refuseChangedRules } from './same-rules.js';
import { readSettings, type TrainSettings } from './settings.js';
import { type Backend, loadTensorFlow } from './tensorflow.js';

const DEFAULT_GENERATIONS = 10;
const MAX_GENERATIONS = 10_000;
/** Width of the layer that scores a move. */
const HEAD = 32;

export interface TrainControls extends RunControls {
  /** How many there are to be in all. */
  readonly generations?: number;
  /** No generation is begun after this long. Without `generations`, the training goes on until then. */
  readonly minutes?: number;
  /** The default is `native` if it loads, and otherwise `wasm`. */
  readonly backend?: Backend;
  readonly onGeneration?: (generation: Generation) => void;
}

export interface TrainOptions extends FieldOptions, Partial<TrainSettings>, TrainControls {
  /** A folder that does not exist yet. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

export interface TrainSummary {
  readonly game: string;
  /** `neural:model=` this folder plays the best model. */
  readonly folder: string;
  readonly settings: TrainSettings;
  readonly best: number;
  readonly generations: readonly Generation[];
  readonly notices: readonly string[];
}

function plannedBy(controls: TrainControls, otherwise: number): number {
  const { generations, minutes } = controls;
  workerCount(controls);
  if (minutes !== undefined && !(minutes > 0)) throw new InputError(`minutes is ${minutes}, but must be more than 0.`);
  return checkCount('generations', generations ?? otherwise, 1, MAX_GENERATIONS);
}

/** Trains a network from nothing, by self-play. */
export async function train(options: TrainOptions): Promise<TrainSummary> {
  const settings = readSettings(options);
  const plannedGenerations = plannedBy(options, DEFAULT_GENERATIONS);
  const field = await loadField(options);
  const rules = await drawTable(field, '');
  const baseline = await resolveAgent(settings.baseline);
  (await createAgent(baseline, rules)).close?.();
  const folder = new TrainingFolder(options.out ?? freshFolderName('train', parseSpec(options.game).name));
  checkNewFolder(folder.path);
  await loadTensorFlow(options.backend);
  const { layout, hints } = await loadFeatures(rules);
  const design = {
    game: String(rules.name),
    players: rules.players,
    features: layout,
    hidden: settings.hidden,
    head: HEAD,
  };
  folder.writeModel(0, {
    ...design,
    weights: initialWeights(shapeOf(design), new Random(`${settings.seed}/weights`), hints),
  });
  const fingerprints = rulesFingerprints([field.setup]);
  folder.writeCheckpoint({
    game: options.game,
    field,
    settings,
    baseline,
    fingerprints,
    plannedGenerations,
    generations: [],
  });
  return resumeTraining(folder.path, options);
}

/** Plays the generations that a training lacks, if any, and gives its summary. */
export async function resumeTraining(path: string, controls: TrainControls = {}): Promise<TrainSummary> {
  const folder = new TrainingFolder(path);
  const planned = plannedBy(controls, folder.readCheckpoint().plannedGenerations);
  const unlock = lockFolder(path);
  try {
    const stored = folder.readCheckpoint();
    const { game, settings, generations, field } = await advance(
      folder,
      { ...stored, plannedGenerations: planned },
      controls,
    );
    const best = generations.at(-1)?.best ?? 0;
    return { game, folder: path, settings, best, generations, notices: field.notices };
  } catch (error) {
    if (!(error instanceof StoppedError)) throw error;
    const advice = `Finished generations are saved. Go on with: kessel train --resume ${shellWord(path)}`;
    throw new StoppedError(`${error.message} ${advice}`, error.exitCode, { cause: error });
  } finally {
    unlock();
  }
}

async function advance(folder: TrainingFolder, from: Checkpoint, controls: TrainControls): Promise<Checkpoint> {
  const deadline = performance.now() + (controls.minutes ?? Number.POSITIVE_INFINITY) * 60_000;
  let checkpoint = from;
  const save = (): void => {
    folder.writeCheckpoint(checkpoint);
    folder.publish(checkpoint.generations.at(-1)?.best ?? 0);
  };
  const isOpenEnded = controls.minutes !== undefined && controls.generations === undefined;
  const isDone = (): boolean =>
    checkpoint.generations.length >= (isOpenEnded ? MAX_GENERATIONS : from.plannedGenerations);
  if (!isDone()) {
    checkpoint = {
      ...from,
      fingerprints: refuseChangedRules(folder.path, from.field.setup, from.fingerprints, controls),
    };
  }
  save();
  if (isDone()) return checkpoint;
  const rules = await drawTable(checkpoint.field, '');
  const { layout } = await loadFeatures(rules);
  checkModelFits(folder.readModel(checkpoint.generations.length), folder.path, rules, layout);
  const { tf, backend } = await loadTensorFlow(controls.backend);
  await withExecutor(controls, async (executor) => {
    const workshop = { folder, tf, backend, controls: { ...controls, executor } };
    do {
      const generation = await playGeneration(workshop, checkpoint);
      checkpoint = { ...checkpoint, generations: [...checkpoint.generations, generation] };
      save();
      controls.onGeneration?.(generation);
    } while (!isDone() && performance.now() < deadline);
  });
  return checkpoint;
}
