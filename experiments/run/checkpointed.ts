import type { RunControls } from './options.js';

/** What the summary of every folder has. */
export interface FolderSummary {
  readonly kind: string;
  readonly folder: string;
  /** Games that failed, where the folder logs any. */
  readonly failed?: number;
}

export interface ReportOptions {
  /** Is told of torn shards and other runs' shards, whose games are left out. */
  readonly onWarning?: (message: string) => void;
}

export interface TrustOptions {
  /** Lets the folder's own copy of a game or agent module run, where the original has changed or gone. */
  readonly trust?: boolean;
}

export interface ResumeOptions extends RunControls, TrustOptions {
  /** Extends a run to this many games in all, counted as the command that began it counts them. */
  readonly games?: number;
  /** Extends a training to this many generations in all. */
  readonly generations?: number;
  /** A training begins no generation after this long. Without `generations`, it goes on until then. */
  readonly minutes?: number;
  /** Is given a sentence on each generation or milestone of a training. */
  readonly onNote?: (sentence: string) => void;
}

export const EXTENSIONS = ['games', 'generations', 'minutes'] as const;
export type Extension = (typeof EXTENSIONS)[number];

/** A sort of work that keeps a checkpoint in place of a log of games. */
export interface CheckpointedKind<Summary extends FolderSummary = FolderSummary> {
  /** The options of `resume` that it takes. The others are refused. */
  readonly extendedBy: readonly Extension[];
  /** Only reads the folder, so the work may be going on. */
  summarise(folder: string, options: ReportOptions): FolderSummary | Promise<FolderSummary>;
  resume(folder: string, options: ResumeOptions): Promise<FolderSummary>;
  describe(summary: Summary): string;
}
