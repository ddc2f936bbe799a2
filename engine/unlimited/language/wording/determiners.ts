/** How many of a thing: "a", "each", "up to 2". */
import { plural, withArticle, words } from './english.js';

export interface Determiner {
  readonly word: string;
  readonly isPlural: boolean;
  /** The cards are picked, so they come "from" a pile where others are "in" it. */
  readonly picks?: boolean;
  /** What the cards are where the test does not say. Left out, they are cards. */
  readonly noun?: string;
}

export const A: Determiner = { word: 'a', isPlural: false };
export const PICKED: Determiner = { ...A, picks: true };
export const A_UNIT: Determiner = { ...A, noun: 'unit' };
export const EACH: Determiner = { word: 'each', isPlural: false };
export const BARE: Determiner = { word: '', isPlural: false };
export const ALL: Determiner = { word: '', isPlural: true };
export const NO: Determiner = { word: 'no', isPlural: true };

export function determined(determiner: Determiner, noun: string): string {
  const nouns = determiner.isPlural ? plural(noun) : noun;
  return determiner.word === 'a' ? withArticle(nouns) : words(determiner.word, nouns);
}
