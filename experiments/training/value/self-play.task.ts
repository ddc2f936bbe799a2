import type { ResolvedAgent } from '../../../agents/agent.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { Evaluator } from '../../../agents/value/evaluator.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import { valueModelOf } from '../contender.js';
import { batchesOf, drawTable, type TrainingField } from '../field.js';
import { FixedOpponent } from './opponent.js';
import { type SelfPlaySettings, SelfPlayTable, type TableGames } from './self-play.js';

export interface SelfPlay extends SelfPlaySettings {
  readonly field: TrainingField;
  /** The text of the model, so that workers need no file. */
  readonly valueModel: string;
  readonly opponent?: ResolvedAgent;
  readonly seed: string;
}

/** These games share their decks, which take about as long to compile as a game to play. */
const GAMES_AT_A_TABLE = 16;

export async function runTask(range: { first: number; count: number }, plan: SelfPlay): Promise<TableGames[]> {
  const tables: TableGames[] = [];
  for (const { first, count } of batchesOf(range.count, GAMES_AT_A_TABLE)) {
    const seed = `${plan.seed}/${range.first + first}`;
    const rules = await drawTable(plan.field, seed);
    const knowledge = await loadKnowledge(rules);
    const evaluator = new Evaluator(await loadInputs(rules, knowledge), valueModelOf(plan));
    const opponent = plan.opponent && (await FixedOpponent.create(plan.opponent, rules, plan.field.moveTimeout));
    const table = new SelfPlayTable(rules, knowledge, evaluator, plan, opponent);
    try {
      for (let game = 0; game < count; game++) table.play(`${seed}/${game}`);
    } finally {
      opponent?.close();
    }
    tables.push(table.finish(seed));
  }
  return tables;
}
