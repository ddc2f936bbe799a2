import type { LoadedSetup } from '../../datasets/game-content.js';
import type { Entrant, PlannedAgent, Start, Table } from '../../datasets/runs/plan.js';
import type { Executor } from '../../workers/executor.js';
import type { RunControls } from './options.js';

/** What to play. See `RunPlan` for how tables, starts and deals make blocks. */
export interface RunDesign {
  /** A name among the run kinds. */
  readonly kind: string;
  /** JSON for that kind's summary and stopping rule. */
  readonly settings?: unknown;
  /** From `loadSetup`. Most runs have one. */
  readonly setups: readonly LoadedSetup[];
  readonly entrants: readonly Entrant[];
  readonly tables: readonly Table[];
  readonly starts?: readonly Start[];
  readonly sharedDeals?: boolean | number;
  /** Games at each table when the caller gives no number, for a run that expects its stopping rule to end it. */
  readonly defaultGames?: number;
  /** Lines shown with every result, after those of the setups. */
  readonly notices?: readonly string[];
  readonly practice?: Practice;
}

/** Training that comes before a run's games. Its model is kept in the run's folder. */
export interface Practice {
  readonly games: number;
  readonly notice: string;
  /** Whether an agent is to play that model. */
  learns(agent: PlannedAgent): boolean;
  /** Gives the model's text. */
  train(controls: RunControls & { readonly executor: Executor }): Promise<string>;
}
