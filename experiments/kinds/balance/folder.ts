/** A balance's folder: its plan, how far it has got, the runs that it played and the files that it changed. */
import type { ExactValue } from '../../../agents/solver/solution.js';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Fingerprints } from '../../../datasets/runs/manifest.js';
import type { Entrant, Table } from '../../../datasets/runs/plan.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { AS_JSON, CheckpointFolder, type CheckpointFormat } from '../../run/checkpoint-folder.js';
import type { RunOptions } from '../../run/options.js';
import type { SourceFile } from '../what-if/aids.js';
import type { Range } from '../what-if/ranges.js';
import { BALANCE_FILE } from './descriptor.js';

const FORMAT: CheckpointFormat = {
  file: BALANCE_FILE,
  format: 'kessel-balance',
  version: 1,
  encoding: AS_JSON,
  maxMib: 256,
  command: 'balance',
};

export interface Target {
  /** Such as `easy`. Null for the game as it was given. */
  readonly level: string | null;
  readonly rate: number;
}

export interface Varied extends Range {
  /** Null where the game cannot tell. */
  readonly was: number | null;
}

/** The game as it was given, or with one of the sets of options that the rates are averaged across. */
export interface Variant {
  readonly spec: string;
  readonly setup: GameSetup;
  /** By option, as they were when the search began. */
  readonly sources: Readonly<Record<string, SourceFile>>;
}

/**
 * A **version** is one combination of the numbers. For each target it has a **trial**, which is one win rate to find. Versions
 * that play alike at a target's level share their trial there.
 */
export interface Trials {
  /** No two play alike. */
  readonly setups: readonly LoadedSetup[];
  /** Each trial's setups, one for each variant. Its rate is their mean. */
  readonly trials: readonly (readonly number[])[];
  /** The trials of the game as it stands. */
  readonly present: readonly number[];
  /** Each version's trials, in the order of `combinations`. Null if its numbers make no game. */
  readonly versions: readonly (readonly number[] | null)[];
}

export interface BalancePlan extends Trials {
  readonly game: string;
  readonly targets: readonly Target[];
  readonly ranges: readonly Varied[];
  readonly variants: readonly Variant[];
  /** The rate is the first entrant's, or the first seat's if there is no other entrant. */
  readonly entrants: readonly Entrant[];
  readonly tables: readonly Table[];
  readonly maxStates?: number;
  readonly settings: Pick<RunOptions, 'keepMoves' | 'moveTimeout'> & {
    readonly games: number;
    readonly seed: string;
    readonly practice?: number;
  };
  readonly fingerprints: Fingerprints;
}

export interface Choice {
  readonly version: number;
  /** The changed files, by their names under `changed/`. */
  readonly files: readonly SourceFile[];
  /** The options of the first variant that name one of those. */
  readonly fileOptions: Readonly<Record<string, string>>;
}

export interface BalanceCheckpoint {
  readonly plan: BalancePlan;
  /** By setup. The whole is null where games are played instead. */
  solved: (ExactValue | null)[] | null;
  /** The versions still in contention at each stage of the games. */
  readonly stages: (readonly number[])[];
  choice: Choice | null;
  readonly notices: string[];
}

export class BalanceFolder extends CheckpointFolder<BalanceCheckpoint> {
  constructor(path: string) {
    super(path, FORMAT);
  }
}
