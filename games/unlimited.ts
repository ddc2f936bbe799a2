import { twinSuns as twinSunsDefinition, unlimited as unlimitedDefinition } from '../engine/unlimited/game.js';
import type { BuiltInGame } from './descriptor.js';

const BOTH_FORMATS: Partial<BuiltInGame> = {
  knowledge: async (rules) => (await import('../agents/unlimited/knowledge.js')).unlimitedKnowledge(rules),
  features: async (rules) => (await import('../agents/unlimited/features/features.js')).unlimitedFeatures(rules),
  drawing: async (rules, setup) =>
    (await import('../experiments/games/unlimited/drawing.js')).unlimitedDrawing(rules, setup),
  patch: async (content, patch) =>
    (await import('../experiments/games/unlimited/patch.js')).patchUnlimited(content as never, patch),
  designAids: async () => (await import('../experiments/games/unlimited/aids.js')).unlimitedAids,
  variations: async () => (await import('../experiments/games/unlimited/variations.js')).variations,
  verdict: async (design, options) =>
    (await import('../experiments/games/unlimited/lab/verdict.js')).asWhatIf(design, options),
};

export const unlimited: BuiltInGame = {
  ...unlimitedDefinition,
  ...BOTH_FORMATS,
  content: async () => (await import('../datasets/unlimited/content.js')).unlimitedContent,
  presetAgents: ['value'],
  models: { neural: [{ folder: 'unlimited', players: 2 }], value: [{ folder: 'unlimited-value', players: 2 }] },
  // One block of these long games takes seconds, even with so short a search.
  benchSearch: 'ismcts:iterations=50',
};

export const twinSuns: BuiltInGame = {
  ...twinSunsDefinition,
  ...BOTH_FORMATS,
  content: async () => (await import('../datasets/unlimited/content.js')).twinSunsContent,
  presetAgents: ['value'],
  models: {
    neural: [
      { folder: 'twin-suns', players: 4 },
      { folder: 'twin-suns-3', players: 3 },
    ],
    value: [2, 3, 4].map((players) => ({ folder: 'twin-suns-value', players })),
  },
  benchSearch: 'ismcts:iterations=20',
};
