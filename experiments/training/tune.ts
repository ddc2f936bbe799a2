/**
 * Tunes an agent's numeric options by simultaneous perturbation (SPSA: Spall 1992). Two nearby agents play, and the winner
 * pulls.
 */
import type { ResolvedAgent } from '../../agents/agent.js';
import { createAgent, loadDefinition, resolveAgent } from '../../agents/registry.js';
import type { Fingerprints } from '../../datasets/runs/manifest.js';
import { claimNewFolder, freshFolderName } from '../../datasets/runs/writer.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import { formatSpec, parseSpec } from '../../engine/core/spec.js';
import { changedParts, fingerprints } from '../../workers/fingerprints/fingerprint.js';
import { startProgress } from '../../workers/progress.js';
import { refuseChanged } from '../run/changes.js';
import type { CheckpointedKind } from '../run/checkpointed.js';
import { checkCount, DEFAULT_SEED, type RunControls, workerCount } from '../run/options.js';
import { withExecutor } from '../run/tasks.js';
import { playContest } from './contest.js';
import { describeTuning } from './describe.js';
import { drawTable, type FieldOptions, loadField, type TrainingField } from './field.js';
import { readRanges, valuesAt, withinRange } from './ranges.js';
import { type TuneProgress, type TuneSummary, type TuningCheckpoint, TuningFolder } from './tuning-folder.js';

const MOST = 1_000_000;
const CHECKPOINT_MS = 5000;
/** The first step's perturbation, and its move for each point of score above par, as shares of an option's range. */
const REACH = 0.2;
const GAIN = 0.4;
/** Spall's exponents, by which those two shrink. */
const REACH_DECAY = 0.101;
const GAIN_DECAY = 0.602;

