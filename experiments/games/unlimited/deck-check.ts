import { type CardCount, countCards, readDeck } from '../../../datasets/unlimited/deck/deck-file.js';
import { type DeckFormat, FormatRules, legalityData } from '../../../datasets/unlimited/deck/legality.js';
import { type CardSources, loadCards } from '../../../datasets/unlimited/user-cards.js';

export interface DeckCheckOptions extends CardSources {
  /** By default Twin Suns for a deck with two leaders, and Premier for any other. */
  readonly format?: DeckFormat;
  /** `YYYY-MM-DD`. By default the last day that the legality data covers. */
  readonly date?: string;
}

export interface DeckCheck {
  readonly legal: boolean;
  readonly problems: string[];
  readonly leaders: string[];
  readonly base: string | null;
  readonly cards: CardCount[];
  readonly sideboard: CardCount[];
  readonly title: string | null;
  readonly format: DeckFormat;
  readonly date: string;
}

/** Checks a file or bundled deck against a format's rules. Cards are given as their first printings. */
export async function deckCheck(source: string, options: DeckCheckOptions = {}): Promise<DeckCheck> {
  const finder = loadCards(options);
  const deck = readDeck(source, finder);
  const format = options.format ?? (deck.leaders.length === 2 ? 'twin-suns' : 'premier');
  const rules = new FormatRules(format, finder.pool, options.date);
  const problems = rules.problems(deck);
  return {
    legal: problems.length === 0,
    problems,
    leaders: deck.leaders.map(({ id }) => id),
    base: deck.bases[0]?.id ?? null,
    cards: countCards(deck.cards.map(({ id }) => id)),
    sideboard: countCards(deck.sideboard.map(({ id }) => id)),
    title: deck.title,
    format: rules.format,
    date: rules.date,
  };
}

export function describeDeckCheck(check: DeckCheck, source: string): string {
  const { asOf, formats } = legalityData();
  const total = (cards: readonly CardCount[]): number => cards.reduce((sum, { count }) => sum + count, 0);
  const sideboard = check.sideboard.length > 0 ? `, sideboard of ${total(check.sideboard)}` : '';
  return [
    `${source} (${total(check.cards)} cards${sideboard}) is ${check.legal ? 'legal' : 'not legal'} in ` +
      `${formats[check.format].title} on ${check.date}${check.legal ? '.' : ':'}`,
    ...check.problems.map((problem) => `- ${problem}`),
    ...(check.date >= asOf ? [`Rotations and suspensions after ${asOf} are not known.`] : []),
  ].join('\n');
}
