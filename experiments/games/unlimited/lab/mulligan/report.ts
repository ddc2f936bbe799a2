import type { IntervalChart, Table } from '../../../../report/model.js';
import type { Reporter } from '../../../../report/reporter.js';
import { POINTS_AXIS } from '../../../../report/shifts.js';
import { formatNumber, intervalColumns, rateInWords } from '../../../../report/wording.js';
import { describeSharedTables } from '../gauntlet.js';
import { advisedHands, GAIN_KEY, NO_ADVICE, partsOf } from './describe.js';
import type { MulliganAdvice, MulliganSummary } from './mulligan.js';

function adviceInWords(advice: MulliganAdvice): string {
  const sentences = advisedHands(advice).map(
    ([heading, hands]) =>
      `${heading} ${hands.map(({ name, gain }) => `${name} (${formatNumber(gain, 'points')})`).join('; ')}.`,
  );
  return `Against ${advice.name}, a mulligan scores ${rateInWords(advice.mulligan)}. ${sentences.join(' ') || NO_ADVICE}`;
}

function chartOf({ name, kinds, cards }: MulliganAdvice): IntervalChart {
  return {
    type: 'intervals',
    title: `What keeping a hand gains against ${name}`,
    caption: 'Kinds of hand, and then hands that hold a card. * marks those with advice. Bars are 95% intervals.',
    axis: POINTS_AXIS,
    reference: 0,
    rows: [...kinds, ...cards].map(({ name: hand, advice, gain, interval, games }) => ({
      label: advice === null ? hand : `${hand} *`,
      value: gain,
      interval,
      games,
    })),
  };
}

function tableOf({ name, kinds, cards }: MulliganAdvice): Table {
  return {
    title: `Hands against ${name}`,
    columns: [
      'A hand with',
      'Advice',
      ['Share of hands', 'percent'],
      ['Games', 'count'],
      ['Score', 'percent'],
      ['Gain', 'points'],
      ...intervalColumns('points'),
    ],
    rows: [...kinds, ...cards].map((hand) => [
      hand.name,
      hand.advice ?? '',
      hand.share,
      hand.games,
      hand.score,
      hand.gain,
      ...hand.interval,
    ]),
  };
}

export const mulliganReport: Reporter<MulliganSummary> = (summary) => {
  const parts = partsOf(summary);
  return {
    title: `Opening hands of ${summary.deck}`,
    finding: [
      `Played by ${summary.entrants[0].agent}, each deal went on from a keep and again from a mulligan.`,
      ...parts.map(adviceInWords),
    ],
    caveats: [GAIN_KEY, describeSharedTables(summary)],
    charts: parts.map(chartOf),
    tables: parts.map(tableOf),
  };
};
