import type { Rules } from '../engine/core/rules.js';

/**
 * For a part of an agent that is worked out from the cards of the match. With open lists this is just `make()`. With
 * closed ones it is an object with the same members, which makes the part again whenever the guessed table has changed.
 */
export function forCurrentTable<Part extends object>(rules: Rules, make: () => Part): Part {
  let table = rules.guessedTable;
  let part = make();
  if (table === undefined) return part;
  const current = (): Record<string, unknown> => {
    if (rules.guessedTable !== table) [table, part] = [rules.guessedTable, make()];
    return part as Record<string, unknown>;
  };
  const prototype: object = Object.getPrototypeOf(part);
  const methods = prototype === Object.prototype ? [] : Object.getOwnPropertyNames(prototype);
  const members = [...Object.keys(part), ...methods].map((name): [string, PropertyDescriptor] => {
    const value = (...args: unknown[]): unknown => {
      const target = current();
      return (target[name] as (...args: unknown[]) => unknown).apply(target, args);
    };
    const isMethod = typeof current()[name] === 'function';
    return [name, isMethod ? { enumerable: true, value } : { enumerable: true, get: () => current()[name] }];
  });
  return Object.defineProperties({} as Part, Object.fromEntries(members));
}