export interface TuneOptions extends FieldOptions, RunControls {
  /** The spec to start from. Options that are not varied keep their values. */
  readonly agent: string;
  /** Each as `name=least..most`. */
  readonly vary: readonly string[];
  readonly steps?: number;
  /** Games in each step. */
  readonly games?: number;
  /** Games of the tuned agent against the first, on new deals. */
  readonly checkGames?: number;
  readonly seed?: string | number;
  /** A folder that does not exist yet. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

export async function tune(options: TuneOptions): Promise<TuneSummary> {
  const steps = checkCount('steps', options.steps ?? 100, 1, MOST);
  const games = checkCount('games', options.games ?? 32, 2, MOST);
  const checkGames = checkCount('checkGames', options.checkGames ?? 1000, 2, MOST);
  const seed = String(options.seed ?? DEFAULT_SEED);
  if (typeof options.agent !== 'string') throw new InputError("Give an agent to tune, such as { agent: 'ismcts' }.");
  const field = await loadField(options);
  const spec = parseSpec(options.agent);
  const first = await resolveAgent(options.agent);
  const ranges = readRanges(options.vary, `Agent "${spec.name}"`, (await loadDefinition(first.name)).options);
  const start = ranges.map(({ name, least, most }) =>
    first.options[name] === undefined ? 0.5 : withinRange((Number(first.options[name]) - least) / (most - least)),
  );
  (await createAgent(first, await drawTable(field, ''))).close?.();
  workerCount(options);
  const { game, decks = [], agent, vary, out = freshFolderName('tune') } = options;
  const settings = { game, decks, players: field.players, agent, vary, steps, games, checkGames, seed };
  const begun = { settings, field, first, ranges, fingerprints: await fingerprintsOf(field, first) };
  const unlock = claimNewFolder(out, (into) =>
    new TuningFolder(into).writeCheckpoint({ ...begun, points: [start], check: null }),
  );
  unlock();
  return resumeTuning(out, options);
}

/** Plays the steps that a tuning lacks, and its check. One that has ended is only read. */
async function resumeTuning(path: string, controls: RunControls): Promise<TuneSummary> {
  const folder = new TuningFolder(path);
  const seen = summariseTuning(path);
  if (seen.check !== null) return { ...seen, check: seen.check };
  return folder.whileLocked('Finished steps are saved.', () => finish(folder, folder.readCheckpoint(), controls));
}

async function finish(folder: TuningFolder, stored: TuningCheckpoint, controls: RunControls): Promise<TuneSummary> {
  const { settings, field, first } = stored;
  refuseChanged(folder.path, 'tuning', changedParts(stored.fingerprints, await fingerprintsOf(field, first)));
  return withExecutor(controls, async (executor) => {
    const points = await playSteps(folder, stored, { ...controls, executor });
    const challenger = agentAt(stored, settledPoint(points));
    const contest = { field, challenger, holder: first, seed: `${settings.seed}/check` };
    const check = await playContest(contest, settings.checkGames, { ...controls, executor });
    const ended = { ...stored, points, check };
    const summary = { ...summaryOf(folder.path, ended), check };
    // The checkpoint says that the tuning has ended, so it goes last.
    folder.writeResult(settings, summary);
    folder.writeCheckpoint(ended);
    return summary;
  });
}

async function playSteps(
  folder: TuningFolder,
  stored: TuningCheckpoint,
  { signal, executor, progress: showsProgress }: RunControls,
): Promise<TuningCheckpoint['points']> {
  const { field, ranges } = stored;
  const { steps, games, seed } = stored.settings;
  const points = [...stored.points];
  const random = new Random(`${seed}/directions`);
  const progress = startProgress(showsProgress, 'steps', steps, points.length - 1);
  let saved = performance.now();
  try {
    for (let step = 0; step < steps; step++) {
      // Drawn for finished steps too, so that an interruption changes nothing.
      const signs = ranges.map(() => 2 * random.below(2) - 1);
      if (step + 1 < points.length) continue;
      const point = points[step];
      // Whole numbers must differ between the two sides, or their games say nothing.
      const reaches = ranges.map(({ least, most, isWhole }) =>
        Math.max(REACH / (step + 1) ** REACH_DECAY, isWhole ? 0.51 / (most - least) : 0),
      );
      const [challenger, holder] = [1, -1].map((side) =>
        agentAt(
          stored,
          point.map((share, index) => share + side * signs[index] * reaches[index]),
        ),
      );
      const contest = { field, challenger, holder, seed: `${seed}/step/${step}` };
      const { score, par } = await playContest(contest, games, { signal, executor });
      const gain = GAIN / (1 + step / (1 + steps / 10)) ** GAIN_DECAY;
      points.push(point.map((share, index) => withinRange(share + gain * (score - par) * signs[index])));
      progress.advance(1);
      if (performance.now() < saved + CHECKPOINT_MS) continue;
      folder.writeCheckpoint({ ...stored, points });
      saved = performance.now();
    }
  } finally {
    progress.stop();
    folder.writeCheckpoint({ ...stored, points });
  }
  return points;
}

function fingerprintsOf({ setup }: TrainingField, agent: ResolvedAgent): Promise<Fingerprints> {
  return fingerprints({ setups: [setup], entrants: [{ agent, deck: null }] });
}

function agentAt({ first, ranges }: TuningCheckpoint, point: readonly number[]): ResolvedAgent {
  return { ...first, options: { ...first.options, ...valuesAt(ranges, point) } };
}

/** The mean of the later steps has less noise than the last alone. */
function settledPoint([start, ...steps]: TuningCheckpoint['points']): readonly number[] {
  if (steps.length === 0) return start;
  const later = steps.slice(Math.floor(steps.length / 2));
  return start.map((_, index) => later.reduce((sum, shares) => sum + shares[index], 0) / later.length);
}

function summaryOf(folder: string, { settings, field, ranges, points, check }: TuningCheckpoint): TuneProgress {
  const { game, agent, steps } = settings;
  const spec = parseSpec(agent);
  const values = valuesAt(ranges, settledPoint(points));
  return {
    kind: 'tune',
    game,
    agent,
    tuned: formatSpec({ name: spec.name, options: { ...spec.options, ...values } }),
    values,
    steps,
    path: points.slice(1).map((shares) => valuesAt(ranges, shares)),
    check,
    improved: check !== null && check.interval[0] > check.par,
    notices: field.notices,
    folder,
  };
}

function summariseTuning(path: string): TuneProgress {
  const folder = new TuningFolder(path);
  return folder.hasOnlyResult ? folder.readResult() : summaryOf(path, folder.readCheckpoint());
}

export const tuningKind: CheckpointedKind<TuneProgress> = {
  extendedBy: [],
  summarise: summariseTuning,
  resume: resumeTuning,
  describe: describeTuning,
};
