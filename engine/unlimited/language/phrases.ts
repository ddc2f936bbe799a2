/** Questions about checked phrases. */
import { memoize } from '../../core/memoize.js';
import type { Param, ParamKind, Phrase } from './vocabulary.js';

export function kindOfParam(param: Param): ParamKind {
  return param.replace(/[?*]$/, '') as ParamKind;
}

/** Whether a test or a number speaks of the card being tested. */
export function usesCandidate(phrase: Phrase): boolean {
  const { word, args, expansion } = phrase;
  if (expansion !== undefined) return usesCandidate(expansion);
  if (word.ofCandidate === 'by default' ? args[args.length - 1].length === 0 : word.ofCandidate) return true;
  // Only operators pass the candidate on to their operands. Other words test candidates of their own.
  const passesOn = !/^[A-Za-z]/.test(word.name) || ['min', 'max', 'if'].includes(word.name);
  return (
    passesOn && args.some((group, index) => /^(test|number)/.test(word.params[index]) && group.some(usesCandidate))
  );
}

function addWords({ word, expansion, args }: Phrase, names: Set<string>): Set<string> {
  names.add(word.name);
  if (expansion !== undefined) addWords(expansion, names);
  for (const group of args) for (const arg of group) addWords(arg, names);
  return names;
}

const wordsIn: (phrase: Phrase) => ReadonlySet<string> = memoize((phrase) => addWords(phrase, new Set()));

export function mentions(phrase: Phrase, name: string): boolean {
  return wordsIn(phrase).has(name);
}

/** A phrase in the card language, with every bracket written. Phrases that are spelt alike mean the same. */
export const spell: (phrase: Phrase) => string = memoize(({ word, args, value }) => {
  const given = args.flat().map(spell);
  if (value !== undefined) return given.length === 0 ? String(value) : `${value} ${word.name} ${given[0]}`;
  if (word.name === '<and>') return `(${given.join(' ')})`;
  return given.length === 0 ? word.name : `${word.name}(${given.join(', ')})`;
});
