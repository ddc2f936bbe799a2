import { InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import type { GameDefinition, GameSetup, Rules } from '../engine/core/rules.js';
import { isModulePath } from '../engine/core/spec.js';
import type { GameDescriptor } from './descriptor.js';
import { builtInGame, GAMES } from './registry.js';

const gamesByRules: WeakMap<Rules, GameDescriptor> = new WeakMap();

/** A game by its registered name, or by the absolute path of a module whose default export it is. */
export async function loadGameDescriptor(name: string): Promise<GameDescriptor> {
  if (Object.hasOwn(GAMES, name)) return GAMES[name]();
  if (isModulePath(name)) return (await import('./user-module.js')).importGame(name);
  const names = Object.keys(GAMES);
  throw new InputError(
    `There is no game "${name}".${didYouMean(name, names)} ` +
      `Games: ${names.join(', ')}, or the path of a JavaScript or TypeScript module.`,
  );
}

/** Builds the rules for one seating: `setup.decks` is in seat order. */
export async function createRules(setup: GameSetup): Promise<Rules> {
  const game = await loadGameDescriptor(setup.game);
  checkDeckCount(game, setup.decks.length);
  const rules = game.create(setup);
  gamesByRules.set(rules, game);
  return rules;
}

/** One part of the game that made these rules, or else of the built-in game whose name they bear. */
export async function partFor<Part extends keyof GameDescriptor>(
  rules: Rules,
  part: Part,
): Promise<GameDescriptor[Part] | undefined> {
  return gamesByRules.get(rules)?.[part] ?? (await builtInGame(rules.name))?.[part];
}

function checkDeckCount({ name, decks = { min: 0, max: 0 } }: GameDefinition, count: number): void {
  if (count >= decks.min && count <= decks.max) return;
  const needed = decks.min === decks.max ? `${decks.min}` : `${decks.min} to ${decks.max}`;
  throw new InputError(
    `${name} needs ${needed} decks, one for each player, but has ${count}. Give them with --decks; ` +
      '"kessel list decks" shows the bundled ones.',
  );
}
