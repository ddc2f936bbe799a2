/** Plays and learns one generation at a time. Results are taken in the order of the games, so workers do not change them. */
import { setImmediate } from 'node:timers/promises';
import type { ResolvedAgent } from '../../../agents/agent.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import type { SparseInputs } from '../../../agents/value/inputs.js';
import type { ModelHistory } from '../../../agents/value/model.js';
import { formatValueModel } from '../../../agents/value/model-format.js';
import { Random } from '../../../engine/core/random.js';
import { type Executor, share } from '../../../workers/executor.js';
import { inOrder } from '../../../workers/in-order.js';
import type { RunControls } from '../../run/options.js';
import { playContest } from '../contest.js';
import { batchesOf, drawTable, type TrainingField } from '../field.js';
import type { Errors, Milestone, ValueCheckpoint, ValuePlan, ValueProgress } from './checkpoint.js';
import type { Example } from './gradient.js';
import type { Learner } from './learner.js';
import { emptyOptimism } from './optimism.js';
import type { TableGames } from './self-play.js';
import type { SelfPlay } from './self-play.task.js';

const GAMES_IN_A_JOB = 64;
/** Positions are shuffled and fitted once this many have come in, which bounds the memory. */
const SHUFFLED = 32_768;
/** The first games of an untrained network follow the game's policy. */
const POLICY_GAMES = 2000;
/** The step size has fallen by a factor of √2 after this many games. */
const SLOWING_GAMES = 100_000;
/** The weights that play are averaged over this share of the training's games so far, within these bounds. */
const AVERAGED = { share: 0.15, least: 256, most: 32_768 };
const STEPS_BETWEEN_AVERAGES = 32;

const NO_ERRORS: Errors = { positions: 0, error: 0, squaredError: 0 };

export function progressAtStart(history: ModelHistory): ValueProgress {
  return { generations: 0, history, optimism: emptyOptimism(), sinceMilestone: NO_ERRORS, curve: [] };
}

export async function inputsAt(field: TrainingField, seed: string): Promise<SparseInputs> {
  const rules = await drawTable(field, seed);
  return loadInputs(rules, await loadKnowledge(rules));
}

export class ValueTrainer<Plan extends Pick<ValuePlan, 'field' | 'settings'> = ValuePlan> {
  /** The text of the model as it stands. */
  model: string;
  private readonly occasional: Set<string> = new Set();

  constructor(
    readonly plan: Plan,
    public progress: ValueProgress,
    private readonly learner: Learner,
    /** An agent to learn against, in place of the network itself. */
    private readonly opponent?: ResolvedAgent,
  ) {
    this.model = formatValueModel(progress.history, learner.weights());
  }

  /** In this training, which may have begun from a model. */
  get games(): number {
    return this.progress.generations * this.plan.settings.games;
  }

  checkpoint(this: ValueTrainer): ValueCheckpoint {
    return { plan: this.plan, progress: this.progress, learner: this.learner.state() };
  }

  async playGeneration(executor: Executor, signal?: AbortSignal): Promise<void> {
    const { settings, field } = this.plan;
    const { history, generations, optimism } = this.progress;
    const seed = `${settings.seed}/${history.games}`;
    const { lambda, exploration } = settings;
    const followsPolicy = history.games < POLICY_GAMES;
    const selfPlay: SelfPlay = { field, valueModel: this.model, lambda, exploration, followsPolicy, optimism, seed };
    const shared = share({ ...selfPlay, opponent: this.opponent } satisfies SelfPlay);
    const jobs = batchesOf(settings.games, GAMES_IN_A_JOB);
    const begin = (aborted: AbortSignal): Promise<TableGames[]> | undefined =>
      jobs.length === 0
        ? undefined
        : executor.run({ task: 'training/value/self-play', input: jobs.shift(), shared }, aborted);
    const random = new Random(`${seed}/shuffle`);
    const met = { ...history.met };
    const measured = emptyOptimism();
    let errors = this.progress.sinceMilestone;
    let waiting: TableGames[] = [];
    for await (const tables of inOrder(() => executor.concurrency, begin, signal)) {
      for (const table of tables) {
        await this.meet(table, met);
        errors = withErrors(errors, table);
        for (const [at, sum] of table.optimism.entries()) measured[at] += sum;
        waiting.push(table);
      }
      if (waiting.reduce((total, { targets }) => total + targets.length, 0) < SHUFFLED) continue;
      await this.fit(waiting, random);
      waiting = [];
    }
    await this.fit(waiting, random);
    const learned = { ...history, games: history.games + settings.games, met };
    this.progress = {
      ...this.progress,
      generations: generations + 1,
      history: learned,
      optimism: measured,
      sinceMilestone: errors,
    };
    this.model = formatValueModel(learned, this.learner.weights());
  }

