/** What well-played games cost, in a game that has a bundled value model. */
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { loadValueModel } from '../../../agents/value/store.js';
import type { Executor } from '../../../workers/executor.js';
import type { RunControls } from '../../run/options.js';
import { planOf } from '../../run/start.js';
import { drawTable, loadField, type TrainingField } from '../../training/field.js';
import { Learner } from '../../training/value/learner.js';
import { readValueSettings, VALUE_SETTINGS } from '../../training/value/settings.js';
import { progressAtStart, ValueTrainer } from '../../training/value/trainer.js';
import { cpuSeconds } from './clock.js';
import type { Measure, Measured } from './measure.task.js';
import type { PlaySpeeds } from './result.js';
import type { StepCosts, Steps } from './steps.task.js';
import type { Workload } from './workloads.js';

/** A generation has a fixed cost, that of sending the model, so it is given this many times a measurement's length. */
const GENERATION_LENGTH = 5;

type Controls = Pick<RunControls, 'signal'> & { readonly executor: Executor };

export async function measureGoodPlay(workload: Workload, seconds: number, controls: Controls): Promise<PlaySpeeds> {
  const { game, decks, size, playBy } = workload;
  const { executor, signal } = controls;
  const gamesOf = async (agent: string): Promise<number> => {
    const input: Measure = { plan: planOf(await playBy(agent), { keepMoves: 0 }), seconds, size };
    return (await executor.run<Measured>({ task: 'bench/measure', input }, signal)).games;
  };
  const field = await loadField({ game, decks });
  const input: Steps = { field, seconds };
  const costs = await executor.run<StepCosts>({ task: 'bench/steps', input }, signal);
  // Warms the compiler up.
  await gamesOf('fast');
  const fastGames = await gamesOf('fast');
  const standardGames = await gamesOf('standard');
  const games = Math.min(VALUE_SETTINGS.games.default, Math.ceil(GENERATION_LENGTH * seconds * fastGames));
  const selfPlayGames = await measureSelfPlay(field, games, controls);
  return { game, decks: [...decks], ...costs, fastGames, standardGames, selfPlayGames };
}

/** The second of two generations is timed, since the first meets the cards. */
async function measureSelfPlay(field: TrainingField, games: number, { executor, signal }: Controls): Promise<number> {
  const rules = await drawTable(field, '');
  const { history, weights } = loadValueModel(undefined, rules, await loadKnowledge(rules));
  const plan = { field, settings: readValueSettings({ games }) };
  const trainer = new ValueTrainer(plan, progressAtStart(history), Learner.fromModel(weights));
  await trainer.playGeneration(executor, signal);
  const began = cpuSeconds();
  await trainer.playGeneration(executor, signal);
  return games / (cpuSeconds() - began);
}
