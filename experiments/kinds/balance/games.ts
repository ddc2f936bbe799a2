/**
 * Finds rates by playing, in runs inside the balance's folder. The search is a race:
 * after each stage, versions that cannot be the nearest play no more.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../../../datasets/runs/manifest.js';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import { loadGameDescriptor } from '../../../games/create.js';
import type { RunDesign } from '../../run/design.js';
import type { RunControls } from '../../run/options.js';
import { resume } from '../../run/resume.js';
import { DealMean, scoreOf } from '../../run/shift.js';
import { startRun } from '../../run/start.js';
import type { Rate } from '../../run/tally.js';
import { addBlock, emptyBlockSums, studentInterval } from '../../statistics/intervals.js';
import { checkTableCount } from '../tournament/tables.js';
import { FITS, refitted, usesFit } from '../what-if/fits.js';
import type { BalanceCheckpoint, BalancePlan } from './folder.js';
import { trialsOf } from './nearness.js';

/** Each stage's share of the games that a version plays if it stays to the end. */
export const STAGE_SHARES: readonly number[] = [1 / 8, 1 / 8, 1 / 4, 1 / 2];
/** The later runs lie inside the first, so that a model which it has practised moves with them. */
const FIRST_STAGE = 'search';
const CONFIRMATION = join(FIRST_STAGE, 'confirmation');

/** One run. Its tables take the trials in turn, and each turn of them shares a deal. */
export interface Stage {
  /** Within the balance's folder. */
  readonly path: string;
  readonly trials: readonly number[];
  readonly share: number;
  /** Which fits the agents have, if they are fitted to the cards. */
  readonly fits: readonly number[];
}

const distinct = (numbers: readonly number[]): number[] => [...new Set(numbers)];

/** The first has the game as it stands too, so that the agents practise it with the others. */
export function searchStages({ plan, stages }: BalanceCheckpoint): Stage[] {
  return stages.map((versions, at) => ({
    path: at === 0 ? FIRST_STAGE : join(FIRST_STAGE, `stage-${at + 1}`),
    trials: distinct([...(at === 0 ? plan.present : []), ...versions.flatMap((version) => trialsOf(plan, version))]),
    share: STAGE_SHARES[at],
    fits: [FITS + at],
  }));
}

export function confirmationStage(plan: BalancePlan, chosen: number): Stage {
  const trials = distinct([...plan.present, ...trialsOf(plan, chosen)]);
  return { path: CONFIRMATION, trials, share: 1, fits: [...Array(FITS).keys()] };
}

export async function designStage(plan: BalancePlan, stage: Stage): Promise<RunDesign> {
  const { entrants } = plan;
  const { fitting } = await loadGameDescriptor(plan.setups[0].setup.game);
  const isFitted = fitting !== undefined && entrants.some(({ agent }) => usesFit(fitting, agent.name));
  const used = distinct(stage.trials.flatMap((trial) => plan.trials[trial]));
  const fits = isFitted ? stage.fits : [0];
  const setups = fits.flatMap((fit) =>
    used.map((at) => (isFitted ? refitted(plan.setups[at], fitting, fit) : plan.setups[at])),
  );
  const turns = [...fits.keys()].flatMap((fit) =>
    [...plan.variants.keys()].flatMap((variant) => plan.tables.map((table) => ({ fit, variant, table }))),
  );
  const tables = turns.flatMap(({ fit, variant, table }) =>
    stage.trials.map((trial) => ({ ...table, setup: fit * used.length + used.indexOf(plan.trials[trial][variant]) })),
  );
  checkTableCount(tables.length);
  return { kind: 'match', setups, entrants, tables, sharedDeals: stage.trials.length };
}

/** Plays a stage, or what is left of it. */
export async function playStage(folder: string, plan: BalancePlan, stage: Stage, controls: RunControls): Promise<void> {
  const out = join(folder, stage.path);
  if (existsSync(out)) return void (await resume(out, controls));
  const { settings } = plan;
  const design = await designStage(plan, stage);
  const players = plan.tables[0].entrants.length;
  const turns = design.tables.length / stage.trials.length;
  const options = {
    ...controls,
    ...settings,
    out,
    games: players * Math.ceil((settings.games * stage.share) / turns / players),
    seed: `${settings.seed}/${stage.path.replaceAll('\\', '/')}`,
    keepMoves: stage.path === CONFIRMATION ? settings.keepMoves : 0,
  };
  if (stage.path === FIRST_STAGE) {
    const { verdict } = await loadGameDescriptor(plan.setups[0].setup.game);
    await startRun((await verdict?.(design, options)) ?? design, options);
  } else {
    await startRun({ ...design, entrants: readManifest(join(folder, FIRST_STAGE)).plan.entrants }, options);
  }
}

/** By trial, from the logs of those of the stages that have begun. */
export function playedRates(folder: string, plan: BalancePlan, stages: readonly Stage[]): Rate[] {
  const whole = plan.trials.map(() => new DealMean());
  const byFit = plan.trials.map(() => new Map<number, DealMean>());
  let dealsBefore = 0;
  for (const { path, trials } of stages.filter((stage) => existsSync(join(folder, stage.path)))) {
    const run = new StoredRun(join(folder, path));
    const tablesOfFit = trials.length * plan.variants.length * plan.tables.length;
    for (const { deal, table, games } of run.blocks()) {
      const [trial, fit] = [trials[table % trials.length], Math.floor(table / tablesOfFit)];
      const ofFit = byFit[trial].get(fit) ?? new DealMean();
      byFit[trial].set(fit, ofFit);
      for (const game of games) {
        const score = plan.entrants.length === 1 ? game.scores[0] : scoreOf(game, 0);
        for (const tally of [whole[trial], ofFit]) tally.add(dealsBefore + deal, score);
      }
    }
    dealsBefore += run.manifest.rounds * run.manifest.plan.tables.length;
  }
  return whole.map((tally, trial) => overFits(tally.rate(), [...byFit[trial].values()]));
}

/** With several fits in one run, they are the independent units. */
function overFits(rate: Rate, fits: readonly DealMean[]): Rate {
  if (fits.length < 2) return rate;
  const sums = emptyBlockSums();
  for (const { total, games } of fits.map((fit) => fit.sums())) addBlock(sums, total, games);
  return { ...rate, interval: studentInterval(sums, 0, 1) };
}
