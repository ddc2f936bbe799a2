/** The words of mulligan advice, for the terminal and the page. */
import { formatPointRange, formatPoints } from '../../../../run/shift.js';
import { formatCount, formatInterval, formatScore, formatTable } from '../../../../run/text.js';
import { FALSE_DISCOVERY_RATE } from '../card-effects.js';
import { describeSharedTables } from '../gauntlet.js';
import type { HandRecord } from './advice.js';
import type { MulliganAdvice, MulliganSummary } from './mulligan.js';

export const GAIN_KEY =
  'A gain is the points won by keeping such a hand in place of a mulligan, on average over its other cards. ' +
  'Where a hand is in both lists, weigh one gain against the other. ' +
  `Advice is given at a false discovery rate of ${100 * FALSE_DISCOVERY_RATE}%. ` +
  'A cost counts aspect penalties, but no discount and no other way to play the card.';
export const NO_ADVICE = 'These games show no hand to be clearly better or worse than a mulligan.';

const HEADINGS: readonly (readonly [HandRecord['advice'], string])[] = [
  ['keep', 'Keep a hand with'],
  ['mulligan', 'Send back a hand with'],
];

/** The matchups, and the field if it has several. */
export function partsOf({ matchups, field }: MulliganSummary): MulliganAdvice[] {
  return field !== null && matchups.length > 1 ? [...matchups, field] : [...matchups];
}

/** The hands to keep and those to send back, the clearest first. A heading with none is left out. */
export function advisedHands({ kinds, cards }: MulliganAdvice): [heading: string, hands: HandRecord[]][] {
  const largestFirst = [...kinds, ...cards].sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
  return HEADINGS.map(([advice, heading]): [string, HandRecord[]] => [
    heading,
    largestFirst.filter((hand) => hand.advice === advice),
  ]).filter(([, hands]) => hands.length > 0);
}

function describeMatchup(advice: MulliganAdvice): string {
  const { score, interval, games } = advice.mulligan;
  const fresh = `${formatScore(score)} (${formatInterval(interval)}, ${formatCount(games)} games)`;
  const rows = advisedHands(advice).flatMap(([heading, hands]) => [
    [heading, 'Hands', 'Score', 'Gain', '95% interval'],
    ...hands.map((hand) => [
      `  ${hand.name}`,
      `${(100 * hand.share).toFixed(0)}%`,
      formatScore(hand.score),
      formatPoints(hand.gain),
      formatPointRange(hand.interval),
    ]),
  ]);
  return `Against ${advice.name}, a mulligan scores ${fresh}.\n${rows.length === 0 ? NO_ADVICE : formatTable(rows)}`;
}

export function describeAdvice(summary: MulliganSummary): string[] {
  if (summary.field === null) return [];
  const heading = `Opening hands of ${summary.deck}, played by ${summary.entrants[0].agent}:`;
  return [heading, ...partsOf(summary).map(describeMatchup), GAIN_KEY, describeSharedTables(summary)];
}
