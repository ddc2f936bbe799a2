import { twinStars as definition } from '../engine/twin-stars/game.js';
import type { BuiltInGame } from './descriptor.js';

export const twinStars: BuiltInGame = {
  ...definition,
  knowledge: async (rules) => (await import('../agents/twin-stars/knowledge.js')).twinStarsKnowledge(rules),
  content: async () => (await import('../datasets/twin-stars/content.js')).twinStarsContent,
  drawing: async (rules, setup) =>
    (await import('../experiments/games/twin-stars/drawing.js')).twinStarsDrawing(rules, setup),
  patch: async (content, patch) =>
    (await import('../experiments/games/twin-stars/patch.js')).patchTwinStars(content as never, patch),
  designAids: async () => (await import('../experiments/games/twin-stars/aids.js')).twinStarsAids,
  fitting: { option: 'practice', unfitted: ['random', 'optimal', 'external'] },
  presetAgents: ['heuristic', 'uct', 'optimal'],
};
