/** `kessel check` for decklists, card files and alias files. */
import { InputError } from '../../engine/core/errors.js';
import { titleOf } from '../../engine/unlimited/definitions.js';
import { readDataFile } from '../data-file.js';
import { readTextFile } from '../text-file.js';
import { bundledCards } from './card-pool.js';
import { playable, readDeck } from './deck/deck-file.js';
import { looksLikeJsonList } from './deck/json-list.js';
import { DECK_FORMATS, FormatRules } from './deck/legality.js';
import { CardFinder, isAliasKey, looksLikeAliases, parseAliases, standardId } from './printings.js';
import { loadCards, readUserCards } from './user-cards.js';

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function checkCards(file: string): string {
  const { cards, reprints } = readUserCards(file);
  const overrides = cards.filter(({ definition }) => bundledCards().withId(definition.id) !== undefined).length;
  return [
    plural(cards.length, 'Unlimited card'),
    ...(overrides > 0 ? [`${overrides} in place of a bundled one`] : []),
    ...(reprints.length > 0 ? [plural(reprints.length, 'reprint')] : []),
  ].join(', ');
}

function checkDecklist(file: string): string {
  const finder = loadCards();
  const deck = readDeck(file, finder);
  playable(deck, file);
  const legal = DECK_FORMATS.filter((format) => new FormatRules(format, finder.pool).problems(deck).length === 0);
  const sideboard = deck.sideboard.length > 0 ? ` and a sideboard of ${deck.sideboard.length}` : '';
  return (
    `an Unlimited deck of ${plural(deck.cards.length, 'card')}${sideboard}, led by ` +
    `${deck.leaders.map(titleOf).join(' and ')}; legal formats: ${legal.join(', ') || 'none'}`
  );
}

function checkAliases(file: string): string {
  const data = readDataFile(file);
  const aliases = parseAliases(data);
  const finder = new CardFinder(bundledCards());
  for (const [key, card] of Object.entries(data.value as Record<string, string>)) {
    try {
      if (isAliasKey(key)) finder.find(card, standardId(key) ?? key);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${data.placeOf([key])}: ${error.message}`) : error;
    }
  }
  return `${aliases.size} ${aliases.size === 1 ? 'alias' : 'aliases'} of Unlimited cards`;
}

export function checkUnlimitedFile(file: string): string | null {
  if (/\.cards$/i.test(file)) return checkCards(file);
  if (/\.(ya?ml|json)$/i.test(file)) {
    const { value } = readDataFile(file);
    if (looksLikeAliases(value)) return checkAliases(file);
    return looksLikeJsonList(value) ? checkDecklist(file) : null;
  }
  const hasCardLines = /^[ \t]*(\d{1,3}[x× \t,;|]|\[ ?\]|"?leaders?\b|[a-z]\w{2,4}_\d)/im.test(readTextFile(file));
  return hasCardLines && !/\.(m?js|ts|py|md)$/i.test(file) ? checkDecklist(file) : null;
}
