/** Changes numbers in the text of a user's file, and leaves its layout and comments as they are. */
import { isAlias, parseDocument, visit } from 'yaml';
import { InputError } from '../engine/core/errors.js';
import { withoutComments } from './data-file.js';

const NUMBER = /[+-]*\d+/g;

type Read = (text: string) => unknown;

function numbersOf(value: unknown): readonly string[] {
  return JSON.stringify(value).match(NUMBER) ?? [];
}

/**
 * The text from which `read` gives `wanted`, which differs from what it gives now only in numbers. Null if there is none.
 * Each number that could be one of those is changed on trial, so this needs to know nothing of the file's format.
 */
export function renumbered(text: string, read: Read, wanted: unknown): string | null {
  const goal = numbersOf(wanted);
  const wrongIn = (numbers: readonly string[]): number[] => [...goal.keys()].filter((at) => numbers[at] !== goal[at]);
  const numbers = numbersOf(read(text));
  const wrong = wrongIn(numbers);
  if (wrong.length === 0) return JSON.stringify(read(text)) === JSON.stringify(wanted) ? text : null;
  const isNearer = (trial: string): boolean => {
    try {
      const left = wrongIn(numbersOf(read(trial)));
      return left.length < wrong.length && left.every((at) => wrong.includes(at));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  for (const { 0: typed, index } of text.matchAll(NUMBER)) {
    const places = wrong.filter((at) => numbers[at] === typed || Number(numbers[at]) === Number(typed));
    // Where a sign is typed it may be needed, as in +1/+1.
    const spellings = places.flatMap((at) => (/^[+-]/.test(typed) ? [goal[at], `+${goal[at]}`] : goal[at]));
    for (const spelling of new Set(spellings)) {
      const trial = text.slice(0, index) + spelling + text.slice(index + typed.length);
      if (isNearer(trial)) return renumbered(trial, read, wanted);
    }
  }
  return null;
}

/** The same for YAML or JSON. If an alias repeats a number that must change in only one place, aliases are written out. */
export function renumberedYaml(text: string, read: Read, wanted: unknown): string | null {
  return renumbered(text, read, wanted) ?? renumbered(withoutAliases(text), read, wanted);
}

function withoutAliases(text: string): string {
  const yaml = withoutComments(text);
  const document = parseDocument(yaml, { merge: true });
  const parts: string[] = [];
  let end = 0;
  visit(document, (_, node) => {
    if (!isAlias(node) || !node.range) return;
    parts.push(yaml.slice(end, node.range[0]), JSON.stringify(node.toJS(document, { maxAliasCount: -1 })));
    end = node.range[1];
  });
  return parts.join('') + yaml.slice(end);
}
