/** A user's game: a module whose default export is its descriptor. */
import { InputError } from '../engine/core/errors.js';
import type { Rules } from '../engine/core/rules.js';
import { checkOptionTable } from '../engine/core/spec.js';
import type { GameDescriptor } from './descriptor.js';
import { importDefault } from './import-module.js';

const PARTS = ['knowledge', 'features', 'content', 'drawing', 'patch', 'variations', 'verdict'] as const;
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

export async function importGame(file: string): Promise<GameDescriptor> {
  const given: Partial<GameDescriptor> = Object(await importDefault(file));
  const { name = file, summary = '', options = {}, decks, fitting, create } = given;
  if (typeof create !== 'function') {
    throw new InputError(`${file}: the default export must be a game: an object whose create(setup) gives its rules.`);
  }
  checkOptionTable(file, options);
  if (fitting !== undefined && !(Object.hasOwn(options, fitting?.option) && Array.isArray(fitting.unfitted))) {
    throw new InputError(
      `${file}: "fitting" must name one of the game's options and list agents, such as { option: 'seed', unfitted: ['random'] }.`,
    );
  }
  const parts = PARTS.filter((part) => given[part] !== undefined).map((part) => [part, checkedPart(file, given, part)]);
  return {
    ...Object.fromEntries(parts),
    name,
    summary,
    options,
    decks,
    fitting,
    create: (setup) => checkedRules(file, () => create.call(given, setup)),
  };
}

function checkedPart(file: string, game: Partial<GameDescriptor>, name: (typeof PARTS)[number]): unknown {
  const part = game[name];
  if (typeof part !== 'function') throw new InputError(`${file}: the game's "${name}" must be a function.`);
  return async (...given: unknown[]): Promise<unknown> => {
    let made: unknown;
    try {
      made = await Reflect.apply(part, game, given);
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`${file}: ${name}() failed: ${String(error)}`, { cause: error });
    }
    if (made === undefined) throw new InputError(`${file}: ${name}() returned nothing.`);
    return made;
  };
}

function checkedRules(file: string, create: () => Rules): Rules {
  let rules: Rules;
  try {
    rules = create();
  } catch (error) {
    throw new InputError(`${file}: the game's create() failed: ${String(error)}`, { cause: error });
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
