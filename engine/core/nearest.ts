import { distance } from 'fastest-levenshtein';

/** Longer text is cut before it is compared, so that a huge input cannot make an error slow. */
const COMPARED_LENGTH = 120;

/** Edits that turn `a` into `b`, where swapping two neighbours is one edit. */
function editsBetween(a: string, b: string): number {
  let [older, last] = [[] as number[], Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= a.length; row++) {
    const next = [row];
    for (let column = 1; column <= b.length; column++) {
      const replaced = last[column - 1] + Number(a[row - 1] !== b[column - 1]);
      const isSwap = row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      next.push(Math.min(replaced, last[column] + 1, next[column - 1] + 1, isSwap ? older[column - 2] + 1 : replaced));
    }
    [older, last] = [last, next];
  }
  return last[b.length];
}

/** Infinite if over half of the letters would have to change. Part of a name, such as a title with no subtitle, is near it. */
function gapBetween(wanted: string, candidate: string): number {
  if (wanted.length > 2 && candidate.startsWith(wanted)) return wanted === candidate ? 0 : 0.5;
  const most = Math.max(1, Math.max(wanted.length, candidate.length) >> 1);
  const gaps = [Number.POSITIVE_INFINITY];
  // The library's distance is far quicker, and counts a swap as two edits.
  const edits = distance(wanted, candidate) <= 2 * most ? editsBetween(wanted, candidate) : most + 1;
  if (edits <= most) gaps.push(edits);
  if (wanted.length > 2 && candidate.includes(wanted)) gaps.push(2.5);
  const editsToStart = distance(wanted, candidate.slice(0, wanted.length));
  if (editsToStart <= wanted.length / 5) gaps.push(editsToStart + 1.5);
  return Math.min(...gaps);
}

/** The candidates that are like `text`, best first. There may be none. */
export function nearest(text: string, candidates: Iterable<string>, count: number = 1): string[] {
  const compared = (name: string): string => name.slice(0, COMPARED_LENGTH).toLowerCase();
  const wanted = compared(text);
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, gap: gapBetween(wanted, compared(candidate)) }))
    .filter(({ gap }) => Number.isFinite(gap))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, count)
    .map((entry) => entry.candidate);
}

/** A sentence to append to an error, with a leading space; empty when there is nothing to suggest. */
export function didYouMean(text: string, candidates: Iterable<string>, count: number = 1): string {
  const found = nearest(text, candidates, count);
  return found.length === 0 ? '' : ` Did you mean ${found.map((name) => `"${name}"`).join(' or ')}?`;
}
