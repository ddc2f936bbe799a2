/** An experiment that solves each of its points. Its folder keeps the values, and has no runs. */
import type { EquilibriumLimits } from '../../../agents/solver/equilibrium.js';
import type { ExactValue } from '../../../agents/solver/solution.js';
import type { Fingerprints } from '../../../datasets/runs/manifest.js';
import { claimNewFolder } from '../../../datasets/runs/writer.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import type { Options } from '../../../engine/core/spec.js';
import { changedParts, rulesFingerprints } from '../../../workers/fingerprints/fingerprint.js';
import { refuseChanged } from '../../run/changes.js';
import { AS_JSON, CheckpointFolder, type CheckpointFormat } from '../../run/checkpoint-folder.js';
import type { CheckpointedKind } from '../../run/checkpointed.js';
import type { RunControls } from '../../run/options.js';
import { formatCount, formatTable, shellWord } from '../../run/text.js';
import { runSolves, type SolveJob } from '../what-if/exact.js';
import type { SolveOutput } from '../what-if/solve.task.js';
import { SOLVES_FILE } from './descriptor.js';

const FORMAT: CheckpointFormat = {
  file: SOLVES_FILE,
  format: 'kessel-solves',
  version: 1,
  encoding: AS_JSON,
  maxMib: 256,
  command: 'run',
};
const DIGITS = 6;

export interface SolvePlan {
  readonly limits: EquilibriumLimits;
  readonly title: string | null;
  readonly game: string;
  readonly notices: readonly string[];
  readonly solves: readonly { readonly values: Options; readonly setup: GameSetup }[];
}

interface Checkpoint {
  readonly plan: SolvePlan;
  readonly fingerprints: Fingerprints;
  /** Of the first so many points. */
  readonly outputs: SolveOutput[];
}

export interface SolvesSummary {
  readonly kind: 'solve';
  readonly title: string | null;
  readonly game: string;
  readonly folder: string;
  readonly complete: boolean;
  /** The points that have been solved, with the last key of the sweep varying fastest. */
  readonly solutions: readonly (ExactValue & { readonly values: Options; readonly states: number })[];
  /** They name each point that the solver refused. */
  readonly notices: readonly string[];
}

export function solveJobs({ solves, limits }: SolvePlan): SolveJob[] {
  return solves.map(({ setup }) => ({ setup, openings: [{}], ...limits }));
}

const fingerprintsOf = ({ solves }: SolvePlan): Fingerprints => rulesFingerprints(solves.map(({ setup }) => setup));

export function createSolvesFolder(folder: string, plan: SolvePlan): void {
  const checkpoint = { plan, fingerprints: fingerprintsOf(plan), outputs: [] };
  claimNewFolder(folder, (into) => new CheckpointFolder(into, FORMAT).writeCheckpoint(checkpoint))();
}

function summarise(folder: string): SolvesSummary {
  const { plan, outputs } = new CheckpointFolder<Checkpoint>(folder, FORMAT).readCheckpoint();
  const { title, game, solves } = plan;
  const complete = outputs.length === solves.length;
  const refusals = outputs.flatMap((output, at) => {
    const swept = Object.entries(solves[at].values).map((entry) => entry.join('='));
    return 'refusal' in output ? `${swept.length > 0 ? `With ${swept.join(', ')}: ` : ''}${output.refusal}` : [];
  });
  return {
    kind: 'solve',
    title,
    game,
    folder,
    complete,
    solutions: outputs.flatMap((output, at) =>
      'refusal' in output ? [] : { values: solves[at].values, ...output.values[0], states: output.states },
    ),
    notices: [
      ...refusals,
      ...plan.notices,
      ...(complete ? [] : [`The experiment is incomplete. To go on: kessel resume ${shellWord(folder)}`]),
    ],
  };
}

async function resume(path: string, controls: RunControls): Promise<SolvesSummary> {
  if (summarise(path).complete) return summarise(path);
  const folder = new CheckpointFolder<Checkpoint>(path, FORMAT);
  await folder.whileLocked('The solves so far are kept.', async () => {
    const checkpoint = folder.readCheckpoint();
    const { plan, fingerprints, outputs } = checkpoint;
    refuseChanged(path, 'experiment', changedParts(fingerprints, fingerprintsOf(plan)));
    await runSolves(solveJobs(plan).slice(outputs.length), controls, (output) => {
      outputs.push(output);
      folder.writeCheckpoint(checkpoint);
      return true;
    });
  });
  return summarise(path);
}

function describe({ title, game, folder, solutions, notices }: SolvesSummary): string {
  const keys = Object.keys(solutions[0]?.values ?? {});
  const rows = solutions.map(({ values, value, lower, upper, states }) => [
    ...keys.map((key) => String(values[key])),
    value.toFixed(DIGITS),
    ((upper - lower) / 2).toPrecision(2),
    formatCount(states),
  ]);
  return [
    `${title ?? game}: the first player's expected score under best play`,
    formatTable([[...keys, 'Value', 'Within', 'States'], ...rows], keys.length),
    [...notices, `Folder: ${folder}`].join('\n'),
  ].join('\n\n');
}

export const solvesKind: CheckpointedKind<SolvesSummary> = { extendedBy: [], summarise, resume, describe };
