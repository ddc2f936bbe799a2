import type { GameDefinition } from './core/rules.js';

/** Every built-in game, by name. Each is imported on first use, so a command loads only the game it plays. */
export const GAMES: Readonly<Record<string, () => Promise<GameDefinition>>> = {
  duels: async () => (await import('./duels/game.js')).duels,
  'twin-stars': async () => (await import('./twin-stars/game.js')).twinStars,
  unlimited: async () => (await import('./unlimited/game.js')).unlimited,
  'twin-suns': async () => (await import('./unlimited/game.js')).twinSuns,
  'connect-four': async () => (await import('./connect-four/game.js')).connectFour,
  pig: async () => (await import('./pig/game.js')).pig,
  'kuhn-poker': async () => (await import('./kuhn-poker/game.js')).kuhnPoker,
};
