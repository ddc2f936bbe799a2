import { distance } from 'fastest-levenshtein';

/** Longer text is cut before it is compared, so that a huge input cannot make an error slow. */
const COMPARED_LENGTH = 120;

/** The candidates most like `text`, best first. */
export function nearest(text: string, candidates: Iterable<string>, count: number = 1): string[] {
  const wanted = text.slice(0, COMPARED_LENGTH).toLowerCase();
  const gap = (candidate: string): number => {
    const lower = candidate.toLowerCase();
    return wanted.length > 2 && lower.startsWith(wanted) ? 0.5 : distance(wanted, lower);
  };
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, gap: gap(candidate) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, count)
    .map((entry) => entry.candidate);
}

/** A sentence to append to an error, with a leading space; empty when there is nothing to suggest. */
export function didYouMean(text: string, candidates: Iterable<string>, count: number = 1): string {
  const found = nearest(text, candidates, count);
  return found.length === 0 ? '' : ` Did you mean ${found.map((name) => `"${name}"`).join(' or ')}?`;
}
