import type { PlayedBlock } from '../../datasets/runs/blocks.js';
import type { Manifest } from '../../datasets/runs/manifest.js';
import type { StoredRun } from '../../datasets/runs/stored-run.js';
import { InputError } from '../../engine/core/errors.js';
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

/** Every sort of run, by the name in its manifest. An entry here makes `report` and `resume` work for it. */
export const RUN_KINDS: Readonly<Record<string, () => Promise<RunKind>>> = {
  match: async () => (await import('../match.js')).matchKind,
  tournament: async () => (await import('../tournament/tournament.js')).tournamentKind,
  ladder: async () => (await import('../tournament/ladder.js')).ladderKind,
  sprt: async () => (await import('../sprt.js')).sprtKind,
  'deck-gauntlet': async () => (await import('../unlimited/lab/gauntlet.js')).gauntletKind,
  'deck-matrix': async () => (await import('../unlimited/lab/matrix.js')).matrixKind,
  'deck-cards': async () => (await import('../unlimited/lab/card-study.js')).cardStudyKind,
  'deck-swap': async () => (await import('../unlimited/lab/swap.js')).swapKind,
  'deck-optimize': async () => (await import('../unlimited/lab/optimize.js')).optimizeKind,
  'deck-practice': async () => (await import('../unlimited/practice/practice.js')).practiceKind,
  'what-if': async () => (await import('../what-if/what-if.js')).whatIfKind,
  limited: async () => (await import('../unlimited/limited/events.js')).limitedKind,
  'limited-pool': async () => (await import('../unlimited/limited/own-pool.js')).ownPoolKind,
  play: async () => (await import('../play/log.js')).playKind,
  'study-duels': async () => (await import('../duels/study.js')).duelsStudyKind,
  'study-twin-stars': async () => (await import('../twin-stars/study.js')).twinStarsStudyKind,
  'study-twin-suns': async () => (await import('../unlimited/twin-suns/study.js')).twinSunsStudyKind,
};

export async function loadKind(name: string): Promise<RunKind> {
  if (Object.hasOwn(RUN_KINDS, name)) return RUN_KINDS[name]();
  throw new InputError(`This version of Kessel does not know runs of the kind "${name}". Use a later one.`);
}
