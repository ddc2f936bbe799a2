/** Searches a game's numbers for those that come nearest to target win rates. */
import { join } from 'node:path';
import { checkNewFolder, claimNewFolder, freshFolderName } from '../../../datasets/runs/writer.js';
import { InputError } from '../../../engine/core/errors.js';
import { type Executor, StoppedError } from '../../../workers/executor.js';
import { changedParts, fingerprints } from '../../../workers/fingerprints/fingerprint.js';
import { refuseChanged } from '../../run/changes.js';
import type { CheckpointedKind } from '../../run/checkpointed.js';
import type { RunControls } from '../../run/options.js';
import { checkPlan, planOf } from '../../run/start.js';
import { withExecutor } from '../../run/tasks.js';
import { solveVersions } from '../what-if/exact.js';
import { choiceOf } from './choice.js';
import { describeBalance } from './describe.js';
import { type BalanceOptions, designBalance } from './design.js';
import { type BalanceCheckpoint, BalanceFolder } from './folder.js';
import { confirmationStage, designStage, playedRates, playStage, STAGE_SHARES, searchStages } from './games.js';
import { contenders, exactRates, playableVersions, ranked, unlike } from './nearness.js';
import { type BalanceSummary, CHANGED_FILES, summariseBalance } from './summary.js';

export type { BalanceOptions };

/** Where games are played, `games` is the most for one rate in the search, and the number for each in the confirmation. */
export async function balance(options: BalanceOptions): Promise<BalanceSummary> {
  const checkpoint = await designBalance(options);
  const { plan } = checkpoint;
  const path = options.out ?? freshFolderName('balance', plan.setups[0].setup.game);
  checkNewFolder(path);
  return withExecutor(options, async (executor) => {
    // Bad input must leave no folder.
    const trial = await designStage(plan, { path, trials: plan.present, share: 1, fits: [0] });
    const runPlan = planOf(trial, plan.settings);
    if (checkpoint.solved === null) await checkPlan(runPlan, executor, options.signal);
    claimNewFolder(path, (into) => new BalanceFolder(into).writeCheckpoint(checkpoint))();
    return resumeBalance(path, { ...options, executor });
  });
}

/** Gives the nearest version, or null if the solver refuses one. */
async function searchBySolving(
  folder: BalanceFolder,
  checkpoint: BalanceCheckpoint,
  controls: RunControls,
): Promise<number | null> {
  const { plan, solved } = checkpoint;
  if (solved === null) return null;
  const setups = plan.setups.map(({ setup }) => setup);
  const save = (): void => folder.writeCheckpoint(checkpoint);
  const refused = await solveVersions(setups, solved, { ...controls, maxStates: plan.maxStates }, save);
  if (refused === null) return ranked(plan, playableVersions(plan), exactRates(plan, solved))[0].version;
  const [{ agent }] = plan.entrants;
  if (agent.name === 'optimal') throw new InputError(refused.refusal);
  const why = refused.isTooLarge ? 'is too large to solve within --max-states' : 'cannot be solved';
  const notice = `A version of the game ${why}, so the rates are those of ${agent.label}, and not of best play.`;
  controls.onWarning?.(notice);
  checkpoint.notices.push(notice);
  checkpoint.solved = null;
  return null;
}

async function searchByPlaying(
  folder: BalanceFolder,
  checkpoint: BalanceCheckpoint,
  controls: RunControls,
): Promise<number> {
  const { plan, stages } = checkpoint;
  if (stages.length === 0) stages.push(playableVersions(plan));
  for (;;) {
    folder.writeCheckpoint(checkpoint);
    const [begun, versions] = [searchStages(checkpoint), stages[stages.length - 1]];
    await playStage(folder.path, plan, begun[begun.length - 1], controls);
    const rates = playedRates(folder.path, plan, begun);
    const left = contenders(plan, versions, rates);
    const nearest = unlike(plan, ranked(plan, left, rates));
    if (nearest.length === 1 || stages.length === STAGE_SHARES.length) return nearest[0].version;
    stages.push(left);
  }
}

async function finish(folder: BalanceFolder, controls: RunControls & { readonly executor: Executor }): Promise<void> {
  const checkpoint = folder.readCheckpoint();
  const { plan } = checkpoint;
  const now = await fingerprints({ setups: plan.variants.map(({ setup }) => setup), entrants: plan.entrants });
  refuseChanged(folder.path, 'search', changedParts(plan.fingerprints, now));
  // A stage may have been cut short, or have lost games since.
  for (const stage of searchStages(checkpoint)) await playStage(folder.path, plan, stage, controls);
  if (checkpoint.choice === null) {
    const version =
      (await searchBySolving(folder, checkpoint, controls)) ?? (await searchByPlaying(folder, checkpoint, controls));
    const [choice, notices] = await choiceOf(checkpoint, version);
    for (const { name, text } of choice.files) folder.write(join(CHANGED_FILES, name), text);
    checkpoint.choice = choice;
    checkpoint.notices.push(...notices);
    folder.writeCheckpoint(checkpoint);
  }
  if (checkpoint.solved === null)
    await playStage(folder.path, plan, confirmationStage(plan, checkpoint.choice.version), controls);
}

async function resumeBalance(path: string, options: RunControls): Promise<BalanceSummary> {
  const sofar = await summariseBalance(path);
  if (sofar.complete) return sofar;
  const folder = new BalanceFolder(path);
  const { workers, queue, progress, signal, onWarning, executor: given } = options;
  const controls = { workers, queue, progress, signal, onWarning, executor: given };
  await folder.whileLocked('The work so far is kept.', () =>
    withExecutor(controls, (executor) => finish(folder, { ...controls, executor })).catch((error) => {
      if (!(error instanceof StoppedError)) throw error;
      // A run inside the folder gives advice on resuming only itself.
      throw new StoppedError(error.message.replace(/ The games saved so far.*/s, ''), error.exitCode, { cause: error });
    }),
  );
  return summariseBalance(path);
}

export const balanceKind: CheckpointedKind<BalanceSummary> = {
  extendedBy: [],
  summarise: summariseBalance,
  resume: resumeBalance,
  describe: describeBalance,
};
