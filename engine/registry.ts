import type { GameDefinition } from './core/rules.js';

/** Every built-in game, by name. Each is imported on first use, so a command loads only the game it plays. */
export const GAMES: Readonly<Record<string, () => Promise<GameDefinition>>> = {};
