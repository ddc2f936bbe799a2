import type { DataFile } from '../../../datasets/data-file.js';
import { parseCharacter, parseScenario } from '../../../datasets/twin-stars/card-files.js';
import { foldName } from '../../../datasets/unlimited/card-pool.js';
import type { Cards } from '../../../engine/twin-stars/cards.js';
import { changed, MAX_FIGURE, noSuch, type Patch } from '../../kinds/what-if/patches.js';

/** A copy of a card's data with the number at a path changed. */
function withNumber(data: unknown, [key, ...rest]: readonly string[], patch: Patch): unknown {
  if (key === undefined && typeof data === 'number') return changed(patch, data, -MAX_FIGURE, MAX_FIGURE);
  const fields = typeof data === 'object' && data !== null ? (data as Record<string, unknown>) : {};
  if (key === undefined || !Object.hasOwn(fields, key))
    throw noSuch(patch, 'number at', key ?? patch.target, Object.keys(fields));
  return Object.assign(Array.isArray(data) ? [] : {}, fields, { [key]: withNumber(fields[key], rest, patch) });
}

export function patchTwinStars(cards: Cards, patch: Patch): Cards {
  const [name, ...path] = patch.target.split('.');
  const roles = ['scenario', 'primary', 'secondary'] as const;
  const role = roles.find((known) => known === name || foldName(cards[known].name) === foldName(name));
  if (role === undefined) throw noSuch(patch, 'card', name, [...roles, ...roles.map((known) => cards[known].name)]);
  const file: DataFile = { value: withNumber(cards[role], path, patch), placeOf: () => patch.text };
  return { ...cards, [role]: (role === 'scenario' ? parseScenario(file) : parseCharacter(file)).card };
}
