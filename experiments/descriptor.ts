/** What a kind of run is made of. A descriptor imports each part lazily, so that a worker loads only its task. */
import type { Manifest } from '../datasets/runs/manifest.js';
import type { TaskDescriptor } from '../workers/task.js';
import type { Report } from './report/model.js';
import type { Reporter } from './report/reporter.js';
import type { CheckpointedKind } from './run/checkpointed.js';
import type { RunDesign } from './run/design.js';
import type { RunKind } from './run/kind.js';

export interface TaskOwner {
  /** Its work for the pool or the queue, other than playing a plan. The task `solve` of the owner `a` is run as `a/solve`. */
  readonly tasks?: Readonly<Record<string, TaskDescriptor>>;
}

export interface KindDescriptor extends TaskOwner {
  /** Its summary, text, stopping rule and closing work, which `report` and `resume` use too. */
  run(): Promise<RunKind>;
  /** Its findings, charts and tables, for the HTML report. */
  report(): Promise<Reporter<never, never>>;
  /** For a kind that an experiment file can name. Relative module paths are taken from `directory`. */
  design?(): Promise<(experiment: never, directory: string) => Promise<RunDesign>>;
  /** Whether a deck in its experiment files may be a folder of decks. */
  readonly takesDeckFolders?: boolean;
  /**
   * The `--games` with which its command plays `games` at each table, or undefined if no such flag does. Left out, it is
   * `games`.
   */
  gamesFlag?(games: number, manifest: Manifest): number | undefined;
}

/** Work that keeps a checkpoint in place of a manifest and a log of games, such as a training. */
export interface CheckpointedDescriptor {
  /** A folder that holds any of these is of this kind. */
  readonly files: readonly string[];
  /** Its summary and text, and how it is resumed. */
  run(): Promise<CheckpointedKind<never>>;
  /** Its HTML report. */
  report(): Promise<(summary: never) => Report>;
}
