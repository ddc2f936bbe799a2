import { leducPoker as definition } from '../engine/leduc-poker/game.js';
import type { BuiltInGame } from './descriptor.js';

export const leducPoker: BuiltInGame = {
  ...definition,
  knowledge: async (rules) => (await import('../agents/leduc-poker/knowledge.js')).leducPokerKnowledge(rules),
  presetAgents: ['optimal'],
};