  /** Rates the model, and adds a point to the curve. */
  async addMilestone(this: ValueTrainer, controls: RunControls): Promise<Milestone> {
    const { field, baseline, settings } = this.plan;
    const { positions, error, squaredError } = this.progress.sinceMilestone;
    const challenger = { valueModel: this.model };
    const contest = {
      field: { ...field, fewestSeated: undefined },
      challenger,
      holder: baseline,
      seed: `${settings.seed}/rating`,
    };
    const rating = settings.matchGames === 0 ? null : await playContest(contest, settings.matchGames, controls);
    const count = Math.max(1, positions);
    const milestone = { games: this.games, meanSquaredError: squaredError / count, bias: error / count, rating };
    this.progress = { ...this.progress, sinceMilestone: NO_ERRORS, curve: [...this.progress.curve, milestone] };
    return milestone;
  }

  /** Makes rows for any cards that are new, and counts the games that each has been in. */
  private async meet({ seed, keys, games }: TableGames, met: Record<string, number>): Promise<void> {
    const { table } = this.learner;
    if (!keys.every((key) => table.hasGroup(key))) {
      for (const group of (await inputsAt(this.plan.field, seed)).groups()) {
        table.addGroup(group);
        if (group.isOccasional) this.occasional.add(group.key);
      }
    }
    for (const key of keys) if (this.occasional.has(key)) met[key] = (met[key] ?? 0) + games;
  }

  private async fit(tables: readonly TableGames[], random: Random): Promise<void> {
    const { learner } = this;
    const { batch, learningRate } = this.plan.settings;
    const examples = tables.flatMap((table) => examplesOf(table, learner.table.numbering(table.keys)));
    random.shuffle(examples);
    const rate = learningRate / Math.sqrt(1 + this.progress.history.games / SLOWING_GAMES);
    const horizon = Math.min(AVERAGED.most, Math.max(AVERAGED.least, AVERAGED.share * this.games));
    const gamesPerExample = tables.reduce((total, { games }) => total + games, 0) / examples.length;
    for (const stretch of batchesOf(examples.length, batch * STEPS_BETWEEN_AVERAGES)) {
      for (const { first, count } of batchesOf(stretch.count, batch)) {
        learner.fit(examples.slice(stretch.first + first, stretch.first + first + count), rate);
        // The pool hands out its jobs from this thread.
        await setImmediate();
      }
      learner.average(Math.min(1, (stretch.count * gamesPerExample) / horizon));
    }
  }
}

function withErrors({ positions, error, squaredError }: Errors, table: TableGames): Errors {
  return {
    positions: positions + table.targets.length,
    error: error + table.error,
    squaredError: squaredError + table.squaredError,
  };
}

function examplesOf({ words, ends, targets }: TableGames, numbering: Int32Array): Example[] {
  return Array.from(targets, (target, index) => ({
    words,
    start: ends[index - 1] ?? 0,
    end: ends[index],
    numbering,
    target,
  }));
}
