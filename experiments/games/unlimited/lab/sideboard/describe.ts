/** The words of a sideboard guide, for the terminal and the page. */
import { counted } from '../../../../report/wording.js';
import { formatPointRange, formatPoints, type Shift } from '../../../../run/shift.js';
import { formatCount, formatInterval, formatScore, formatTable } from '../../../../run/text.js';
import { describeAgents } from '../search/screen.js';
import { CONFIRMATION_ERROR, type Copies, type MatchupPlan, type SideboardSummary } from './guide.js';

export const SERIES_KEY =
  'A series has the main decks in game 1 and both plans after it, confirmed or not, and the loser of a game starts the next. ' +
  'Its chance without sideboards is worked out from the first games.';

/** A card's name may have a comma. */
export function listCopies(copies: readonly Copies[]): string {
  return copies.map(({ count, name }) => `${count} ${name}`).join('; ');
}

export function verdictOnPlan({ gain, confirmed }: MatchupPlan): string {
  if (gain === null) return 'nothing looked better';
  if (confirmed) return 'confirmed';
  return gain.interval[1] < 0 ? 'worse: do not use it' : 'not confirmed';
}

export function describeConfirmed({ deck, complete, matchups }: SideboardSummary): string {
  if (!complete) return `The sideboard guide for ${deck} is not finished.`;
  const confirmed = matchups.filter((matchup) => matchup.confirmed).length;
  const found =
    confirmed === 0
      ? 'no confirmed gain'
      : `a confirmed gain in ${confirmed} of ${counted(matchups.length, 'matchup')}`;
  return `The sideboard of ${deck} has ${found}.`;
}

export function describeMethod({ matchups, format, screen, entrants }: SideboardSummary): string[] {
  const plans = matchups.filter(({ gain }) => gain !== null).length;
  const allowance = plans > 1 ? `, which allows for there being ${plans} plans` : '';
  const test =
    "A gain is against the opponent's main deck, on deals that the search never saw. " +
    `It is confirmed by a ${100 * CONFIRMATION_ERROR}% test${allowance}. ` +
    `No plan brings in a card that the format ${format} forbids.`;
  return [describeAgents(screen, entrants[0].agent), ...(plans === 0 ? [] : [test])];
}

function describeGain({ before, after, change, interval, games }: Shift): string {
  const size = `${formatPoints(change)} points (${formatPointRange(interval)}, ${formatCount(games)} pairs)`;
  return `${formatScore(before)} → ${formatScore(after)}, ${size}`;
}

function describePlan(matchup: MatchupPlan): string {
  const { name, main, gain, remove, add, candidates, theirs } = matchup;
  const lines = [
    ['Out', listCopies(remove)],
    ['In', listCopies(add)],
    ['Best candidate', gain === null ? (candidates[0]?.name ?? '') : ''],
    ['Their out', listCopies(theirs?.remove ?? [])],
    ['Their in', listCopies(theirs?.add ?? [])],
  ].filter(([, cards]) => cards !== '');
  const result = gain === null ? `${formatScore(main.score)} (${formatInterval(main.interval)})` : describeGain(gain);
  const rows = lines.map(([label, cards]) => [`  ${label}`, cards]);
  return [`${name}: ${result}, ${verdictOnPlan(matchup)}`, ...(rows.length > 0 ? [formatTable(rows, 2)] : [])].join(
    '\n',
  );
}

/** The matchups, and the field if it has several. */
export function rowsOf({ matchups, field }: SideboardSummary): Pick<MatchupPlan, 'name' | 'gain' | 'series'>[] {
  return matchups.length > 1 ? [...matchups, { name: 'the field', ...field }] : [...matchups];
}

function describeSeries(summary: SideboardSummary): string {
  const rows = rowsOf(summary).flatMap(({ name, series }) => {
    if (series === null) return [];
    const { games, score, interval, withoutSideboards } = series;
    return [[name, formatCount(games), formatScore(score), formatInterval(interval), formatScore(withoutSideboards)]];
  });
  const header = ['Best of three', 'Series', 'Score', '95% interval', 'Without sideboards'];
  return rows.length === 0 ? '' : `${formatTable([header, ...rows])}\n${SERIES_KEY}`;
}

export function describeGuide(summary: SideboardSummary): string[] {
  const { matchups, field } = summary;
  return [
    describeConfirmed(summary),
    ...matchups.map(describePlan),
    matchups.length > 1 && field.gain !== null ? `The field, with every plan: ${describeGain(field.gain)}` : '',
    describeSeries(summary),
    describeMethod(summary).join('\n'),
  ];
}
