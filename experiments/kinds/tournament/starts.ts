import type { LoadedSetup } from '../../../datasets/game-content.js';
import { playPositionFile } from '../../../datasets/position-file.js';
import type { Start } from '../../../datasets/runs/plan.js';
import { InputError } from '../../../engine/core/errors.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { parseSpec } from '../../../engine/core/spec.js';
import { createRules, loadGameDescriptor } from '../../../games/create.js';

/** Reads position files as the places where a run's games begin. Each brings its own cards and options. */
export async function loadStarts(
  game: string,
  files: readonly string[],
): Promise<{ setups: LoadedSetup[]; starts: Start[]; players: number }> {
  const { name, options } = parseSpec(game);
  await loadGameDescriptor(name);
  const setups = new Map<string, LoadedSetup>();
  const starts: Start[] = [];
  let players: number | undefined;
  for (const file of files) {
    const { setup, state, result } = await playPositionFile(file);
    if (setup.game !== name) throw new InputError(`${file}: this is a position of ${setup.game}, not of ${name}.`);
    const differing = Object.keys(options).find((key) => String(setup.options[key]) !== options[key]);
    if (differing !== undefined) {
      throw new InputError(`${file}: its game does not have ${differing}=${options[differing]}. Set that in the file.`);
    }
    const rules = await createRules(setup);
    if (rules.actor(state) === GAME_OVER) throw new InputError(`${file}: the game is already over.`);
    players ??= rules.players;
    if (rules.players !== players) {
      throw new InputError(`${file}: it has ${rules.players} players, but ${files[0]} has ${players}.`);
    }
    const key = JSON.stringify(setup);
    const notices = (result as { invented?: boolean } | null)?.invented
      ? ['The start positions use invented cards.']
      : [];
    if (!setups.has(key)) setups.set(key, { setup, label: game, warnings: [], notices });
    starts.push({ name: file, state: Array.from(state), setup: [...setups.keys()].indexOf(key) });
  }
  return { setups: [...setups.values()], starts, players: players ?? 0 };
}
