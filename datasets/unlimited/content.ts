import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { type Options, parseSpec } from '../../engine/core/spec.js';
import type { ClosedLists } from '../../engine/unlimited/closed-lists/likely-lists.js';
import { type Decklist, idsIn, titleOf, type UnlimitedContent } from '../../engine/unlimited/definitions.js';
import { readDataFile } from '../data-file.js';
import type {
  AdviceRequest,
  GameContent,
  ListedContent,
  LoadedContent,
  PlayedGame,
  PlayedPosition,
  SavedOrigin,
} from '../game-content.js';
import { readTextFile } from '../text-file.js';
import { bundledCards, type CardPool, cardsForGame } from './card-pool.js';
import { closedListNotices, readClosedLists } from './closed-lists.js';
import { bundledDeckNames, bundledDeckPath, type Deck, playable, readDeck } from './deck/deck-file.js';
import { FormatRules } from './deck/legality.js';
import type { CardFinder } from './printings.js';
import { type CardSources, loadCards } from './user-cards.js';

const PROBLEMS_IN_WARNING = 3;
const CARDS_IN_NOTICE = 5;

/** The files that a game's options name. */
export function sourcesIn(options: Options, folder: string = '.'): CardSources {
  const path = (value: unknown): string | undefined => {
    if (value === undefined) return undefined;
    return isAbsolute(String(value)) ? String(value) : join(folder, String(value));
  };
  return { cards: path(options.cards), aliases: path(options.aliases) };
}

export function contentFor(pool: CardPool, decks: readonly Decklist[], closedLists?: ClosedLists): UnlimitedContent {
  return { cards: cardsForGame(pool, idsIn(decks)), onlySeated: true, ...(closedLists && { closedLists }) };
}

/** None if the deck is legal in any of the formats. Otherwise it speaks of the one that the deck is nearest to. */
export function legalityWarnings(deck: Deck, source: string, formats: readonly FormatRules[]): string[] {
  const [{ title, problems }] = formats
    .map((rules) => ({ title: rules.title, problems: rules.problems(deck) }))
    .sort((a, b) => a.problems.length - b.problems.length);
  if (problems.length === 0) return [];
  const more = problems.length - PROBLEMS_IN_WARNING;
  const rest = more > 0 ? ` "kessel deck check" lists ${more} more.` : '';
  return [`${source} is not legal in ${title}. ${problems.slice(0, PROBLEMS_IN_WARNING).join(' ')}${rest}`];
}

/** Says which of a game's cards are the user's own. */
export function ownCardNotices(pool: CardPool, ids: readonly string[]): string[] {
  const own = cardsForGame(pool, ids).filter((card) => bundledCards().withId(card.id) !== card);
  if (own.length === 0) return [];
  const more = own.length > CARDS_IN_NOTICE ? ` and ${own.length - CARDS_IN_NOTICE} more` : '';
  return [`From your own card file: ${own.slice(0, CARDS_IN_NOTICE).map(titleOf).join(', ')}${more}.`];
}

/** The formats that a game's decks are measured against. */
export function formatsFor(game: string, options: Options, pool: CardPool): FormatRules[] {
  const usual = game === 'twin-suns' ? ['twin-suns'] : ['premier', 'eternal'];
  return (options.format === undefined ? usual : [String(options.format)]).map((name) => new FormatRules(name, pool));
}

export interface LoadedDecks {
  readonly read: readonly Deck[];
  readonly decks: readonly Decklist[];
  readonly warnings: readonly string[];
}

/** Each deck is named after its file, or by its whole path where two files have one name. */
export function loadDecks(
  sources: readonly string[],
  finder: CardFinder,
  formats: readonly FormatRules[],
): LoadedDecks {
  const read = sources.map((source) => readDeck(source, finder));
  const decks = read.map((deck, index) => {
    const hasNamesake = read.some(({ name }, other) => name === deck.name && sources[other] !== sources[index]);
    return playable(hasNamesake ? { ...deck, name: sources[index] } : deck, sources[index]);
  });
  const warnings = read.flatMap((deck, index) => legalityWarnings(deck, sources[index], formats));
  return { read, decks, warnings: [...new Set(warnings)] };
}

function contentOf(game: 'unlimited' | 'twin-suns'): GameContent {
  return {
    async load(options: Options, sources: readonly string[]): Promise<LoadedContent> {
      const finder = loadCards(sourcesIn(options));
      const { pool } = finder;
      const { decks, warnings } = loadDecks(sources, finder, formatsFor(game, options, pool));
      const closedLists = readClosedLists(options.lists, finder);
      const notices = [...ownCardNotices(pool, idsIn(decks)), ...closedListNotices(closedLists)];
      return { decks, content: contentFor(pool, decks, closedLists), warnings, notices };
    },

    async list(kind: string): Promise<ListedContent[]> {
      const names = kind === 'decks' ? bundledDeckNames() : [];
      return names
        .filter((name) => name.startsWith('ts') === (game === 'twin-suns'))
        .map((name) => ({ name, game, summary: readTextFile(bundledDeckPath(name)).split('\n')[0], invented: false }));
    },

    async playPosition(position: unknown, file: string, advice?: AdviceRequest): Promise<PlayedPosition> {
      const { options } = parseSpec((position as { game: string }).game);
      const finder = loadCards(sourcesIn(options, dirname(file)));
      const placeOf = existsSync(file) ? readDataFile(file).placeOf : (): string => file;
      const readDecklist = (name: string, place: string): Decklist => {
        const source = isAbsolute(name) || bundledDeckNames().includes(name) ? name : join(dirname(file), name);
        try {
          return playable(readDeck(existsSync(source) ? source : name, finder), name);
        } catch (error) {
          throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
        }
      };
      const closedLists =
        advice?.lists === undefined
          ? readClosedLists(options.lists, finder, dirname(file))
          : readClosedLists(advice.lists, finder);
      // Positions bring zod with them, which a match should not wait for.
      const { playUnlimitedPosition } = await import('./position/play.js');
      return playUnlimitedPosition(position, {
        pool: finder.pool,
        placeOf,
        readDecklist,
        closedLists,
        isForAdvice: advice !== undefined,
      });
    },

    async savePositions(played: PlayedGame): Promise<SavedOrigin[]> {
      const sources = sourcesIn(played.setup.options);
      const areThere = Object.values(sources).every((path) => path === undefined || existsSync(path));
      const { savePositions } = await import('./position/save.js');
      return areThere ? savePositions(played, loadCards(sources).pool) : [];
    },
  };
}

export const unlimitedContent: GameContent = {
  ...contentOf('unlimited'),
  checkFile: async (file) => (await import('./check-file.js')).checkUnlimitedFile(file),
};

export const twinSunsContent: GameContent = contentOf('twin-suns');
