import { GAME_CONTENT } from '../datasets/game-content.js';
import { parseSpec } from '../engine/core/spec.js';
import { GAMES } from '../engine/registry.js';

/** The first bundled decks, for a full table. None for a game whose players bring none. */
export async function bundledDecks(spec: string): Promise<string[]> {
  const { name } = parseSpec(spec);
  const seats = Object.hasOwn(GAME_CONTENT, name) ? ((await GAMES[name]()).decks?.max ?? 0) : 0;
  if (seats === 0) return [];
  const decks = ((await (await GAME_CONTENT[name]()).list?.('decks')) ?? []).filter(({ game }) => game === name);
  return decks.length === 0 ? [] : Array.from({ length: seats }, (_, seat) => decks[seat % decks.length].name);
}
