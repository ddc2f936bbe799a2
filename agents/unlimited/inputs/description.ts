/**
 * A card as weighted terms, from its figures and the words of its definition. No word is known here by name but those
 * that say when a line applies, so a new word of the language describes its cards at once.
 */
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { phrasesOf } from '../../../engine/unlimited/language/card-compiler.js';
import type { Phrase, WordKind } from '../../../engine/unlimited/language/vocabulary.js';

export interface Description {
  /** Facts, and the kinds of thing that the text does. */
  readonly broad: Map<string, number>;
  /** Words in pairs: each with the word that it serves, and each effect with what sets it off. */
  readonly fine: Map<string, number>;
}

/** Words of these kinds say what, whom and how many. The others are verbs. */
const OBJECT_KINDS: readonly WordKind[] = ['test', 'number', 'players', 'text'];
const USUAL_AMOUNT = 3;
const MOST_AMOUNT = 8;

interface Place {
  /** The nearest verb above, and the word just above. */
  readonly verb: string;
  readonly parent: string;
  readonly isDenied: boolean;
}

function isNamed({ word }: Phrase): boolean {
  return /^[A-Za-z]/.test(word.name);
}

/** The first word of a line that has a name: a trigger, `action`, a keyword or an event's first effect. */
function headOf(phrase: Phrase): string {
  return isNamed(phrase) ? phrase.word.name : (phrase.args.flat().map(headOf).find(Boolean) ?? '');
}

function scaled(amount: number): number {
  return Math.max(-MOST_AMOUNT, Math.min(MOST_AMOUNT, amount)) / USUAL_AMOUNT;
}

function addPhrase(phrase: Phrase, head: string, { verb, parent, isDenied }: Place, into: Description): void {
  const { word, value, args, expansion } = phrase;
  const isVerb = isNamed(phrase) && !OBJECT_KINDS.includes(word.kind);
  if (typeof value === 'number') {
    if (parent === verb) into.broad.set(`${verb} #`, scaled(value));
    else into.fine.set(`${verb} ${parent} #`, scaled(value));
  } else if (word.name === '<text>') into.fine.set(`${verb} "${value}"`, 1);
  else if (isVerb) {
    into.broad.set(word.name, 1);
    if (head !== word.name) into.fine.set(`${head}: ${word.name}`, 1);
  } else if (isNamed(phrase)) into.fine.set(`${verb} ${isDenied ? '!' : ''}${word.name}`, 1);
  const place = { verb: isVerb ? word.name : verb, parent: word.name, isDenied: word.name === '!' };
  for (const inner of expansion === undefined ? args.flat() : [expansion]) addPhrase(inner, head, place, into);
}

function describeLines(card: CardDefinition, lines: readonly Phrase[]): Description {
  const description: Description = { broad: new Map([[card.type, 1]]), fine: new Map() };
  description.broad.set('cost #', scaled(card.cost ?? 0));
  if (card.unique) description.broad.set('unique', 1);
  for (const fact of [...card.aspects, ...card.traits]) description.fine.set(`is ${fact}`, 1);
  for (const line of lines) {
    const head = line.word.kind === 'effect' ? 'whenPlayed' : headOf(line);
    addPhrase(line, head, { verb: head, parent: head, isDenied: false }, description);
  }
  return description;
}

/** The whole card, with its printed figures, as it is in a hand or as an undeployed leader or a base. */
export function describeWhole(card: CardDefinition): Description {
  const description = describeLines(card, phrasesOf(card));
  const { broad } = description;
  broad.set(`${card.arena ?? card.type} cost ${Math.min(card.cost ?? 0, MOST_AMOUNT)}`, 1);
  if (card.arena !== undefined) broad.set(card.arena, 1);
  for (const figure of ['power', 'hp', 'upgradePower', 'upgradeHp'] as const) {
    const amount = card[figure];
    if (amount !== undefined && card.type !== 'base') broad.set(`${figure} #`, scaled(amount));
  }
  return description;
}

/** The text that goes on working once the card is a unit or an upgrade. Its present figures are inputs of their own. */
export function describeInPlay(card: CardDefinition): Description {
  const lines = phrasesOf(card).flatMap((line) => {
    if (card.type !== 'leader') return headOf(line) === 'whenPlayed' ? [] : [line];
    return line.word.name === 'deployed' || line.word.name === 'piloting' ? line.args.flat() : [];
  });
  return describeLines(card, lines);
}
