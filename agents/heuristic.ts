import type { Agent, AgentContext, AgentDefinition, Decision } from './agent.js';
import { policyOf } from './policy.js';

export const heuristic: AgentDefinition = {
  name: 'heuristic',
  summary: "Plays by the game's rules of thumb, without search.",
  options: {},
  create({ rules, knowledge }: AgentContext): Agent {
    const policy = policyOf(rules, knowledge);
    const sample = new Int32Array(rules.size);
    return {
      choose(decision: Decision): number {
        // On a sample, even a careless policy cannot peek.
        decision.sample(sample);
        return policy(sample, decision.moves, decision.moveCount, decision.random);
      },
    };
  },
};
