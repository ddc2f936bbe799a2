import { InputError } from './core/errors.js';
import { didYouMean } from './core/nearest.js';
import type { GameDefinition, GameSetup, Rules } from './core/rules.js';
import { checkOptionTable } from './core/spec.js';
import { GAMES } from './registry.js';

const RULES_METHODS = [
  'setUp',
  'actor',
  'legalMoves',
  'step',
  'scores',
  'unfinished',
  'view',
  'sample',
  'moveText',
] as const;
const RULES_LIMITS = { players: 8, size: 2 ** 24, maxMoves: 2 ** 24 } as const;

/** Whether the name in a spec is the path of a user's module. */
export function isModulePath(name: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(name);
}

/** A game by its registered name, or by the absolute path of a module whose default export it is. */
export async function loadGameDefinition(name: string): Promise<GameDefinition> {
  if (Object.hasOwn(GAMES, name)) return GAMES[name]();
  if (isModulePath(name)) return importGame(name);
  const names = Object.keys(GAMES);
  throw new InputError(
    `There is no game "${name}".${didYouMean(name, names)} ` +
      `Games: ${names.join(', ')}, or the path of a JavaScript module.`,
  );
}

/** Builds the rules for one seating: `setup.decks` is in seat order. */
export async function createRules(setup: GameSetup): Promise<Rules> {
  const definition = await loadGameDefinition(setup.game);
  checkDeckCount(definition, setup.decks.length);
  return definition.create(setup);
}

function checkDeckCount({ name, decks = { min: 0, max: 0 } }: GameDefinition, count: number): void {
  if (count >= decks.min && count <= decks.max) return;
  const needed = decks.min === decks.max ? `${decks.min}` : `${decks.min} to ${decks.max}`;
  throw new InputError(
    `${name} needs ${needed} decks, one for each player, but has ${count}. Give them with --decks; ` +
      '"kessel list decks" shows the bundled ones.',
  );
}

async function importGame(file: string): Promise<GameDefinition> {
  const url = new URL('file:///');
  url.pathname = file.replaceAll('%', '%25');
  let given: Partial<GameDefinition>;
  try {
    given = (await import(url.href)).default ?? {};
  } catch (error) {
    throw new InputError(`${file}: the module failed to load: ${String(error)}`, { cause: error });
  }
  const { name = file, summary = '', options = {}, decks, create } = given;
  if (typeof create !== 'function') {
    throw new InputError(`${file}: the default export must be a game: an object whose create(setup) gives its rules.`);
  }
  checkOptionTable(file, options);
  return { name, summary, options, decks, create: (setup) => checkedRules(file, () => create.call(given, setup)) };
}

function checkedRules(file: string, create: () => Rules): Rules {
  let rules: Rules;
  try {
    rules = create();
  } catch (error) {
    throw new InputError(`${file}: create() failed: ${String(error)}`, { cause: error });
  }
  const missing = RULES_METHODS.filter((method) => typeof rules?.[method] !== 'function');
  if (missing.length > 0) throw new InputError(`${file}: the rules from create() lack ${missing.join(', ')}.`);
  for (const [field, most] of Object.entries(RULES_LIMITS)) {
    const value = rules[field as keyof typeof RULES_LIMITS];
    if (Number.isInteger(value) && value >= 1 && value <= most) continue;
    throw new InputError(`${file}: the rules' "${field}" is ${value}, but must be a whole number from 1 to ${most}.`);
  }
  return rules;
}
