/** Trains the agent `value` by temporal-difference learning from self-play, as TD-Gammon was (Tesauro 1995). */
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import type { ModelHistory } from '../../../agents/value/model.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { lockFolder } from '../../../datasets/runs/lock.js';
import { checkNewFolder, freshFolderName } from '../../../datasets/runs/writer.js';
import { InputError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { parseSpec } from '../../../engine/core/spec.js';
import { type Executor, StoppedError } from '../../../workers/executor.js';
import { rulesFingerprints } from '../../../workers/fingerprints/fingerprint.js';
import { checkCount, type RunControls, workerCount } from '../../run/options.js';
import { withExecutor } from '../../run/tasks.js';
import { shellWord } from '../../run/text.js';
import { drawTable, type FieldOptions, loadWideField, type TrainingField } from '../field.js';
import { refuseChangedRules } from '../same-rules.js';
import { type Milestone, readValueCheckpoint, writeValueCheckpoint } from './checkpoint.js';
import { Learner } from './learner.js';
import { readValueSettings, type ValueSettings } from './settings.js';
import { progressAtStart, ValueTrainer } from './trainer.js';

const DEFAULT_GENERATIONS = 10;
const MAX_GENERATIONS = 10_000_000;
const CHECKPOINT_MS = 60_000;
/** Each point of the curve is at this many times the games of the one before, so that the curve stays short. */
const MILESTONE_GROWTH = 1.4;
/** What `from` says for the game's own model. */
export const BUNDLED = 'bundled';

export interface ValueTrainControls extends RunControls {
  /** How many there are to be in all. */
  readonly generations?: number;
  /** No generation is begun after this long. Without `generations`, the training goes on until then. */
  readonly minutes?: number;
  readonly onMilestone?: (milestone: Milestone) => void;
}

export interface ValueTrainOptions extends FieldOptions, Partial<ValueSettings>, ValueTrainControls {
  /** The folder of a model to train on from, or `bundled`. */
  readonly from?: string;
  /** A folder that does not exist yet. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

export interface ValueTrainSummary {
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

function plannedBy(controls: ValueTrainControls, otherwise: number): number {
  const { generations, minutes } = controls;
  workerCount(controls);
  if (minutes !== undefined && !(minutes > 0)) throw new InputError(`minutes is ${minutes}, but must be more than 0.`);
  return checkCount('generations', generations ?? otherwise, 1, MAX_GENERATIONS);
}

export async function trainValue(options: ValueTrainOptions): Promise<ValueTrainSummary> {
  return trainValueOn(await loadWideField(options, readValueSettings(options).vary), options);
}

/** The same, for a field that has been read already. */
export async function trainValueOn(field: TrainingField, options: ValueTrainOptions): Promise<ValueTrainSummary> {
  const given = readValueSettings(options);
  const plannedGenerations = plannedBy(options, DEFAULT_GENERATIONS);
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
  writeValueCheckpoint(folder, trainer.checkpoint(), trainer.model);
  return whileLocked(folder, () => playGenerations(folder, trainer, options));
}

/** Plays the generations that a training lacks, if any, and gives its summary. */
export function resumeValueTraining(folder: string, controls: ValueTrainControls = {}): Promise<ValueTrainSummary> {
  return whileLocked(folder, () => {
    const { plan, progress, learner } = readValueCheckpoint(folder);
    const replanned = { ...plan, plannedGenerations: plannedBy(controls, plan.plannedGenerations) };
    const trainer = new ValueTrainer(replanned, progress, Learner.fromState(plan.settings.hidden, learner));
    if (!isDone(trainer, controls)) refuseChangedRules(folder, plan.field.setup, plan.fingerprints, controls);
    return playGenerations(folder, trainer, controls);
  });
}

async function startingPoint(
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

function isDone({ progress, plan }: ValueTrainer, { minutes, generations }: ValueTrainControls): boolean {
  return (minutes === undefined || generations !== undefined) && progress.generations >= plan.plannedGenerations;
}

async function playGenerations(
  folder: string,
  trainer: ValueTrainer,
  controls: ValueTrainControls,
): Promise<ValueTrainSummary> {
  const deadline = performance.now() + (controls.minutes ?? Number.POSITIVE_INFINITY) * 60_000;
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
      writeValueCheckpoint(folder, trainer.checkpoint(), trainer.model);
      saved = performance.now();
    }
  };
  if (!isDone(trainer, controls)) await withExecutor(controls, play);
  const { game, settings, field } = trainer.plan;
  const { history, curve } = trainer.progress;
  const { games } = trainer;
  return { method: 'value', game, folder, settings, games, modelGames: history.games, curve, notices: field.notices };
}

async function whileLocked<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const unlock = lockFolder(folder);
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof StoppedError)) throw error;
    const advice = `The training is saved every minute. Go on with: kessel train --resume ${shellWord(folder)}`;
    throw new StoppedError(`${error.message} ${advice}`, error.exitCode, { cause: error });
  } finally {
    unlock();
  }
}
