import { connectFour as definition } from '../engine/connect-four/game.js';
import type { BuiltInGame } from './descriptor.js';

export const connectFour: BuiltInGame = {
  ...definition,
  knowledge: async (rules) => (await import('../agents/connect-four/knowledge.js')).connectFourKnowledge(rules),
  features: async (rules) => (await import('../agents/connect-four/features.js')).connectFourFeatures(rules),
  drawing: async (rules, setup) =>
    (await import('../experiments/games/connect-four/drawing.js')).connectFourDrawing(rules, setup),
  presetAgents: ['heuristic', 'uct'],
  // The budget of the C program that it is compared with.
  benchSearch: 'uct:iterations=10000',
};
