import { kuhnPoker as definition } from '../engine/kuhn-poker/game.js';
import type { BuiltInGame } from './descriptor.js';

export const kuhnPoker: BuiltInGame = {
  ...definition,
  knowledge: async (rules) => (await import('../agents/kuhn-poker/knowledge.js')).kuhnPokerKnowledge(rules),
  presetAgents: ['heuristic'],
};
