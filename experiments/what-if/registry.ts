import { InputError } from '../../engine/core/errors.js';
import type { GameSetup } from '../../engine/core/rules.js';
import type { Patch } from './patches.js';

/** Gives a copy of a game's content with one card changed. */
type Patcher = (content: never, patch: Patch) => unknown;

/** The games whose cards can be changed. */
const PATCHERS: Readonly<Record<string, () => Promise<Patcher>>> = {
  duels: async () => (await import('../duels/patch.js')).patchDuels,
  'twin-stars': async () => (await import('../twin-stars/patch.js')).patchTwinStars,
  unlimited: async () => (await import('../unlimited/patch.js')).patchUnlimited,
  'twin-suns': async () => (await import('../unlimited/patch.js')).patchUnlimited,
};

export async function patchCards(setup: GameSetup, patch: Patch): Promise<GameSetup> {
  const { game, content } = setup;
  if (Object.hasOwn(PATCHERS, game)) return { ...setup, content: (await PATCHERS[game]())(content as never, patch) };
  throw new InputError(`${patch.text}: ${game} has no cards to change. Name one of its options instead.`);
}
