/** The values of a game's versions under best play. */
import type { ExactValue } from '../../../agents/solver/solution.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { type Executor, share } from '../../../workers/executor.js';
import { inOrder } from '../../../workers/in-order.js';
import { startProgress } from '../../../workers/progress.js';
import type { RunControls } from '../../run/options.js';
import type { Shift } from '../../run/shift.js';
import { withExecutor } from '../../run/tasks.js';
import type { Interval } from '../../statistics/intervals.js';
import type { DesignAids, SplitSetup } from './aids.js';
import { type Refusal, runTask, type SolveInput, type SolveOutput } from './solve.task.js';
import { aidsOf } from './versions.js';

const FIRST_STATES = 100;
/** Regret minimisation may stop with its bounds further apart than this, which would show in a printed rate. */
const WIDEST_BOUNDS = 1e-4;

export interface SolveJob extends SolveInput {
  readonly setup: GameSetup;
}

/** Why the solver refuses a game, as far as its first positions show. */
export async function refusalAtOnce(setup: GameSetup): Promise<string | null> {
  const output = await runTask({ openings: [{}], maxStates: FIRST_STATES, maxIterations: 1 }, setup);
  return 'refusal' in output && !output.isTooLarge ? output.refusal : null;
}

/** Solves in the workers, and gives `take` each result in order until it says false. */
export async function runSolves(
  jobs: readonly SolveJob[],
  controls: RunControls,
  take: (output: SolveOutput, job: number) => boolean,
): Promise<void> {
  const solveAll = async (executor: Executor): Promise<void> => {
    let [begun, done] = [0, 0];
    const begin = (signal: AbortSignal): Promise<SolveOutput> | undefined => {
      if (begun === jobs.length) return undefined;
      const { setup, ...input } = jobs[begun++];
      return executor.run({ task: 'what-if/solve', input, shared: share(setup) }, signal);
    };
    const progress = startProgress(controls.progress, 'solves', jobs.length);
    try {
      for await (const output of inOrder(() => executor.concurrency, begin, controls.signal)) {
        if (!take(output, done++)) return;
        progress.advance(1);
      }
    } finally {
      progress.stop();
    }
  };
  if (jobs.length > 0) await withExecutor(controls, solveAll, jobs.length);
}

export function splitOpening(setup: GameSetup, aids: DesignAids | undefined): SplitSetup {
  return aids?.splitOpening?.(setup) ?? { setup, opening: {} };
}

/**
 * Fills the gaps in `values`, which has the first seat's value for each version, and calls `onSolved` after each solve.
 * Versions that differ only in their opening share one. It ends at the first that the solver refuses, and gives why.
 */
export async function solveVersions(
  versions: readonly GameSetup[],
  values: (ExactValue | null)[],
  options: RunControls & { readonly maxStates?: number },
  onSolved?: () => void,
): Promise<Refusal | null> {
  const aids = await aidsOf(versions[0].game);
  const groups = new Map<string, (SplitSetup & { version: number })[]>();
  for (const [version, whole] of versions.entries()) {
    if (values[version] !== null) continue;
    const split = splitOpening(whole, aids);
    const key = JSON.stringify(split.setup);
    groups.set(key, [...(groups.get(key) ?? []), { ...split, version }]);
  }
  const members = [...groups.values()];
  const jobs = members.map((group) => ({
    setup: group[0].setup,
    openings: group.map(({ opening }) => opening),
    maxStates: options.maxStates,
  }));
  let refusal: Refusal | null = null;
  await runSolves(jobs, options, (output, job) => {
    if ('refusal' in output) {
      refusal = output;
      return false;
    }
    if (output.values.some(({ lower, upper }) => upper - lower > WIDEST_BOUNDS)) {
      refusal = { refusal: "The solver's bounds stopped too far apart.", isTooLarge: true };
      return false;
    }
    for (const [at, { version }] of members[job].entries()) values[version] = output.values[at];
    onSolved?.();
    return true;
  });
  return refusal;
}

/** One of at most two seats. The interval is the solver's proven bounds, and a change that they cannot tell from none is 0. */
export function exactShift(values: readonly [ExactValue, ExactValue], seat: number): Omit<Shift, 'games'> {
  const [before, after] = values.map(({ value, lower, upper }) =>
    seat === 0 ? { value, lower, upper } : { value: 1 - value, lower: 1 - upper, upper: 1 - lower },
  );
  const interval: Interval = [after.lower - before.upper, after.upper - before.lower];
  const change = interval[0] <= 0 && interval[1] >= 0 ? 0 : after.value - before.value;
  return { before: before.value, after: after.value, change, interval, error: 0, unpairedError: 0 };
}
