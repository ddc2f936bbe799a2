import { describeSummary } from '../../run/describe.js';
import type { Rate } from '../../run/tally.js';
import { formatCount, formatInterval, formatScore, formatTable } from '../../run/text.js';
import { GIVEN_LAYOUT } from './design.js';
import type { Finding, PairingResult } from './findings.js';
import type { Share } from './measures.js';
import type { DuelsStudy } from './study.js';

export const SCORING = 'A win scores 1, and a draw or unfinished game 1/2.';
export const VARIANCE_KEY =
  "Each deal is played twice, with the agents changing places. The rest is reshuffles and the agents' own randomness.";
export const ANSWERS_KEY =
  'Each answer rests on one 95% interval, so about 1 in 20 of the even cases will look clear by chance.';

type Column = readonly [heading: string, cell: (result: PairingResult) => string];

function rate(value: Rate | null): string {
  return value === null || value.score === null
    ? '-'
    : `${formatScore(value.score)} (${formatInterval(value.interval)})`;
}

function share(value: Share | undefined): string {
  const percent = (part: number): number => Math.round(100 * part);
  return value === undefined ? '-' : `${percent(value.share)}% (${value.interval.map(percent).join(' to ')})`;
}

export function names({ a, b }: Pick<Finding, 'a' | 'b'>): string {
  return a === b ? `${a} v itself` : `${a} v ${b}`;
}

function rounds({ lengths }: PairingResult): string {
  if (lengths === null) return '-';
  return `${formatCount(lengths.median)} (${formatCount(lengths.percentile10)} to ${formatCount(lengths.percentile90)})`;
}

const SCORE: Column = ['Score', (result) => rate(result.score)];
const LEAD: Column = ['First lead', (result) => rate(result.lead)];
const BLUE: Column = ['Blue', (result) => rate(result.blue)];
const ROUNDS: Column = ['Rounds', rounds];
const UNFINISHED: Column = ['Unfinished', (result) => rate(result.unfinished)];
const BATTLES: Column = ['Battles a game', ({ lengths }) => lengths?.battlesPerGame.toFixed(1) ?? '-'];
const SHORT: Column = ['Ended by a battle', (result) => rate(result.shortBattle)];
const DEAL: Column = ['Deal', ({ influence }) => share(influence?.deal)];
const SKILL: Column = ['Skill', ({ a, b, influence }) => share(a === b ? undefined : influence?.skill)];

function section(title: string, results: readonly PairingResult[], columns: readonly Column[]): string {
  if (results.length === 0) return '';
  const byLayout = results.some(({ layout }) => layout !== GIVEN_LAYOUT);
  const labels: Column[] = [
    ['Variant', (result) => result.variant],
    ['Agents', names],
    ...(byLayout ? [['Layout', (result: PairingResult) => result.layout] as const] : []),
  ];
  const all: Column[] = [...labels, ['Games', (result) => formatCount(result.score.games)], ...columns];
  const rows = results.map((result) => all.map(([, cell]) => cell(result)));
  return `${title}\n${formatTable([all.map(([heading]) => heading), ...rows], labels.length)}`;
}

export const QUESTIONS: Readonly<Record<Finding['topic'], string>> = {
  agent: 'Stronger agent',
  lead: 'Lead or follow first',
  colour: 'Better colour',
  influence: 'Deal or skill',
};

export function answer({ ahead, verdict }: Finding): string {
  const entries = Object.entries(ahead);
  if (verdict === 'unclear') return 'no clear difference in any layout';
  if (verdict === 'holds') return `${entries[0][1]}, in all ${entries.length} layouts`;
  const layoutsWith = (leader: string | null): string =>
    entries.flatMap(([layout, found]) => (found === leader ? [layout] : [])).join(', ');
  const leaders = [...new Set(Object.values(ahead))].filter((leader) => leader !== null);
  const unclear = layoutsWith(null) === '' ? [] : ['otherwise unclear'];
  return [...leaders.map((leader) => `${leader} in ${layoutsWith(leader)}`), ...unclear].join('; ');
}

function describeLayouts({ layouts, results, findings }: DuelsStudy): string[] {
  if (findings.length === 0) return [];
  const inEachLayout = (mirror: boolean): PairingResult[] =>
    findings
      .filter(({ topic }) => topic === (mirror ? 'lead' : 'agent'))
      .flatMap((found) =>
        results.filter((result) => result.variant === found.variant && names(result) === names(found)),
      );
  const verdicts = findings.map((found) => [found.variant, names(found), QUESTIONS[found.topic], answer(found)]);
  return [
    `Symbol layouts, each with the deck's values and colours\n${formatTable(
      layouts.map(({ name, summary }) => [name, summary]),
      2,
    )}`,
    section('Agents, by layout', inEachLayout(false), [SCORE, DEAL, SKILL]),
    section('Lead, colour and length, by layout', inEachLayout(true), [LEAD, BLUE, ROUNDS, BATTLES, UNFINISHED]),
    `Do the answers hold?\n${formatTable([['Variant', 'Agents', 'Question', 'Answer'], ...verdicts], 4)}\n` +
      ANSWERS_KEY,
  ];
}

export function describeStudy(study: DuelsStudy): string {
  const given = study.results.filter(({ layout }) => layout === GIVEN_LAYOUT);
  const mirrors = given.filter(({ a, b }) => a === b);
  const contests = given.filter(({ a, b }) => a !== b);
  return describeSummary(study, [
    `${SCORING} Brackets hold 95% intervals, except for rounds.`,
    section("Agents: the first one's score", contests, [SCORE]),
    section('Score by first lead and by colour', mirrors, [LEAD, BLUE]),
    section('Length: median rounds (10th to 90th percentile)', given, [ROUNDS, BATTLES, UNFINISHED, SHORT]),
    `${section('Deal against skill: shares of the variance in results', given, [DEAL, SKILL])}\n${VARIANCE_KEY}`,
    ...describeLayouts(study),
  ]);
}
