/** What a card's lines say that matters outside a game: its printed keywords and its deck-building rules. */
import { ASPECTS, type Aspect, type CardDefinition } from '../../engine/unlimited/definitions.js';
import { phrasesOf } from '../../engine/unlimited/language/card-compiler.js';
import type { Phrase } from '../../engine/unlimited/language/vocabulary.js';

export const PRINTED_KEYWORDS: readonly string[] = (
  'Ambush Bounty Coordinate Exploit Fortify Grit Hidden Overwhelm Piloting Plot Raid Restore Saboteur Sentinel Shielded ' +
  'Smuggle Support'
).split(' ');

/** Words that only group abilities, or say where they work. */
const GROUPING: readonly string[] = [';', '<own>', 'deployed', 'outOfPlay'];

function ungrouped(phrase: Phrase): Phrase[] {
  return GROUPING.includes(phrase.word.name) ? phrase.args.flat().flatMap(ungrouped) : [phrase];
}

/** The abilities that the card always has, as opposed to those that it gives or gains. */
function ownAbilities(card: CardDefinition): Phrase[] {
  return phrasesOf(card).flatMap(ungrouped);
}

/** Without their numbers. A leader's are those of its unit side. */
export function printedKeywords(card: CardDefinition): string[] {
  const names = ownAbilities(card).map(({ word }) => word.name);
  return PRINTED_KEYWORDS.filter((keyword) => names.includes(keyword));
}

function firstArgument(card: CardDefinition, word: string): Phrase | undefined {
  // Most cards need not be parsed at all.
  if (!card.abilities.some((line) => line.includes(word))) return undefined;
  return ownAbilities(card).find((phrase) => phrase.word.name === word)?.args[0][0];
}

function constantOf({ word, args, value }: Phrase): number {
  const [left, right] = args.flat().map(constantOf);
  return word.name === '-' ? left - right : word.name === '+' ? left + right : Number(value ?? 0);
}

export function deckSizeChange(card: CardDefinition): number {
  const change = firstArgument(card, 'minimumDeck');
  return change === undefined ? 0 : constantOf(change);
}

/** How many copies the card's own text allows, where it says. */
export function ownCopyLimit(card: CardDefinition): number | undefined {
  const limit = firstArgument(card, 'copyLimit');
  return limit === undefined ? undefined : constantOf(limit);
}

function aspectsIn({ word, args }: Phrase): Aspect[] {
  return [...ASPECTS.filter((aspect) => aspect === word.name), ...args.flat().flatMap(aspectsIn)];
}

/** The icons on the side that is face up when the game starts. */
export function startingAspects(card: CardDefinition): readonly Aspect[] {
  const front = firstArgument(card, 'faceAspects');
  return front === undefined ? card.aspects : aspectsIn(front);
}

/** A leader's unit side may have a name of its own. */
export function nameAsUnit(card: CardDefinition): string {
  return String(firstArgument(card, 'deploysAs')?.value ?? card.name);
}
