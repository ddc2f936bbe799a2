import { expect, test } from 'vitest';
import { resolveAgent } from '../../agents/registry.js';
import { plannedBlock } from '../../datasets/runs/plan.js';
import { loadSetup } from '../../datasets/setup.js';
import { SeatedTables } from '../../workers/play/seated-tables.js';

test('a worker keeps only some of very many tables, and those are the ones that come round first', async () => {
  const agent = await resolveAgent('random');
  const tables = Array.from({ length: 700 }, (_, table) => ({ entrants: [2 * table, 2 * table + 1] }));
  const entrants = Array.from({ length: 1400 }, () => ({ agent, deck: null }));
  const plan = { setups: [(await loadSetup('pig', [])).setup], entrants, tables, starts: [], sharedDeals: false };
  const blocks = tables.map((_, block) => plannedBlock(plan, block));
  const seatings = new SeatedTables(plan);
  for (const block of blocks) {
    const [first, second] = await seatings.make(block);
    expect([first.entrants, second.entrants.toReversed()]).toEqual([tables[block.table].entrants, first.entrants]);
  }
  const kept = blocks.filter((block) => seatings.ready(block) !== undefined).map(({ table }) => table);
  expect(kept.length).toBeLessThan(600);
  expect(kept.slice(0, 100)).toEqual([...Array(100).keys()]);
  expect(kept.at(-1)).toBe(699);
});
