import { GuardedDecision } from '../../agents/decision.js';
import { dealSeed, type PlannedBlock, type RunPlan } from '../../datasets/runs/plan.js';
import { Random } from '../../engine/core/random.js';
import type { Observer, Rules, Struct } from '../../engine/core/rules.js';

/** Writes the position from which the games of a block begin. */
export function writeOpening(
  plan: RunPlan,
  { deal, start }: Pick<PlannedBlock, 'deal' | 'start'>,
  rules: Rules,
  state: Struct,
  observer?: Observer,
): void {
  const seed = dealSeed(plan, deal);
  if (start < 0) {
    rules.setUp(state, seed, observer);
    return;
  }
  const { name, state: words } = plan.starts[start];
  if (words.length !== rules.size) throw new Error(`the start position ${name} does not fit these rules`);
  // What an oracle samples is just what is wanted: the same cards, with fresh generators.
  const oracle = new GuardedDecision(rules, new Random(`${seed}/start`), true);
  oracle.pose(Int32Array.from(words));
  oracle.sample(state);
}
