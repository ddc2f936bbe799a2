/** A user's own cards and aliases, laid over the bundled ones. */
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { compileCards } from '../../engine/unlimited/language/card-compiler.js';
import { readDataFile } from '../data-file.js';
import { readTextFile } from '../text-file.js';
import { type CardFile, type PlacedCard, parseCardFile } from './card-file.js';
import { bundledCards, type CardPool, cardsForGame } from './card-pool.js';
import { CardFinder, parseAliases } from './printings.js';

export const MAX_USER_CARDS = 3000;

export interface CardSources {
  /** A `.cards` file that adds or overrides cards. */
  readonly cards?: string;
  /** A JSON or YAML file that says which card each promotional number is. */
  readonly aliases?: string;
}

function compile({ definition, place, abilityPlaces }: PlacedCard, pool: CardPool): void {
  try {
    compileCards(cardsForGame(pool, [definition.id]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The compiler quotes the line at fault, or the start of a long one.
    const quoted = (line: string): string => `in "${line.length > 200 ? line.slice(0, 200) : `${line}":`}`;
    const line = definition.abilities.findIndex((ability) => error.message.includes(quoted(ability)));
    throw new InputError(`${abilityPlaces[line] ?? place}: ${error.message}`);
  }
}

/** Reads a `.cards` file, and compiles every card in it. */
export function readUserCards(path: string): CardFile {
  const file = parseCardFile(readTextFile(path), path);
  const entries = [...file.cards.map(({ definition, place }) => ({ id: definition.id, place })), ...file.reprints];
  if (entries.length === 0) throw new InputError(`${path}: the file has no cards.`);
  if (entries.length > MAX_USER_CARDS)
    throw new InputError(`${path}: the file has more than the limit of ${MAX_USER_CARDS} cards.`);
  const places = new Map<string, string>();
  for (const { id, place } of entries) {
    if (places.has(id)) throw new InputError(`${place}: ${id} is defined at ${places.get(id)} too.`);
    places.set(id, place);
  }
  const pool = bundledCards().with(file);
  for (const { id, of, place } of file.reprints) {
    if (pool.withId(id)?.id === id)
      throw new InputError(
        `${place}: ${id} is a card of its own, and cannot be a reprint. Give it a heading to override it.`,
      );
    if (pool.withId(of)?.id === of) continue;
    const first = pool.withId(of)?.id;
    const ids = first === undefined ? pool.all().map((card) => card.id) : [first];
    throw new InputError(`${place}: ${id} reprints ${of}, which is no card's first printing.${didYouMean(of, ids)}`);
  }
  for (const card of file.cards) compile(card, pool);
  return file;
}

export function loadCards({ cards, aliases }: CardSources = {}): CardFinder {
  const pool = cards === undefined ? bundledCards() : bundledCards().with(readUserCards(cards));
  return new CardFinder(pool, aliases === undefined ? undefined : parseAliases(readDataFile(aliases)));
}
