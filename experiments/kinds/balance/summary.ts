/** What a balance has found, from its folder alone. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatSpec, parseSpec } from '../../../engine/core/spec.js';
import type { ReportOptions } from '../../run/checkpointed.js';
import { entrantName, oracleNotices } from '../../run/describe.js';
import { report } from '../../run/report.js';
import type { RunSummary } from '../../run/summary.js';
import type { Rate } from '../../run/tally.js';
import { formatCount } from '../../run/text.js';
import { isOnCard } from '../what-if/patches.js';
import { patchesOf, type Values } from '../what-if/ranges.js';
import { adviceOn } from './advice.js';
import { BalanceFolder, type BalancePlan, type Choice, type Target } from './folder.js';
import { confirmationStage, playedRates, searchStages } from './games.js';
import {
  contenders,
  exactRates,
  playableVersions,
  type RankedVersion,
  ranked,
  trialsOf,
  unlike,
  valuesOf,
} from './nearness.js';

export const CHANGED_FILES = 'changed';
const NEAREST_SHOWN = 5;

/** One target's rate against one number, with the other numbers as chosen. */
export interface Curve extends Target {
  readonly name: string;
  readonly points: readonly (Rate & { readonly value: number })[];
}

export interface BalanceSummary {
  readonly kind: 'balance';
  readonly game: string;
  readonly folder: string;
  readonly seed: string;
  /** Until it is true the lists of results are empty. */
  readonly complete: boolean;
  /** Whether the rates are the solver's. They then have no games, and their intervals are its proven bounds. */
  readonly exact: boolean;
  /** Whose win rate it is. */
  readonly subject: string;
  readonly games: number;
  readonly failed: number;
  readonly numbers: readonly { readonly name: string; readonly was: number | null; readonly value: number }[];
  /** As the game stands and with the chosen numbers. Where games were played, these are from fresh deals. */
  readonly targets: readonly (Target & { readonly before: Rate; readonly after: Rate })[];
  /** The chosen numbers and the next nearest, with the search's rates. Of versions that play alike only one is listed. */
  readonly nearest: readonly Omit<RankedVersion, 'version'>[];
  /** There is none where a number leaves a target's game as it is. */
  readonly curves: readonly Curve[];
  readonly files: readonly string[];
  /** The game with the chosen numbers. */
  readonly spec: string | null;
  readonly notices: readonly string[];
}

function subjectOf({ entrants, tables, setups, variants }: BalancePlan, exact: boolean): string {
  const [{ agent, deck }] = entrants;
  const name = exact
    ? 'best play'
    : entrantName({ agent: agent.label, deck: deck === null ? null : setups[0].setup.decks[deck].name });
  const seat = entrants.length === 1 && tables[0].entrants.length > 1 ? ' in the first seat' : '';
  return `${name}${seat}${variants.length > 1 ? `, over ${variants.length} sets of options` : ''}`;
}

function curvesOf(plan: BalancePlan, chosen: Values, rates: readonly Rate[]): Curve[] {
  const all = valuesOf(plan);
  return plan.ranges.flatMap(({ name }) => {
    const line = playableVersions(plan).filter((version) =>
      plan.ranges.every((other) => other.name === name || all[version][other.name] === chosen[other.name]),
    );
    return plan.targets.flatMap((target, at) => {
      const trials = line.map((version) => trialsOf(plan, version)[at]);
      const points = line.map((version, place) => ({ value: all[version][name], ...rates[trials[place]] }));
      return new Set(trials).size > 1 ? { name, ...target, points } : [];
    });
  });
}

function specOf(folder: string, plan: BalancePlan, values: Values, { fileOptions }: Choice): string {
  const { name, options } = parseSpec(plan.variants[0].spec);
  const numbers = patchesOf(values).flatMap((patch) => (isOnCard(patch) ? [] : [[patch.target, patch.value]]));
  const files = Object.entries(fileOptions).map(([option, file]) => [option, join(folder, CHANGED_FILES, file)]);
  return formatSpec({ name, options: { ...options, ...Object.fromEntries([...numbers, ...files]) } });
}

function notesOnRuns(runs: readonly RunSummary[]): string[] {
  const counts = (['unfinished', 'failed', 'forfeited'] as const).flatMap((status) => {
    const count = runs.reduce((sum, run) => sum + run[status], 0);
    return count === 0 ? [] : `${formatCount(count)} ${status}`;
  });
  const troubled = runs.find((run) => run.unfinished + run.failed + run.forfeited > 0);
  return [
    ...runs.flatMap(({ notices, entrants }) => [...notices, ...oracleNotices(entrants)]),
    ...(troubled === undefined
      ? []
      : [`Games that did not end as usual: ${counts.join(', ')}. See the run ${troubled.folder}.`]),
  ];
}

export async function summariseBalance(folder: string, options: ReportOptions = {}): Promise<BalanceSummary> {
  const checkpoint = new BalanceFolder(folder).readCheckpoint();
  const { plan, solved, choice } = checkpoint;
  const exact = solved !== null;
  const search = searchStages(checkpoint);
  const confirmation = exact || choice === null ? [] : [confirmationStage(plan, choice.version)];
  const paths = [...search, ...confirmation].map(({ path }) => join(folder, path));
  const runs: RunSummary[] = [];
  for (const path of paths.filter((one) => existsSync(one))) runs.push(await report(path, options));
  const notices = [...checkpoint.notices, ...plan.setups.flatMap((loaded) => loaded.notices), ...notesOnRuns(runs)];
  const begun: BalanceSummary = {
    kind: 'balance',
    game: plan.game,
    folder,
    seed: plan.settings.seed,
    complete: choice !== null && runs.filter(({ complete }) => complete).length === paths.length,
    exact,
    subject: subjectOf(plan, exact),
    games: runs.reduce((sum, { games }) => sum + games, 0),
    failed: runs.reduce((sum, { failed }) => sum + failed, 0),
    numbers: [],
    targets: [],
    nearest: [],
    curves: [],
    files: [],
    spec: null,
    notices: [...new Set(notices)],
  };
  if (choice === null || !begun.complete) return begun;
  const rates = exact ? exactRates(plan, solved) : playedRates(folder, plan, search);
  const final = exact ? rates : playedRates(folder, plan, confirmation);
  const [values, after] = [valuesOf(plan)[choice.version], trialsOf(plan, choice.version)];
  const rivals = exact ? playableVersions(plan) : contenders(plan, checkpoint.stages.at(-1) ?? [], rates);
  const nearest = unlike(plan, ranked(plan, rivals, rates));
  const found: BalanceSummary = {
    ...begun,
    numbers: plan.ranges.map(({ name, was }) => ({ name, was, value: values[name] })),
    targets: plan.targets.map((target, at) => ({
      ...target,
      before: final[plan.present[at]],
      after: final[after[at]],
    })),
    nearest: nearest.slice(0, NEAREST_SHOWN).map(({ version: _, ...near }) => near),
    curves: curvesOf(plan, values, rates),
    files: choice.files.map(({ name }) => join(folder, CHANGED_FILES, name)),
    spec: specOf(folder, plan, values, choice),
  };
  const isPresentARival = nearest
    .slice(1)
    .some(({ version }) => trialsOf(plan, version).join() === plan.present.join());
  return { ...found, notices: [...adviceOn(plan, found, isPresentARival), ...found.notices] };
}
