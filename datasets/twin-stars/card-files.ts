import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import type { Options } from '../../engine/core/spec.js';
import { type Cards, type Character, FACES, type Scenario } from '../../engine/twin-stars/cards.js';
import { compile } from '../../engine/twin-stars/compiler/compile.js';
import { CardError } from '../../engine/twin-stars/compiler/scope.js';
import { switchesOf } from '../../engine/twin-stars/options.js';
import { type DataFile, isMapping, readDataFile } from '../data-file.js';
import { refuseNewer } from '../format-version.js';
import { contentPath } from '../package-root.js';
import { checkShape, mistakeAt, type UnionWording } from '../shape.js';
import { CARD_FORMAT, characterSchema, scenarioSchema } from './schema.js';

export type CardKind = 'scenario' | 'character';

export interface CardFile<Card> {
  readonly card: Card;
  readonly file: Pick<DataFile, 'placeOf'>;
}

export type CardFiles = { readonly [Key in keyof Cards]: CardFile<Cards[Key]> };

const EXTENSION = '.yaml';

export function bundledNames(kind: CardKind): string[] {
  const files = readdirSync(contentPath('twin-stars', `${kind}s`)).filter((file) => file.endsWith(EXTENSION));
  return files.map((file) => file.slice(0, -EXTENSION.length)).sort();
}

/** The file of a bundled card, by its name however it is spaced or capitalised, or the user's. */
export function cardPath(kind: CardKind, name: string, directory: string = '.'): string {
  const bundled = bundledNames(kind);
  const slug = name.trim().toLowerCase().replace(/\s+/g, '-');
  if (bundled.includes(slug)) return contentPath('twin-stars', `${kind}s`, slug + EXTENSION);
  const path = isAbsolute(name) ? name : join(directory, name);
  if (/[\\/.]/.test(name) || (name !== '' && existsSync(path))) return path;
  throw new InputError(
    `There is no ${kind} "${name}".${didYouMean(slug, bundled)} Give a file, or one of ${bundled.join(', ')}.`,
  );
}

/** What a parsed file is meant to be, even if it has mistakes. */
export function kindOf(value: unknown): CardKind | null {
  if (!isMapping(value)) return null;
  if (value.kind === 'scenario' || value.kind === 'character') return value.kind;
  if ('combos' in value) return 'scenario';
  return 'slots' in value ? 'character' : null;
}

function checkKind(file: DataFile, kind: CardKind): void {
  refuseNewer(file, 'format', CARD_FORMAT);
  const found = kindOf(file.value) ?? kind;
  if (found !== kind) throw mistakeAt(file, ['kind'], `this is a ${found}, and a ${kind} is needed.`);
}

/** Of the unions in a card, only that of steps begins with a word, `win`. */
const stepOrFormula: UnionWording = ({ code }) =>
  code === 'invalid_value' ? 'a step, such as "add: { track: 1 }" or "win"' : 'a whole number, a name or a formula';

export function parseScenario(file: DataFile): CardFile<Scenario> {
  checkKind(file, 'scenario');
  return { card: checkShape(scenarioSchema, file, stepOrFormula), file };
}

export function parseCharacter(file: DataFile): CardFile<Character> {
  checkKind(file, 'character');
  const card = checkShape(characterSchema, file, stepOrFormula);
  if (new Set(card.skill).size < card.skill.length) throw mistakeAt(file, ['skill'], 'a face is listed twice.');
  return { card, file };
}

export function loadScenario(name: string, directory: string = '.'): CardFile<Scenario> {
  return parseScenario(readDataFile(cardPath('scenario', name, directory)));
}

export function loadCharacter(name: string, directory: string = '.'): CardFile<Character> {
  return parseCharacter(readDataFile(cardPath('character', name, directory)));
}

/** Compiles the cards for their mistakes, which are told by file and line. */
export function checkedCards(files: CardFiles, options: Options): Cards {
  const cards = { scenario: files.scenario.card, primary: files.primary.card, secondary: files.secondary.card };
  if (cards.primary.name === cards.secondary.name) {
    throw new InputError(
      `${cards.primary.name} cannot be both primary and secondary. Choose two different characters.`,
    );
  }
  try {
    compile(cards, switchesOf(options));
  } catch (error) {
    throw error instanceof CardError ? mistakeAt(files[error.card].file, error.path, error.problem) : error;
  }
  return cards;
}

const unfiled = <Card>(card: Card): CardFile<Card> => ({ card, file: { placeOf: () => 'a stand-in card' } });

/** Stand-ins with nothing on them, so that one card can be checked alone. */
export function blankCards(): CardFiles {
  const slots = Object.fromEntries(FACES.map((face) => [face, {}]));
  const character = (name: string): CardFile<Character> =>
    unfiled({ kind: 'character', name, health: 1, skill: [1], slots });
  const combos = [{ symbols: ['alert', 'alert'], do: 'win' }] as const;
  return {
    scenario: unfiled({ kind: 'scenario', name: '', energy: { easy: 0, medium: 0, hard: 0 }, combos }),
    primary: character(' primary'),
    secondary: character(' secondary'),
  };
}

/** Whether a card, or any part of it, is marked as invented. */
export function isInvented(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return Object.entries(part).some(([key, value]) => (key === 'source' ? value === 'invented' : isInvented(value)));
}

export const INVENTED_NOTICE =
  'Invented Twin Stars cards are in play, so this says nothing certain of the printed ones.';
