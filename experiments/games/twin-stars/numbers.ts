/** The numbers on a card, those inside its formulas included, and the names by which a change finds them. */
import { isMapping } from '../../../datasets/data-file.js';
import type { Track } from '../../../engine/twin-stars/cards.js';

/** Fields whose digits are no figure of the game. */
const WORDING = ['name', 'summary', '$schema', 'lose', 'combo'];
/** A minus belongs to the number where nothing stands before it to subtract from. */
const IN_FORMULA = /(?:(?<=(?:^|[=<>(,*/%+-])\s*)-)?(?<![\p{L}\d_.])\d+/gu;

export interface CardNumber {
  /** Its path with full stops. Where a formula has several numbers, its place among them follows, from 0. */
  readonly name: string;
  readonly path: readonly string[];
  readonly value: number;
  /** For a number in a formula: the text on each side of it. */
  readonly between?: readonly [string, string];
}

export function numbersIn(data: unknown, path: readonly string[] = []): CardNumber[] {
  const name = path.join('.');
  if (typeof data === 'number') return name === 'format' ? [] : [{ name, path, value: data }];
  if (typeof data === 'object' && data !== null)
    return Object.entries(data).flatMap(([key, part]) => numbersIn(part, [...path, key]));
  if (typeof data !== 'string' || WORDING.includes(path[path.length - 1])) return [];
  return [...data.matchAll(IN_FORMULA)].map(({ 0: typed, index }, nth, all) => ({
    name: all.length > 1 ? `${name}.${nth}` : name,
    path,
    value: Number(typed),
    between: [data.slice(0, index), data.slice(index + typed.length)],
  }));
}

function withPart(data: unknown, [key, ...rest]: readonly string[], part: unknown): unknown {
  if (key === undefined) return part;
  const fields = data as Record<string, unknown>;
  return Object.assign(Array.isArray(data) ? [] : {}, fields, { [key]: withPart(fields[key], rest, part) });
}

/** A copy of the card with the numbers of these names set. */
export function withNumbers(card: unknown, names: readonly string[], value: number): unknown {
  return names.reduce((data, name) => {
    const { path, between } = numbersIn(data).find((number) => number.name === name) as CardNumber;
    return withPart(data, path, between?.join(String(value)) ?? value);
  }, card);
}

/** The track at a path such as `tracks.ship`, if it runs between two bounds. */
export function trackAt(card: unknown, path: readonly string[]): (Track & { readonly max: number }) | undefined {
  const part = path.reduce((data, key) => (isMapping(data) ? data[key] : undefined), card);
  return path.at(-2) === 'tracks' && isMapping(part) && typeof part.max === 'number'
    ? { ...part, max: part.max }
    : undefined;
}

/** The names of all that stands for a track's end: its `max`, a start or space there, and what a formula compares it with. */
export function numbersAtEnd(card: unknown, path: readonly string[], max: number): string[] {
  const prefix = `${path.join('.')}.`;
  // A role's track is named with its owner in front, and a row's cell with its place behind.
  const track = String.raw`(?<![\p{L}\d_])${path.at(-1)}(?:\([^()]*\))?(?![\p{L}\d_])`;
  const [comparison, boundary] = [String.raw`\s*(?:[=!<>]=|[<>])\s*`, String.raw`(?!\s*[-+*/%])`];
  const onLeft = new RegExp(String.raw`(?<![-+*/%]\s*(?:\w+\.)?)${track}${comparison}$`, 'u');
  const onRight = new RegExp(String.raw`^${comparison}(?:\w+\.)?${track}(?!\()${boundary}`, 'u');
  const isAtEnd = ({ name, between }: CardNumber): boolean => {
    if (between === undefined) {
      return name.startsWith(prefix) && /^(max|start(\.\d+)?|spaces\.\d+\.at)$/.test(name.slice(prefix.length));
    }
    const [left, right] = between;
    return (onLeft.test(left) && !/^\s*[-+*/%]/.test(right)) || (onRight.test(right) && !/[-+*/%]\s*$/.test(left));
  };
  return numbersIn(card)
    .filter((number) => number.value === max && isAtEnd(number))
    .map(({ name }) => name);
}
