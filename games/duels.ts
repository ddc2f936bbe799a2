import { duels as definition } from '../engine/duels/game.js';
import type { BuiltInGame } from './descriptor.js';

export const duels: BuiltInGame = {
  ...definition,
  knowledge: async (rules) => (await import('../agents/duels/knowledge.js')).duelsKnowledge(rules),
  features: async (rules) => (await import('../agents/duels/features.js')).duelsFeatures(rules),
  content: async () => (await import('../datasets/duels/content.js')).duelsContent,
  drawing: async (rules, setup) => (await import('../experiments/games/duels/drawing.js')).duelsDrawing(rules, setup),
  patch: async (content, patch) =>
    (await import('../experiments/games/duels/patch.js')).patchDuels(content as never, patch),
  variations: async () => (await import('../experiments/games/duels/variations.js')).variations,
  designAids: async () => (await import('../experiments/games/duels/aids.js')).duelsAids,
  // A deck that suits no model gets the agents of the generic presets, which need no listing.
  presetAgents: ['value'],
  models: {
    neural: [
      { folder: 'duels', players: 2 },
      { folder: 'duels-quick', players: 2 },
    ],
    value: [
      { folder: 'duels-value', players: 2 },
      { folder: 'duels-quick-value', players: 2 },
    ],
    features: [{ folder: 'duels-quick-value', players: 2 }],
  },
  variants: ['duels:variant=quick'],
};
