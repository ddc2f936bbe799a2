import type { LineChart, Report, Table } from '../../report/model.js';
import { formatNumber, intervalColumns, rateInWords } from '../../report/wording.js';
import type { Rate } from '../../run/tally.js';
import { provenanceOf } from '../../training/report.js';
import { describeMethod, levelName, nearestTitle } from './describe.js';
import type { BalanceSummary } from './summary.js';

const percent = (rate: number | null): string => formatNumber(rate ?? 0, 'percent');

function chartsOf({ numbers, curves, exact }: BalanceSummary): LineChart[] {
  return numbers.map(({ name, value }) => {
    const own = curves.filter((curve) => curve.name === name);
    const points = own.flatMap((curve) =>
      curve.points.flatMap(({ value: x, score, interval }) =>
        score === null ? [] : { series: levelName(curve), x, y: score, interval: exact ? null : interval },
      ),
    );
    return {
      type: 'lines',
      title: `Win rate, by ${name}`,
      caption: [
        numbers.length > 1 && 'The other numbers are as chosen.',
        exact ? 'The figures are exact.' : 'Bands are 95% intervals. Numbers far from the target played fewer games.',
      ]
        .filter(Boolean)
        .join(' '),
      x: { label: name, format: points.every(({ x }) => Number.isInteger(x)) ? 'count' : 'number' },
      y: { label: 'Win rate', format: 'percent' },
      points,
      xMarkers: [{ at: value, label: 'chosen' }],
      yMarkers: own.map(({ level, rate }) => ({ at: rate, label: level === null ? 'target' : `target on ${level}` })),
    };
  });
}

function tablesOf(summary: BalanceSummary): Table[] {
  const { numbers, targets, nearest, exact } = summary;
  return [
    {
      title: 'Numbers',
      columns: ['Number', ['Was', 'number'], ['Chosen', 'number']],
      rows: numbers.map(({ name, was, value }) => [name, was, value]),
    },
    {
      title: exact ? 'Rates' : 'Rates on fresh deals',
      columns: [
        'Rate',
        ['Target', 'percent'],
        ['Before', 'percent'],
        ['After', 'percent'],
        ...(exact ? [] : intervalColumns('percent')),
      ],
      rows: targets.map((one) => [
        levelName(one),
        one.rate,
        one.before.score,
        one.after.score,
        ...(exact ? [] : one.after.interval),
      ]),
    },
    {
      title: nearestTitle(summary),
      columns: [
        ...numbers.map(({ name }) => [name, 'number'] as const),
        ...targets.map((one) => [levelName(one), 'percent'] as const),
      ],
      rows: nearest.map(({ values, rates }) => [...Object.values(values), ...rates.map(({ score }) => score)]),
    },
  ];
}

export function balanceReport(summary: BalanceSummary): Report {
  const { game, folder, seed, complete, exact, numbers, targets, files, notices } = summary;
  const inWords = (rate: Rate): string => (exact ? percent(rate.score) : `${rateInWords(rate)} on fresh deals`);
  const finding = [
    `The nearest numbers are ${numbers.map(({ name, value }) => `${name} = ${value}`).join(', ')}.`,
    ...targets.map(
      ({ level, rate, before, after }) =>
        `The win rate${level === null ? '' : ` on ${level}`} goes from ${percent(before.score)} to ${inWords(after)}, for a target of ${percent(rate)}.`,
    ),
    describeMethod(summary),
    ...files.map((file) => `The changed file is ${file}.`),
  ];
  return {
    title: `Balancing ${game}`,
    finding: complete ? finding : ['The search is incomplete. "kessel resume" goes on with it.'],
    charts: chartsOf(summary),
    tables: tablesOf(summary),
    notices,
    provenance: provenanceOf(folder, game, { seed }),
  };
}
