import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Options, parseSpec } from '../../engine/core/spec.js';
import { readDataFile } from '../data-file.js';
import type { GameContent, LoadedContent, PlayedPosition } from '../game-content.js';
import { readTextFile } from '../text-file.js';
import { parseCardFile } from './card-file.js';
import { bundledCards, type CardPool, cardsForGame } from './card-pool.js';
import { readDeck } from './deck/deck-file.js';
import { playUnlimitedPosition } from './position/play.js';

function poolWith(file: string | undefined): CardPool {
  return file === undefined ? bundledCards() : bundledCards().with(parseCardFile(readTextFile(file), file));
}

export const unlimitedContent: GameContent = {
  async load(options: Options, names: readonly string[]): Promise<LoadedContent> {
    const pool = poolWith(options.cards === undefined ? undefined : String(options.cards));
    const decks = names.map((name) => readDeck(name, pool));
    const ids = decks.flatMap((deck) => [...deck.leaders, deck.base, ...deck.cards]);
    return { decks, content: { cards: cardsForGame(pool, ids) }, warnings: [], notices: [] };
  },

  async playPosition(position: unknown, file: string): Promise<PlayedPosition> {
    const { cards } = parseSpec((position as { game: string }).game).options;
    const pool = poolWith(cards === undefined ? undefined : resolve(dirname(file), String(cards)));
    const placeOf = existsSync(file) ? readDataFile(file).placeOf : (): string => file;
    return playUnlimitedPosition(position, { pool, placeOf });
  },
};

export const twinSunsContent: GameContent = unlimitedContent;
