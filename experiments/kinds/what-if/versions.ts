/** Changed copies of a configured game. */
import { LRUCache } from 'lru-cache';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import { gameNamedBy, loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { formatSpec, parseSpec, readOptions } from '../../../engine/core/spec.js';
import { loadGameDescriptor } from '../../../games/create.js';
import { builtInGame } from '../../../games/registry.js';
import type { DesignAids } from './aids.js';
import { changed, isOnCard, type Patch } from './patches.js';

const MAX_OPTION = 1e9;
const VERSIONS_KEPT = 200;

export async function aidsOf(game: string): Promise<DesignAids | undefined> {
  return (await builtInGame(game))?.designAids?.();
}

/** The spec with those of the changes made that are to options. A relative module path is taken from `directory`. */
export async function patchOptions(game: string, patches: readonly Patch[], directory?: string): Promise<string> {
  const spec = parseSpec(game);
  const { options: table } = await loadGameDescriptor(gameNamedBy(spec, directory));
  const options = { ...spec.options };
  for (const patch of patches.filter((one) => !isOnCard(one))) {
    const { text, target, sign, value } = patch;
    if (sign === 0 || !Object.hasOwn(table, target)) {
      options[target] = value;
      continue;
    }
    const old = readOptions(`Game "${spec.name}"`, table, options)[target];
    if (typeof old !== 'number')
      throw new InputError(`${text}: "${target}" has no number to start from. Set it with =.`);
    options[target] = changed(patch, old, -MAX_OPTION, MAX_OPTION);
  }
  return formatSpec({ ...spec, options });
}

export async function patchCards(setup: GameSetup, patch: Patch): Promise<GameSetup> {
  const game = await loadGameDescriptor(setup.game);
  if (game.patch !== undefined) return { ...setup, content: await game.patch(setup.content, patch) };
  throw new InputError(`${patch.text}: ${setup.game} has no cards to change. Name one of its options instead.`);
}

/** Makes versions of a game: options first, and then cards in the order given. Like beginnings are worked out once. */
export function versionMaker(
  game: string,
  decks: readonly string[],
): (patches: readonly Patch[]) => Promise<LoadedSetup> {
  const made = new LRUCache<string, LoadedSetup>({ max: VERSIONS_KEPT });
  const build = async (patches: readonly Patch[]): Promise<LoadedSetup> => {
    const last = patches.findLastIndex(isOnCard);
    if (last < 0) return loadSetup(await patchOptions(game, patches), decks);
    const earlier = await make(patches.toSpliced(last, 1));
    return { ...earlier, setup: await patchCards(earlier.setup, patches[last]) };
  };
  const make = async (patches: readonly Patch[]): Promise<LoadedSetup> => {
    const key = JSON.stringify(patches.map(({ text }) => text));
    const version = made.get(key) ?? (await build(patches));
    made.set(key, version);
    return version;
  };
  return make;
}
