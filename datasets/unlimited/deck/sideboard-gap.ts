/** Many lists set their sideboard off with a blank line and no heading. Others use blank lines to group the main deck. */
import { InputError } from '../../../engine/core/errors.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { deckSizeChange } from '../printed-text.js';
import type { Entry } from './entries.js';
import { isDeckCard } from './identify.js';

/** The least cards in a deck, and the most in a sideboard. */
const [LIMITED_DECK, DECK, TWIN_SUNS_DECK, SIDEBOARD] = [30, 50, 80, 10];

interface Line {
  readonly entry: Entry;
  readonly card: CardDefinition;
}

function sizeOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { entry }) => sum + entry.count, 0);
}

/** In a double-spaced list, only a wider gap divides. */
function groupsOf(lines: readonly Line[]): Line[][] {
  const gaps = lines.slice(1).flatMap(({ entry }) => entry.gap ?? []);
  const spacing = Math.min(...gaps);
  const groups: Line[][] = [];
  for (const line of lines) {
    if (groups.length === 0 || (line.entry.gap ?? 0) > spacing) groups.push([]);
    groups[groups.length - 1].push(line);
  }
  return groups;
}

/** Whether each group has one type of card, and no two have the same type and arena. */
function isGroupedByType(groups: readonly Line[][]): boolean {
  if (groups.some((group) => group.some(({ card }) => card.type !== group[0].card.type))) return false;
  const kinds = groups.flatMap((group) => [...new Set(group.map(({ card }) => `${card.type} ${card.arena}`))]);
  return new Set(kinds).size === kinds.length;
}

/** The entries that are a sideboard with no heading. A list that could be read either way is refused. */
export function unheadedSideboard(entries: readonly Entry[], cards: readonly CardDefinition[]): Entry[] {
  if (entries.some(({ section }) => section === 'sideboard')) return [];
  const lines = entries.map((entry, at) => ({ entry, card: cards[at] })).filter(({ card }) => isDeckCard(card));
  const groups = groupsOf(lines);
  if (groups.length < 2) return [];
  const others = cards.filter((card) => !isDeckCard(card));
  const change = others.reduce((sum, card) => sum + deckSizeChange(card), 0);
  const isTwinSuns = others.filter(({ type }) => type === 'leader').length > 1;
  const full = (isTwinSuns ? TWIN_SUNS_DECK : DECK) + change;
  const [first, ...later] = groups;
  const byType = isGroupedByType(groups);
  // Even in a list by type, a last group that follows a whole deck may be a sideboard.
  if (byType && sizeOf(groups.slice(0, -1).flat()) !== full) return [];
  if (!byType && later.length === 1 && sizeOf(first) === full && sizeOf(later[0]) === SIDEBOARD)
    return later[0].map(({ entry }) => entry);
  // A limited deck may have the rest of its pool below it.
  const couldBeLimited =
    !isTwinSuns && later.length === 1 && (sizeOf(lines) < full || sizeOf(lines) > full + SIDEBOARD);
  const least = couldBeLimited ? LIMITED_DECK + change : full;
  const at = groups.findIndex((_, index) => sizeOf(groups.slice(0, index).flat()) >= least);
  if (at < 0) return [];
  const above = sizeOf(groups.slice(0, at).flat());
  throw new InputError(
    `${groups[at][0].entry.place}: the list is ambiguous. After ${above} cards there is a gap, and the ` +
      `${sizeOf(lines) - above} from here on could be a sideboard. Put the heading "Sideboard" or "Deck" above this line.`,
  );
}
