/** A short training that comes before a run's games, and whose model is kept with them. */
import type { ResolvedAgent } from '../../../agents/agent.js';
import type { ValueModel } from '../../../agents/value/model.js';
import type { Executor } from '../../../workers/executor.js';
import { startProgress } from '../../../workers/progress.js';
import type { RunControls } from '../../run/options.js';
import type { TrainingField } from '../field.js';
import { Learner } from './learner.js';
import { readValueSettings, type ValueSettings } from './settings.js';
import { progressAtStart, ValueTrainer } from './trainer.js';

/** Fewer than a long training's, so that a short one plays on what it has just learned. */
export const PRACTICE_GENERATION = 512;

/** The games in each of a practice's equal generations, and how many of those make at least `games`. */
export function practiceSchedule(games: number): { games: number; generations: number } {
  const generations = Math.ceil(games / PRACTICE_GENERATION);
  return { games: Math.ceil(games / generations), generations };
}

interface PracticePlan extends Partial<ValueSettings> {
  readonly games: number;
  readonly seed: string;
  /** An agent to learn against, in place of the model itself. */
  readonly opponent?: ResolvedAgent;
}

/** Gives the text of the model after at least this many more games in the field. */
export async function practise(
  field: TrainingField,
  { history, weights }: Pick<ValueModel, 'history' | 'weights'>,
  { games, seed, opponent, ...learning }: PracticePlan,
  controls: RunControls & { readonly executor: Executor },
): Promise<string> {
  const schedule = practiceSchedule(games);
  const settings = readValueSettings({ ...learning, games: schedule.games, seed: `${seed}/practice` });
  const trainer = new ValueTrainer({ field, settings }, progressAtStart(history), Learner.fromModel(weights), opponent);
  const progress = startProgress(controls.progress, 'practice games', schedule.games * schedule.generations);
  try {
    while (trainer.progress.generations < schedule.generations) {
      await trainer.playGeneration(controls.executor, controls.signal);
      progress.advance(schedule.games);
    }
  } finally {
    progress.stop();
  }
  return trainer.model;
}
