import type { AgentDefinition, Decision } from './agent.js';

export const random: AgentDefinition = {
  name: 'random',
  summary: 'Picks a legal move uniformly at random.',
  options: {},
  create: () => ({
    choose: (decision: Decision): number => decision.moves[decision.random.below(decision.moveCount)],
    probabilities: ({ moveCount }: Decision): number[] => new Array(moveCount).fill(1 / moveCount),
  }),
};
