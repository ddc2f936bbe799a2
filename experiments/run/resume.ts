import { type Manifest, plannedGames, writeManifest } from '../../datasets/runs/manifest.js';
import { standIns, withCopies } from '../../datasets/runs/module-copies.js';
import { playerCount } from '../../datasets/runs/plan.js';
import { type ShardPair, StoredRun } from '../../datasets/runs/stored-run.js';
import { RunWriter } from '../../datasets/runs/writer.js';
import { kesselVersion } from '../../datasets/version.js';
import { InputError } from '../../engine/core/errors.js';
import { changedSince, fingerprints } from '../../workers/fingerprints/fingerprint.js';
import { checkpointedKindIn, loadKind } from '../registry.js';
import { hasAgentObject } from './agent-objects.js';
import { refuseChanged } from './changes.js';
import { EXTENSIONS, type Extension, type FolderSummary, type ResumeOptions } from './checkpointed.js';
import type { RunKind } from './kind.js';
import { playMissingGames } from './play.js';
import { report, wasStopped } from './report.js';
import { roundsFor } from './start.js';
import type { RunSummary } from './summary.js';
import { withExecutor } from './tasks.js';

export type { ResumeOptions };

/**
 * Finishes a run that was cut short, or extends one, and gives its summary. A finished run is only read. The folder of a
 * training or a tuning gives that command's summary, whose type is then the one to name.
 */
export async function resume<Summary extends FolderSummary = RunSummary>(
  folder: string,
  options: ResumeOptions = {},
): Promise<Summary> {
  const checkpointed = await checkpointedKindIn(folder);
  refuseExtensions(folder, checkpointed?.extendedBy ?? ['games'], options);
  return (await (checkpointed?.resume(folder, options) ?? resumeRun(folder, options))) as Summary;
}

export function refuseExtensions(folder: string, allowed: readonly Extension[], options: ResumeOptions): void {
  const foreign = EXTENSIONS.find((name) => options[name] !== undefined && !allowed.includes(name));
  if (foreign === undefined) return;
  const advice = allowed.length === 0 ? 'Leave it out' : `Give ${allowed.map((name) => `--${name}`).join(' or ')}`;
  throw new InputError(`${folder}: --${foreign} does not apply to what this folder holds. ${advice}.`);
}

async function resumeRun(folder: string, options: ResumeOptions): Promise<RunSummary> {
  const seen = new StoredRun(folder);
  const kind = await loadKind(seen.manifest.kind);
  const manifest = extended(folder, seen.manifest, options);
  if (!isFinished(seen, manifest, kind)) {
    await refuseChanges(folder, playable(folder, manifest, options));
    const writer = RunWriter.open(folder, manifest);
    try {
      await finish(writer, manifest.rounds, kind, options);
    } finally {
      writer.close();
    }
  } else if (manifest.rounds > seen.manifest.rounds) {
    options.onWarning?.('The run has met its stopping rule, so no more games are played.');
  }
  await kind.conclude?.(folder, options);
  return report(folder, options);
}

async function finish(writer: RunWriter, rounds: number, kind: RunKind, controls: ResumeOptions): Promise<void> {
  // Read again under the lock: another process may have added games meanwhile.
  const run = new StoredRun(writer.folder);
  const manifest = { ...run.manifest, rounds: Math.max(rounds, run.manifest.rounds) };
  const stored = run.soundPairs();
  for (const path of run.torn) controls.onWarning?.(`${path} is torn, so its games are played again.`);
  writer.keepOnly(stored);
  if (manifest.rounds > run.manifest.rounds) writeManifest(writer.folder, manifest);
  const stoppingRule = kind.stoppingRule?.(manifest);
  const playing = { manifest: playable(writer.folder, manifest, controls), writer, stored, stoppingRule, controls };
  await withExecutor(
    controls,
    (executor) => playMissingGames({ ...playing, executor }),
    (plannedGames(manifest) - gamesIn(stored)) / run.players,
  );
}

/** The manifest with the agents and game that can play now. Code that came with the folder needs the caller's trust. */
function playable(folder: string, manifest: Manifest, { trust }: ResumeOptions): Manifest {
  const refusal = `${folder}: the run cannot be resumed, because`;
  if (hasAgentObject(manifest.plan)) {
    throw new InputError(`${refusal} an agent was an object in the program that began it. Only a module can go on.`);
  }
  if (trust) return withCopies(folder, manifest);
  const [lost] = standIns(folder, manifest);
  if (lost === undefined) return manifest;
  throw new InputError(
    `${refusal} the file ${lost.file} changed or moved after it began. ` +
      `To run the copy ${lost.copy} in its place, with your permissions, add --trust.`,
  );
}

function extended(folder: string, manifest: Manifest, options: ResumeOptions): Manifest {
  if (options.games === undefined) return manifest;
  const rounds = roundsFor(options.games, manifest.plan, options);
  if (rounds >= manifest.rounds) return { ...manifest, rounds };
  const planned = manifest.rounds * playerCount(manifest.plan);
  throw new InputError(
    `${folder}: --games is the new total and cannot shorten a run. It is ${options.games}, but must be at least ${planned}.`,
  );
}

function isFinished(run: StoredRun, manifest: Manifest, kind: RunKind): boolean {
  const stored = run.soundPairs();
  if (gamesIn(stored) === plannedGames(manifest)) return true;
  // A stopping rule reads only the games table, so a lost decisions shard is looked for separately.
  return stored.length === run.gameShardCount && wasStopped(run, kind);
}

function gamesIn(stored: readonly ShardPair[]): number {
  return stored.reduce((sum, { games }) => sum + games.end - games.first, 0);
}

/** New games are comparable only if what plays them is as it was. */
export async function refuseChanges(folder: string, manifest: Manifest): Promise<void> {
  const changed = changedSince(manifest, await fingerprints(manifest.plan, manifest.settings));
  const versions = manifest.kessel === kesselVersion() ? '' : ` under Kessel ${manifest.kessel}`;
  refuseChanged(folder, 'run', changed, `began${versions}`);
}
