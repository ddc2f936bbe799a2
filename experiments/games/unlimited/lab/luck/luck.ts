/** Measures the luck of a run's games once they are played, and keeps it in the folder. */
import type { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import type { RunControls } from '../../../../run/options.js';
import { DealMean } from '../../../../run/shift.js';
import type { Rate } from '../../../../run/tally.js';
import { studentInterval } from '../../../../statistics/intervals.js';
import { replayInWorkers } from '../logged-games.js';
import { readNotes, refuseChangedRules, writeNotes } from '../notes.js';
import type { GameLuck } from './luck.task.js';

interface LuckNotes {
  /** The run's length when these were written. */
  readonly rounds: number;
  readonly luck: readonly GameLuck[];
}

/** By game. It is null until the run's present games are measured, and lacks any whose moves are not kept. */
export function readLuck({ folder, manifest }: StoredRun): Map<number, number> | null {
  const notes = readNotes<LuckNotes>(folder);
  return notes?.rounds === manifest.rounds ? new Map(notes.luck) : null;
}

export async function measureLuck(run: StoredRun, controls: RunControls): Promise<void> {
  if (readLuck(run) !== null) return;
  refuseChangedRules(run);
  const luck: GameLuck[] = [];
  await replayInWorkers<GameLuck[]>(run, 'deck-gauntlet/luck', controls, (part) => luck.push(...part));
  writeNotes(run.folder, { rounds: run.manifest.rounds, luck } satisfies LuckNotes);
}

/** Of scores less their luck. Those can lie outside 0 to 1, and a poor network spreads them more than wins and losses. */
export class AdjustedMean extends DealMean {
  override rate(): Rate {
    const mean = this.mean();
    const score = mean === null ? null : Math.min(1, Math.max(0, mean));
    const [least, most] = studentInterval(this.sums(), 0, 1, this.games);
    return { games: this.games, score, interval: [Math.min(least, score ?? 0), Math.max(most, score ?? 1)] };
  }
}
