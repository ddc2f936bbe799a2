/** Trains the agent `value` by temporal-difference learning from self-play, as TD-Gammon was (Tesauro 1995). */

import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import type { ModelHistory } from '../../../agents/value/model.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { checkNewFolder, claimNewFolder, freshFolderName } from '../../../datasets/runs/writer.js';
import { InputError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { parseSpec } from '../../../engine/core/spec.js';
import type { Executor } from '../../../workers/executor.js';
import { rulesFingerprints } from '../../../workers/fingerprints/fingerprint.js';
import type { CheckpointedKind } from '../../run/checkpointed.js';
import { withExecutor } from '../../run/tasks.js';
import { drawTable, type FieldOptions, loadWideField, type TrainingField } from '../field.js';
import { DEFAULT_GENERATIONS, deadlineOf, isOpenEnded, type LengthControls, plannedBy } from '../length.js';
import { refuseChangedRules } from '../same-rules.js';
import { type Milestone, type ValueCheckpoint, ValueFolder } from './checkpoint.js';
import { describeMilestone, describeValueTraining } from './describe.js';
import { Learner } from './learner.js';
import { readValueSettings, type ValueSettings } from './settings.js';
import { progressAtStart, ValueTrainer } from './trainer.js';

const MAX_GENERATIONS = 10_000_000;
const CHECKPOINT_MS = 60_000;
const KEPT = 'The training is saved every minute.';
/** Each point of the curve is at this many times the games of the one before, so that the curve stays short. */
const MILESTONE_GROWTH = 1.4;
/** What `from` says for the game's own model. */
export const BUNDLED = 'bundled';

export interface ValueTrainControls extends LengthControls {
  readonly onMilestone?: (milestone: Milestone) => void;
}

export interface ValueTrainOptions extends FieldOptions, Partial<ValueSettings>, ValueTrainControls {
  /** The folder of a model to train on from, or `bundled`. */
  readonly from?: string;
  /** A folder that does not exist yet. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

export interface ValueTrainSummary {
  readonly kind: 'train-value';
  readonly method: 'value';
  readonly game: string;
  /** `value:model=` this folder plays the model. */
  readonly folder: string;
  readonly settings: ValueSettings;
  /** In this training, and in all that the model has had. */
  readonly games: number;
  readonly modelGames: number;
  readonly curve: readonly Milestone[];
  readonly notices: readonly string[];
}

export async function trainValue(options: ValueTrainOptions): Promise<ValueTrainSummary> {
  return trainValueOn(await loadWideField(options, readValueSettings(options).vary), options);
}

/** The same, for a field that has been read already. `fill` adds the caller's own files to the new folder. */
export async function trainValueOn(
  field: TrainingField,
  options: ValueTrainOptions,
  fill?: (folder: string) => void,
): Promise<ValueTrainSummary> {
  const given = readValueSettings(options);
  const plannedGenerations = plannedBy(options, DEFAULT_GENERATIONS, MAX_GENERATIONS);
  const baseline = await resolveAgent(given.baseline);
  (await createAgent(baseline, await drawTable(field, ''))).close?.();
  const folder = options.out ?? freshFolderName('train', parseSpec(options.game).name);
  checkNewFolder(folder);
  const { history, learner } = await startingPoint(field, given, options.from);
  const settings = { ...given, hidden: learner.hidden };
  if (options.hidden !== undefined && given.hidden !== learner.hidden) {
    throw new InputError(`hidden is ${given.hidden}, but the model to train on has ${learner.hidden}. Leave it out.`);
  }
  const fingerprints = rulesFingerprints([field.setup]);
  const plan = { game: options.game, field, settings, baseline, fingerprints, plannedGenerations };
  const trainer = new ValueTrainer(plan, progressAtStart(history), learner);
  const unlock = claimNewFolder(folder, (into) => {
    new ValueFolder(into).save(trainer.checkpoint(), trainer.model);
    fill?.(into);
  });
  unlock();
  const made = new ValueFolder(folder);
  return made.whileLocked(KEPT, () => playGenerations(made, trainer, options));
}

/** Plays the generations that a training lacks, if any, and gives its summary. */
export function resumeValueTraining(path: string, controls: ValueTrainControls = {}): Promise<ValueTrainSummary> {
  const folder = new ValueFolder(path);
  return folder.whileLocked(KEPT, () => {
    const { plan, progress, learner } = folder.readCheckpoint();
    const replanned = { ...plan, plannedGenerations: plannedBy(controls, plan.plannedGenerations, MAX_GENERATIONS) };
    const trainer = new ValueTrainer(replanned, progress, Learner.fromState(plan.settings.hidden, learner));
    if (!isDone(trainer, controls)) refuseChangedRules(path, plan.field.setup, plan.fingerprints, controls);
    return playGenerations(folder, trainer, controls);
  });
}

export async function startingPoint(
  field: TrainingField,
  { hidden, seed }: ValueSettings,
  from: string | undefined,
): Promise<{ history: ModelHistory; learner: Learner }> {
  const rules = await drawTable({ ...field, fewestSeated: undefined }, '');
  const knowledge = await loadKnowledge(rules);
  const inputs = await loadInputs(rules, knowledge);
  const fewest = field.fewestSeated ?? field.players;
  const players = Array.from({ length: field.players - fewest + 1 }, (_, more) => fewest + more);
  const history = { game: String(rules.name), players, scheme: inputs.scheme, games: 0, met: {} };
  if (from === undefined) {
    return { history, learner: Learner.untrained(hidden, inputs.groups(), new Random(`${seed}/weights`)) };
  }
  const model = loadValueModel(from === BUNDLED ? undefined : from, rules, knowledge);
  // Games that share their own inputs share what is learned of the cards. Hashed inputs mean nothing in another game.
  if (knowledge.sparseInputs === undefined) model.checkFits(from, rules, inputs.scheme);
  else model.checkScheme(from, inputs.scheme);
  const learner = Learner.fromModel(model.weights);
  if (model.history.game !== history.game) return { history, learner };
  const known = [...new Set([...model.history.players, ...players])].sort();
  return { history: { ...model.history, players: known }, learner };
}

function isDone({ progress, plan }: ValueTrainer, controls: ValueTrainControls): boolean {
  return !isOpenEnded(controls) && progress.generations >= plan.plannedGenerations;
}

async function playGenerations(
  folder: ValueFolder,
  trainer: ValueTrainer,
  controls: ValueTrainControls,
): Promise<ValueTrainSummary> {
  const deadline = deadlineOf(controls);
  let saved = performance.now();
  const play = async (executor: Executor): Promise<void> => {
    for (let isLast = false; !isLast; ) {
      await trainer.playGeneration(executor, controls.signal);
      isLast = isDone(trainer, controls) || performance.now() >= deadline;
      if (isLast || trainer.games >= MILESTONE_GROWTH * (trainer.progress.curve.at(-1)?.games ?? 0)) {
        const milestone = await trainer.addMilestone({ ...controls, executor, progress: false });
        controls.onMilestone?.(milestone);
      }
      if (!isLast && performance.now() < saved + CHECKPOINT_MS) continue;
      folder.save(trainer.checkpoint(), trainer.model);
      saved = performance.now();
    }
  };
  if (!isDone(trainer, controls)) await withExecutor(controls, play);
  return summaryOf(folder.path, trainer);
}

function summaryOf(folder: string, { plan, progress }: Pick<ValueCheckpoint, 'plan' | 'progress'>): ValueTrainSummary {
  const { game, settings, field } = plan;
  const { generations, history, curve } = progress;
  const counts = { games: generations * settings.games, modelGames: history.games };
  return { kind: 'train-value', method: 'value', game, folder, settings, ...counts, curve, notices: field.notices };
}

export const valueTrainingKind: CheckpointedKind<ValueTrainSummary> = {
  extendedBy: ['generations', 'minutes'],
  summarise: (folder) => summaryOf(folder, new ValueFolder(folder).readCheckpoint()),
  resume: (folder, options) =>
    resumeValueTraining(folder, { ...options, onMilestone: (point) => options.onNote?.(describeMilestone(point)) }),
  describe: describeValueTraining,
};
