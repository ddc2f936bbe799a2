import type { ClosedLists, Guess, Sighting } from '../../engine/unlimited/closed-lists/likely-lists.js';
import { titleOf } from '../../engine/unlimited/definitions.js';

const MOST_CARDS_NAMED = 12;
const MOST_LISTS_NAMED = 3;

/** Says what was assumed of one list, given the likeliest guess at it. */
export function describeGuess(
  seat: number,
  { seen }: Sighting,
  { unseen, candidates }: Guess,
  source: ClosedLists,
): string {
  const cards =
    seen.length === 0
      ? 'with no card seen yet'
      : `and the ${seen.length === 1 ? 'one card' : `${seen.length} cards`} seen`;
  const opening = `p${seat + 1}'s list is not known, so each search guessed one from their leader and base, ${cards}.`;
  if (candidates.length > 0) {
    const names = candidates.slice(0, MOST_LISTS_NAMED).map(({ name }) => name);
    return `${opening} It drew on your lists with that leader, the closest first: ${names.join(', ')}.`;
  }
  const lack = source.given.length > 0 ? 'None of your lists has that leader. ' : '';
  const method = `It drew on Kessel's figures of which cards are played together in ${source.figures.lists} real lists.`;
  const likeliest = [...new Set(unseen)]
    .filter((card) => !seen.some(({ id }) => id === card.id))
    .slice(0, MOST_CARDS_NAMED);
  const named = likeliest.length === 0 ? '' : ` The likeliest other cards are ${likeliest.map(titleOf).join('; ')}.`;
  return `${opening} ${lack}${method}${named}`;
}
