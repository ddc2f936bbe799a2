import { loadFeatures } from '../../agents/neural/load-features.js';
import { checkModelFits, shapeOf } from '../../agents/neural/model.js';
import { initialWeights } from '../../agents/neural/weights.js';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { checkNewFolder, claimNewFolder, freshFolderName } from '../../datasets/runs/writer.js';
import { Random } from '../../engine/core/random.js';
import { parseSpec } from '../../engine/core/spec.js';
import { rulesFingerprints } from '../../workers/fingerprints/fingerprint.js';
import type { CheckpointedKind } from '../run/checkpointed.js';
import { withExecutor } from '../run/tasks.js';
import { describeGeneration, describeTraining } from './describe.js';
import { drawTable, type FieldOptions, loadField } from './field.js';
import { type Checkpoint, type Generation, TrainingFolder } from './folder.js';
import { playGeneration } from './generation.js';
import { DEFAULT_GENERATIONS, deadlineOf, isOpenEnded, type LengthControls, plannedBy } from './length.js';
import { refuseChangedRules } from './same-rules.js';
import { readSettings, type TrainSettings } from './settings.js';
import { type Backend, loadTensorFlow } from './tensorflow.js';

const MAX_GENERATIONS = 10_000;
/** Width of the layer that scores a move. */
const HEAD = 32;

export interface TrainControls extends LengthControls {
  /** The default is `native` if it loads, and otherwise `wasm`. */
  readonly backend?: Backend;
  readonly onGeneration?: (generation: Generation) => void;
}

export interface TrainOptions extends FieldOptions, Partial<TrainSettings>, TrainControls {
  /** A folder that does not exist yet. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

export interface TrainSummary {
  readonly kind: 'train';
  readonly game: string;
  /** `neural:model=` this folder plays the best model. */
  readonly folder: string;
  readonly settings: TrainSettings;
  readonly best: number;
  readonly generations: readonly Generation[];
  readonly notices: readonly string[];
}

/** Trains a network from nothing, by self-play. */
export async function train(options: TrainOptions): Promise<TrainSummary> {
  const settings = readSettings(options);
  const plannedGenerations = plannedBy(options, DEFAULT_GENERATIONS, MAX_GENERATIONS);
  const field = await loadField(options);
  const rules = await drawTable(field, '');
  const baseline = await resolveAgent(settings.baseline);
  (await createAgent(baseline, rules)).close?.();
  const path = options.out ?? freshFolderName('train', parseSpec(options.game).name);
  checkNewFolder(path);
  await loadTensorFlow(options.backend);
  const { layout, hints } = await loadFeatures(rules);
  const design = {
    game: String(rules.name),
    players: rules.players,
    features: layout,
    hidden: settings.hidden,
    head: HEAD,
  };
  const weights = initialWeights(shapeOf(design), new Random(`${settings.seed}/weights`), hints);
  const fingerprints = rulesFingerprints([field.setup]);
  const { game } = options;
  const unlock = claimNewFolder(path, (into) => {
    const folder = new TrainingFolder(into);
    folder.writeModel(0, { ...design, weights });
    folder.writeCheckpoint({ game, field, settings, baseline, fingerprints, plannedGenerations, generations: [] });
  });
  unlock();
  return resumeTraining(path, options);
}

/** Plays the generations that a training lacks, if any, and gives its summary. */
export function resumeTraining(path: string, controls: TrainControls = {}): Promise<TrainSummary> {
  const folder = new TrainingFolder(path);
  return folder.whileLocked('Finished generations are saved.', async () => {
    const stored = folder.readCheckpoint();
    const plannedGenerations = plannedBy(controls, stored.plannedGenerations, MAX_GENERATIONS);
    return summaryOf(path, await advance(folder, { ...stored, plannedGenerations }, controls));
  });
}

function summaryOf(folder: string, { game, settings, generations, field }: Checkpoint): TrainSummary {
  const best = generations.at(-1)?.best ?? 0;
  return { kind: 'train', game, folder, settings, best, generations, notices: field.notices };
}

export const trainingKind: CheckpointedKind<TrainSummary> = {
  extendedBy: ['generations', 'minutes'],
  summarise: (folder) => summaryOf(folder, new TrainingFolder(folder).readCheckpoint()),
  resume: (folder, options) =>
    resumeTraining(folder, { ...options, onGeneration: (done) => options.onNote?.(describeGeneration(done)) }),
  describe: describeTraining,
};

async function advance(folder: TrainingFolder, from: Checkpoint, controls: TrainControls): Promise<Checkpoint> {
  const deadline = deadlineOf(controls);
  let checkpoint = from;
  const save = (): void => {
    folder.writeCheckpoint(checkpoint);
    folder.publish(checkpoint.generations.at(-1)?.best ?? 0);
  };
  const isDone = (): boolean =>
    checkpoint.generations.length >= (isOpenEnded(controls) ? MAX_GENERATIONS : from.plannedGenerations);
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
