import type { BuiltInGame } from './descriptor.js';

/** Every built-in game, by name. Each is imported on first use, so a command loads only the game it plays. */
export const GAMES: Readonly<Record<string, () => Promise<BuiltInGame>>> = {
  duels: async () => (await import('./duels.js')).duels,
  'twin-stars': async () => (await import('./twin-stars.js')).twinStars,
  unlimited: async () => (await import('./unlimited.js')).unlimited,
  'twin-suns': async () => (await import('./unlimited.js')).twinSuns,
  'connect-four': async () => (await import('./connect-four.js')).connectFour,
  pig: async () => (await import('./pig.js')).pig,
  'kuhn-poker': async () => (await import('./kuhn-poker.js')).kuhnPoker,
  'leduc-poker': async () => (await import('./leduc-poker.js')).leducPoker,
};

/** The game and decks with which `bench` times start-up and two workers. `exploit` takes these decks if given none. */
export const STARTER_MATCH = { game: 'unlimited', decks: ['sor-luke', 'sor-vader'] } as const;

/** Undefined for any other name, so that no user's module is loaded. */
export async function builtInGame(name: string): Promise<BuiltInGame | undefined> {
  return Object.hasOwn(GAMES, name) ? GAMES[name]() : undefined;
}

export function builtInGames(): Promise<BuiltInGame[]> {
  return Promise.all(Object.values(GAMES).map((load) => load()));
}
