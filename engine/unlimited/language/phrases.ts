/** Questions about checked phrases. */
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

export function mentions(phrase: Phrase, name: string): boolean {
  if (phrase.word.name === name || (phrase.expansion !== undefined && mentions(phrase.expansion, name))) return true;
  return phrase.args.some((group) => group.some((arg) => mentions(arg, name)));
}

const spellings: WeakMap<Phrase, string> = new WeakMap();

/** A phrase in the card language, with every bracket written. Phrases that are spelt alike mean the same. */
export function spell(phrase: Phrase): string {
  let spelling = spellings.get(phrase);
  if (spelling === undefined) {
    const { word, args, value } = phrase;
    const given = args.flat().map(spell);
    if (value !== undefined) spelling = given.length === 0 ? String(value) : `${value} ${word.name} ${given[0]}`;
    else if (word.name === '<and>') spelling = `(${given.join(' ')})`;
    else spelling = given.length === 0 ? word.name : `${word.name}(${given.join(', ')})`;
    spellings.set(phrase, spelling);
  }
  return spelling;
}
