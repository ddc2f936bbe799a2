import { CardPool } from '../../../../datasets/unlimited/card-pool.js';
import type { CardDefinition } from '../../../../engine/unlimited/definitions.js';
import { soakTable, type TableResult } from './table.js';

export interface SoakJob {
  readonly seed: string;
  readonly tables: readonly { readonly table: number; readonly games: number }[];
}

const pools: WeakMap<object, CardPool> = new WeakMap();

export function runTask({ seed, tables }: SoakJob, cards: readonly CardDefinition[]): TableResult[] {
  const pool =
    pools.get(cards) ??
    new CardPool([
      { cards: cards.map((definition) => ({ definition, place: definition.id, abilityPlaces: [] })), reprints: [] },
    ]);
  pools.set(cards, pool);
  const seen = new Set<string>();
  return tables.map(({ table, games }) => {
    const result = soakTable(pool, seed, table, games);
    // Each ability is sent back once for the job.
    return { ...result, resolved: result.resolved.filter((key) => !seen.has(key) && seen.add(key)) };
  });
}
