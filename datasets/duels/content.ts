import { InputError } from '../../engine/core/errors.js';
import type { Options } from '../../engine/core/spec.js';
import type { DuelsDeck } from '../../engine/duels/cards.js';
import { isMapping, readDataFile } from '../data-file.js';
import type { GameContent, ListedContent, LoadedContent, PlayedPosition } from '../game-content.js';
import { readTextFile } from '../text-file.js';
import { looksLikeCardSheet } from './deck-csv.js';
import { isSheet, readDeckFile } from './deck-file.js';
import { colourCounts } from './departures.js';
import { BUNDLED_DECKS, loadDeck } from './load-deck.js';
import { playDuelsPosition } from './position.js';

function summaryOf(deck: DuelsDeck): string {
  return `${deck.invented ? 'an invented' : 'a'} Duels deck of ${deck.cards.length} cards (${colourCounts(deck)})`;
}

/** What an invented deck's results are shown with. */
export function deckNotices(deck: DuelsDeck): string[] {
  return deck.invented ? [`The Duels cards are invented, so this says nothing certain of the printed deck.`] : [];
}

function isDeckFile(file: string): boolean {
  if (isSheet(file)) return looksLikeCardSheet(readTextFile(file));
  if (!/\.(ya?ml|json)$/i.test(file)) return false;
  const { value } = readDataFile(file);
  if (!isMapping(value) || !('cards' in value)) return false;
  if ('game' in value) return value.game === 'duels';
  const hasColour = (card: unknown): boolean => isMapping(card) && ('colour' in card || 'color' in card);
  return Array.isArray(value.cards) && value.cards.some(hasColour);
}

export const duelsContent: GameContent = {
  async load(options: Options, decks: readonly string[]): Promise<LoadedContent> {
    if (decks.length > 0) {
      throw new InputError(`Duels players share one deck. Give it as an option: duels:deck=${decks[0]}.`);
    }
    const { deck, warnings } = loadDeck(options);
    return { decks: [], content: deck, warnings, notices: deckNotices(deck) };
  },

  async list(kind: string): Promise<ListedContent[]> {
    return (kind === 'decks' ? BUNDLED_DECKS : []).map((name) => {
      const { deck } = loadDeck({ deck: name });
      return { name, game: 'duels', summary: summaryOf(deck), invented: deck.invented };
    });
  },

  async playPosition(position: unknown, file: string): Promise<PlayedPosition> {
    return playDuelsPosition(position, file);
  },

  async checkFile(file: string): Promise<string | null> {
    if (!isDeckFile(file)) return null;
    const { deck, warnings } = readDeckFile(file);
    return [summaryOf(deck), ...warnings.map((warning) => `Warning: ${warning}`)].join('\n');
  },
};
