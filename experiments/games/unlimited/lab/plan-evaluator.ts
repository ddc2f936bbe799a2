import { loadKnowledge } from '../../../../agents/load-knowledge.js';
import { playsValueModel } from '../../../../agents/presets.js';
import { Evaluator } from '../../../../agents/value/evaluator.js';
import { loadInputs } from '../../../../agents/value/hashed-inputs.js';
import { loadValueModel } from '../../../../agents/value/store.js';
import type { RunPlan } from '../../../../datasets/runs/plan.js';
import type { Rules } from '../../../../engine/core/rules.js';

const evaluators: WeakMap<Rules, Evaluator> = new WeakMap();

/** With the value model of the plan's first agent, or else the bundled one. */
export async function evaluatorFor({ entrants: [{ agent }] }: RunPlan, rules: Rules): Promise<Evaluator> {
  const known = evaluators.get(rules);
  if (known !== undefined) return known;
  const knowledge = await loadKnowledge(rules);
  const folder = playsValueModel(agent, knowledge) ? agent.options.model?.toString() : undefined;
  const evaluator = new Evaluator(await loadInputs(rules, knowledge), loadValueModel(folder, rules, knowledge));
  evaluators.set(rules, evaluator);
  return evaluator;
}
