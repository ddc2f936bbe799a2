/** What a search ends with, and the words for it. */
import type { RunPlan } from '../../../../../datasets/runs/plan.js';
import type { UnlimitedContent } from '../../../../../engine/unlimited/definitions.js';
import type { Cell, Table } from '../../../../report/model.js';
import { intervalColumns } from '../../../../report/wording.js';
import { formatPointRange, formatPoints } from '../../../../run/shift.js';
import { formatTable } from '../../../../run/text.js';
import { type Interval, Z95 } from '../../../../statistics/intervals.js';
import { type NamedCard, namedCard, type Swap } from '../swap.js';
import type { CardValue } from './card-values.js';
import type { Search } from './search.js';

const CANDIDATES_LISTED = 10;
const WEAKEST_LISTED = 5;

export const RANKING_KEY =
  "A card's value is the points that drawing it gave, beyond the deck's average card. " +
  'These are estimates of the search and are not confirmed, so the best of them are likely to be too high.';

export interface RankedCard extends NamedCard {
  /** The score that drawing it gave, beyond the original deck's average card. */
  readonly value: number;
  readonly interval: Interval;
}

export interface Ranking {
  /** The best of the cards that the deck could take in, best first. */
  readonly candidates: readonly RankedCard[];
  /** The worst of the deck's own cards, worst first. */
  readonly weakest: readonly RankedCard[];
}

export interface Proposal extends Ranking {
  readonly swaps: readonly Swap[];
}

/** The copies of `cards` that `others` lacks. */
function beyond(cards: readonly string[], others: readonly string[]): string[] {
  const left = [...cards];
  for (const id of others) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return left;
}

export function proposalOf(search: Search, plan: RunPlan): Proposal {
  const names = new Map((plan.setups[0].content as UnlimitedContent).cards.map((card) => [card.id, namedCard(card)]));
  const named = (id: string): NamedCard => names.get(id) as NamedCard;
  const [held, best, values] = [search.deck.cards, search.best(), search.measured()];
  const ranked = (ids: readonly string[]): RankedCard[] =>
    [...new Set(ids)]
      .filter((id) => values.has(id))
      .map((id): RankedCard => {
        const { value, error } = values.get(id) as CardValue;
        return { ...named(id), value, interval: [value - Z95 * error, value + Z95 * error] };
      })
      .sort((a, b) => b.value - a.value);
  const added = beyond(best, held);
  return {
    swaps: beyond(held, best).map((id, at) => ({ remove: named(id), add: named(added[at]) })),
    candidates: ranked(search.candidates).slice(0, CANDIDATES_LISTED),
    weakest: ranked(held).reverse().slice(0, WEAKEST_LISTED),
  };
}

function partsOf({ candidates, weakest }: Ranking): [heading: string, cards: readonly RankedCard[]][] {
  return [
    ['Best candidates', candidates],
    ['Weakest in the deck', weakest],
  ];
}

export function describeRanking(ranking: Ranking): string {
  if (ranking.candidates.length === 0) return '';
  const rows = partsOf(ranking).flatMap(([heading, cards]) => [
    [heading, 'Value', '95% interval'],
    ...cards.map(({ name, value, interval }) => [`  ${name}`, formatPoints(value), formatPointRange(interval)]),
  ]);
  return `${formatTable(rows)}\n${RANKING_KEY}`;
}

export const RANKING_COLUMNS: Table['columns'] = ['Among', 'Card', ['Value', 'points'], ...intervalColumns('points')];

export function rankingRows(ranking: Ranking): Cell[][] {
  return partsOf(ranking).flatMap(([heading, cards]) =>
    cards.map(({ name, value, interval }) => [heading, name, value, ...interval]),
  );
}
