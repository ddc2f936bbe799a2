/** One turn of the loop: self-play, fitting, the promotion match and the rating match. */
import { formatModel, type Model, shapeOf } from '../../agents/neural/model.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import type { RunControls } from '../run/options.js';
import { runTasks } from '../run/tasks.js';
import type { Contender, NetworkContender } from './contender.js';
import { type ContestResult, playContest } from './contest.js';
import type { Example } from './examples.js';
import { batchesOf } from './field.js';
import type { Checkpoint, Generation, TrainingFolder } from './folder.js';
import { Learner } from './learner.js';
import type { SelfPlay } from './self-play.task.js';
import type { Backend, TensorFlow } from './tensorflow.js';

/** A generation is split into this many jobs, each at one table, within the limits on a job's games. */
const JOBS = 128;
const LEAST_JOB = 4;
const MOST_JOB = 32;
/** Search stops early when one move is this far ahead, since more games teach more than longer searches. */
const MARGIN = 8;
/** After this many generations the learning rate falls with their root, which leaves ever less noise in the values. */
const EARLY_GENERATIONS = 3;

export interface Workshop {
  readonly folder: TrainingFolder;
  readonly tf: TensorFlow;
  readonly backend: Backend;
  readonly controls: RunControls;
}

export function earnsPromotion({ score, par }: Pick<ContestResult, 'score' | 'par'>): boolean {
  return score > par + 1e-9;
}

/** Fits the last candidate further, promoted or not, so that what a narrow loser learned is kept. */
async function fitCandidate(
  { folder, tf, controls: { signal } }: Workshop,
  { settings, generations }: Checkpoint,
  fresh: readonly Example[],
): Promise<Pick<Generation, 'freshLoss' | 'loss'> & { candidate: Model }> {
  const parent = folder.readModel(generations.length);
  const earlier = generations.slice(Math.max(0, generations.length + 1 - settings.window));
  const examples = [...earlier.flatMap((past) => folder.readExamples(past)), ...fresh];
  const learner = new Learner(tf, shapeOf(parent), parent.weights);
  try {
    const freshLoss = await learner.measure(fresh, signal);
    const learningRate = settings.learningRate * Math.min(1, Math.sqrt(EARLY_GENERATIONS / (generations.length + 1)));
    const loss = await learner.fit(
      examples,
      { ...settings, learningRate },
      new Random(`${settings.seed}/fit/${generations.length}`),
      signal,
    );
    const weights = learner.weights();
    if (!Object.values(weights).every((matrix) => matrix.every(Number.isFinite))) {
      throw new InputError(
        `The fit diverged at a learning rate of ${settings.learningRate}. Train anew with a lower one.`,
      );
    }
    return { freshLoss, loss, candidate: { ...parent, weights } };
  } finally {
    learner.dispose();
  }
}

/** Plays the generation after the checkpoint's last, and stores its games and its candidate. */
export async function playGeneration(workshop: Workshop, checkpoint: Checkpoint): Promise<Generation> {
  const began = performance.now();
  const { folder, backend, controls } = workshop;
  const { field, settings, generations, baseline } = checkpoint;
  const { iterations, matchIterations = iterations, searched, lambda, seed } = settings;
  const generation = generations.length + 1;
  const last = generations.at(-1);
  const contender = (model: Model, budget: number = matchIterations): NetworkContender => ({
    model: formatModel(model),
    options: { iterations: budget, margin: MARGIN },
  });
  const contest = (challenger: Model, holder: Contender, name: string): Promise<ContestResult> =>
    playContest(
      { field, challenger: contender(challenger), holder, seed: `${seed}/${name}` },
      settings.matchGames,
      controls,
    );

  const incumbent = folder.readModel(last?.best ?? 0);
  const player = contender(incumbent, iterations);
  const shared: SelfPlay = { field, player, generation, searched, lambda, seed: `${seed}/self-play/${generation}` };
  const jobs = batchesOf(settings.games, Math.min(MOST_JOB, Math.max(LEAST_JOB, Math.ceil(settings.games / JOBS))));
  const fresh = (
    await runTasks<Example[]>('training/self-play', jobs, { ...controls, shared, unit: 'self-play batches' })
  ).flat();
  if (fresh.length === 0)
    throw new InputError(`${checkpoint.game} gave no choice that was searched, so there is nothing to learn.`);
  const checksum = folder.writeExamples(generation, fresh);

  const { candidate, freshLoss, loss } = await fitCandidate(workshop, checkpoint, fresh);
  folder.writeModel(generation, candidate);

  const challenge = await contest(candidate, contender(incumbent), `challenge/${generation}`);
  const promoted = earnsPromotion(challenge);
  const best = promoted ? generation : (last?.best ?? 0);
  // Rated on deals of its own, since the match that picked a winner flatters it.
  const rating = !promoted && last ? last.rating : await contest(promoted ? candidate : incumbent, baseline, 'rating');
  const seconds = Math.round(performance.now() - began) / 1000;
  return {
    generation,
    backend,
    positions: fresh.length,
    freshLoss,
    loss,
    challenge,
    promoted,
    best,
    rating,
    seconds,
    checksum,
  };
}
