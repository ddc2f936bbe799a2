/** What a run's first entrant did with each of its cards, over the games whose moves are kept. */
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import type { RunControls } from '../../../run/options.js';
import { deckOf } from './field.js';
import { replayInWorkers } from './logged-games.js';
import { noUsage, type Usage } from './usage.task.js';

export interface DeckUsage {
  readonly replayed: number;
  /** By card id. */
  readonly usage: Record<string, Usage>;
}

export async function countUsage(run: StoredRun, controls: RunControls): Promise<DeckUsage> {
  const { cards } = deckOf(run.manifest.plan, 0);
  const usage = Object.fromEntries(cards.map((id) => [id, noUsage()]));
  const replayed = await replayInWorkers<Record<string, Usage>>(run, 'deck-cards/usage', controls, (part) => {
    for (const [id, sums] of Object.entries(usage)) {
      for (const key of Object.keys(sums) as (keyof Usage)[]) sums[key] += part[id]?.[key] ?? 0;
    }
  });
  return { replayed, usage };
}
