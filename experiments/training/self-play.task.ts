import { loadGuide, type NetworkContender } from './contender.js';
import type { Example } from './examples.js';
import { drawTable, type TrainingField } from './field.js';
import { type SelfPlaySettings, SelfPlayTable } from './self-play.js';

export interface SelfPlay extends SelfPlaySettings {
  readonly field: TrainingField;
  readonly player: NetworkContender;
  readonly generation: number;
  readonly seed: string;
}

/** A job's games share their decks, which take longer to compile than a quick game to play. */
export async function runTask({ first, count }: { first: number; count: number }, plan: SelfPlay): Promise<Example[]> {
  const { field, player, generation, seed } = plan;
  const rules = await drawTable(field, `${seed}/${first}`);
  const table = new SelfPlayTable(rules, await loadGuide(player, rules), player.options, plan);
  const examples: Example[] = [];
  for (let game = first; game < first + count; game++) {
    for (const row of table.play(`${seed}/${game}`)) examples.push({ generation, game, ...row });
  }
  return examples;
}
