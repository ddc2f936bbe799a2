import { parseSpec } from '../engine/core/spec.js';
import { builtInGame } from '../games/registry.js';

/** The first bundled decks, for a full table. None for a game whose players bring none. */
export async function bundledDecks(spec: string): Promise<string[]> {
  const { name } = parseSpec(spec);
  const found = await builtInGame(name);
  const seats = found?.decks?.max ?? 0;
  if (seats === 0) return [];
  const decks = ((await (await found?.content?.())?.list?.('decks')) ?? []).filter(({ game }) => game === name);
  return decks.length === 0 ? [] : Array.from({ length: seats }, (_, seat) => decks[seat % decks.length].name);
}
