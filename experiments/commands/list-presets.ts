import { type Knowledge, PRESET_NAMES } from '../../agents/knowledge.js';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { presetSpecs } from '../../agents/presets.js';
import { bundledDecks } from '../../datasets/bundled-decks.js';
import { loadSetup } from '../../datasets/setup.js';
import { createRules } from '../../games/create.js';
import { builtInGames } from '../../games/registry.js';

export interface PresetMeaning {
  /** A game spec, or null for a game that gives no presets, such as a user's. */
  readonly game: string | null;
  /** Agent specs. The first that can play the game is used. */
  readonly agents: readonly string[];
}

/** By the preset's name, what it stands for in each built-in game. */
export async function listPresets(): Promise<Map<string, PresetMeaning[]>> {
  const known: { game: string | null; knowledge: Knowledge }[] = [];
  for (const game of (await builtInGames()).flatMap(({ name, variants = [] }) => [name, ...variants])) {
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
