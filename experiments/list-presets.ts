import { type Knowledge, loadKnowledge } from '../agents/knowledge.js';
import { PRESET_NAMES, presetSpecs } from '../agents/presets.js';
import { loadSetup } from '../datasets/setup.js';
import { createRules } from '../engine/create.js';
import { GAMES } from '../engine/registry.js';
import { bundledDecks } from './bundled-decks.js';

/** Variants whose presets are not those of the game as it comes. */
const VARIANTS: Readonly<Record<string, readonly string[]>> = { duels: ['duels:variant=quick'] };

export interface PresetMeaning {
  /** A game spec, or null for a game that gives no presets, such as a user's. */
  readonly game: string | null;
  /** Agent specs. The first that can play the game is used. */
  readonly agents: readonly string[];
}

/** By the preset's name, what it stands for in each built-in game. */
export async function listPresets(): Promise<Map<string, PresetMeaning[]>> {
  const known: { game: string | null; knowledge: Knowledge }[] = [];
  for (const game of Object.keys(GAMES).flatMap((name) => [name, ...(VARIANTS[name] ?? [])])) {
    const { setup } = await loadSetup(game, await bundledDecks(game));
    known.push({ game, knowledge: await loadKnowledge(await createRules(setup)) });
  }
  known.push({ game: null, knowledge: {} });
  return new Map(
    PRESET_NAMES.map((name) => [
      name,
      known.map(({ game, knowledge }) => ({ game, agents: presetSpecs(name, knowledge) })),
    ]),
  );
}
