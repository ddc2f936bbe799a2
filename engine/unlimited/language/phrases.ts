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
