import type { PlayedBlock } from '../../datasets/runs/blocks.js';
import type { Manifest } from '../../datasets/runs/manifest.js';
import type { StoredRun } from '../../datasets/runs/stored-run.js';
import type { RunControls } from './options.js';
import type { RunSummary } from './summary.js';

/** Is shown each whole block once, in index order, and says whether the run ends with that block. */
export type StoppingRule = (block: PlayedBlock) => boolean;

/** What one sort of run adds to playing a plan. `Settings` is the JSON that it keeps in the manifest. */
export interface RunKind<Settings = unknown, Summary extends RunSummary = RunSummary> {
  /** Adds to the summary that every run has, from the folder alone. */
  summarise(run: StoredRun<Settings>, summary: RunSummary): Summary | Promise<Summary>;
  describe(summary: Summary): string;
  /** Work that follows the games and is kept in the folder. `resume` calls it too, so it skips what is done. */
  conclude?(folder: string, controls: RunControls): Promise<void>;
  /** A fresh rule for each call, or undefined where the run is played to its planned length. */
  stoppingRule?(manifest: Manifest<Settings>): StoppingRule | undefined;
}
