import type { Rate } from '../../run/tally.js';
import { formatCount, formatInterval, formatScore, formatTable, quoted, shellWord } from '../../run/text.js';
import type { Target } from './folder.js';
import type { BalanceSummary } from './summary.js';

const BAR_LENGTH = 20;

export function levelName({ level }: Target): string {
  return level ?? 'win rate';
}

export function describeMethod({ exact, subject, games }: BalanceSummary): string {
  return exact
    ? `The rates are exact, for ${subject}.`
    : `The rates are those of ${subject}, from ${formatCount(games)} games in all.`;
}

export function nearestTitle({ exact }: BalanceSummary): string {
  return exact ? 'The nearest numbers' : 'Numbers that the games could not rule out';
}

function describeCurves(summary: BalanceSummary, cell: (rate: Rate) => string): string[] {
  return summary.numbers.flatMap(({ name, value: chosen }) => {
    const curves = summary.curves.filter((curve) => curve.name === name);
    if (curves.length === 0) return [];
    const rows = curves[0].points.map(({ value }, at) => [
      `${value}${value === chosen ? ' (chosen)' : ''}`,
      ...curves.map(
        ({ points }) => `${cell(points[at])} ${'█'.repeat(Math.round(BAR_LENGTH * Number(points[at].score)))}`,
      ),
    ]);
    return formatTable([[name, ...curves.map(levelName)], ...rows], 1 + curves.length);
  });
}

export function describeBalance(summary: BalanceSummary): string {
  const { game, folder, exact, numbers, targets, nearest, files, spec, notices } = summary;
  if (spec === null) {
    return [`${game}: the search is incomplete. To go on: kessel resume ${shellWord(folder)}`, ...notices].join('\n');
  }
  const cell = ({ score, interval }: Rate): string =>
    formatScore(score) + (exact ? '' : ` (${formatInterval(interval)})`);
  const [{ after }] = targets;
  const fresh = `On ${formatCount(after.games)} fresh games each, with 95% intervals:\n`;
  const results = targets.map((target) => [
    levelName(target),
    formatScore(target.rate),
    cell(target.before),
    cell(target.after),
  ]);
  const near = nearest.map(({ values, rates }) => [...Object.values(values).map(String), ...rates.map(cell)]);
  return [
    `${game}\n${describeMethod(summary)}`,
    formatTable([
      ['Number', 'Was', 'Chosen'],
      ...numbers.map(({ name, was, value }) => [name, String(was ?? '-'), String(value)]),
    ]),
    (exact ? '' : fresh) + formatTable([['', 'Target', 'Before', 'After'], ...results]),
    ...describeCurves(summary, cell),
    ...(near.length > 1
      ? [
          `${nearestTitle(summary)}:\n${formatTable([[...numbers.map(({ name }) => name), ...targets.map(levelName)], ...near], 0)}`,
        ]
      : []),
    [
      ...notices,
      ...files.map((file) => `Changed file: ${file}`),
      `The game with these numbers: ${quoted(spec)}`,
      `Folder: ${folder}`,
    ].join('\n'),
  ].join('\n\n');
}
