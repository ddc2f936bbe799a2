import { pig as definition } from '../engine/pig/game.js';
import type { BuiltInGame } from './descriptor.js';

export const pig: BuiltInGame = {
  ...definition,
  knowledge: async () => (await import('../agents/pig/knowledge.js')).pigKnowledge(),
  presetAgents: ['heuristic', 'optimal'],
};
