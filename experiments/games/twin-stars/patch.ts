import type { DataFile } from '../../../datasets/data-file.js';
import { parseCharacter, parseScenario } from '../../../datasets/twin-stars/card-files.js';
import { foldName } from '../../../datasets/unlimited/card-pool.js';
import { InputError } from '../../../engine/core/errors.js';
import type { Cards } from '../../../engine/twin-stars/cards.js';
import { MAX_NUMBER } from '../../../engine/twin-stars/compiler/parse-formula.js';
import { changed, noSuch, type Patch } from '../../kinds/what-if/patches.js';
import { numbersAtEnd, numbersIn, trackAt, withNumbers } from './numbers.js';

export const ROLES = ['scenario', 'primary', 'secondary'] as const;
const MOST_LISTED = 12;

/** What a patch changes: numbers on one card, which all hold `value + offset`. */
interface Found {
  readonly role: keyof Cards;
  readonly names: readonly string[];
  readonly value: number;
  readonly offset: number;
}

export function findNumbers(cards: Cards, patch: Patch): Found {
  const [name, ...path] = patch.target.split('.');
  const role = ROLES.find((known) => known === name || foldName(cards[known].name) === foldName(name));
  if (role === undefined) throw noSuch(patch, 'card', name, [...ROLES, ...ROLES.map((known) => cards[known].name)]);
  const card = cards[role];
  const track = path.at(-1) === 'length' ? trackAt(card, path.slice(0, -1)) : undefined;
  if (track !== undefined) {
    const { min = 0, max } = track;
    return { role, names: numbersAtEnd(card, path.slice(0, -1), max), value: max - min, offset: min };
  }
  const [numbers, typed] = [numbersIn(card), path.join('.')];
  const under = numbers.filter((number) => `${number.name}.`.startsWith(`${typed}.`));
  if (under.length === 1) return { role, names: [under[0].name], value: under[0].value, offset: 0 };
  if (under.length === 0) {
    const names = numbers.map((number) => number.name);
    const lengths = names
      .filter((known) => /tracks\.[^.]+\.max$/.test(known))
      .map((max) => max.replace(/max$/, 'length'));
    throw noSuch(patch, 'number at', typed, [...names, ...lengths]);
  }
  const listed = under.slice(0, MOST_LISTED).map((number) => `${name}.${number.name} (${number.value})`);
  const more = under.length > MOST_LISTED ? ' and more' : '';
  throw new InputError(`${patch.text}: there are several numbers there. Name one of ${listed.join(', ')}${more}.`);
}

export function parseCard(role: keyof Cards, file: DataFile): Cards[keyof Cards] {
  return (role === 'scenario' ? parseScenario(file) : parseCharacter(file)).card;
}

export function patchTwinStars(cards: Cards, patch: Patch): Cards {
  const { role, names, value, offset } = findNumbers(cards, patch);
  const data = withNumbers(cards[role], names, offset + changed(patch, value, -MAX_NUMBER, MAX_NUMBER));
  return { ...cards, [role]: parseCard(role, { value: data, placeOf: () => patch.text }) };
}
