import { histogram, SCORE_CAPTION } from '../../kinds/match/report.js';
import type { Chart, Estimate, Table } from '../../report/model.js';
import type { Reporter } from '../../report/reporter.js';
import {
  counted,
  estimateOf,
  formatNumber,
  formatRange,
  intervalColumns,
  RATE_COLUMNS,
  rateCells,
  rateInWords,
  SCORE_AXIS,
} from '../../report/wording.js';
import { countDeals } from './deals.js';
import { ANSWERS_KEY, answer, names, QUESTIONS, SCORING, VARIANCE_KEY } from './describe.js';
import { GIVEN_LAYOUT, type StudySettings } from './design.js';
import type { PairingResult } from './findings.js';
import type { Share } from './measures.js';
import type { DuelsStudy } from './study.js';

const VARIANTS = { quick: 'Quick game', full: 'full game' } as const;
const label = (result: PairingResult): string => `${names(result)}, ${VARIANTS[result.variant]}`;
const shareInWords = ({ share, interval }: Share): string =>
  `${formatNumber(share, 'percent')} (${formatRange(interval, 'percent')})`;

function findingOf({ findings }: DuelsStudy, given: readonly PairingResult[]): string[] {
  const contest = given.find(({ a, b }) => a !== b);
  const mirror = given.find(({ a, b }) => a === b);
  const lengths = Object.entries(VARIANTS).flatMap(([variant, name]) => {
    const found = given.find((result) => result.variant === variant && result.a === result.b);
    return found?.lengths ? [`a median of ${found.lengths.median} rounds in the ${name} (${names(found)})`] : [];
  });
  const verdicts = (verdict: string): number => findings.filter((found) => found.verdict === verdict).length;
  const sentences = [
    contest &&
      `In the ${VARIANTS[contest.variant]}, ${contest.a} scores ${rateInWords(contest.score)} against ${contest.b}.`,
    contest?.influence &&
      `Between those two, the deal accounts for ${shareInWords(contest.influence.deal)} of the variance in results, and skill for ${shareInWords(contest.influence.skill)}.`,
    mirror &&
      `When ${mirror.a} plays itself in the ${VARIANTS[mirror.variant]}, whoever leads first scores ${rateInWords(mirror.lead)}.`,
    lengths.length > 0 && `Games last ${lengths.join(', and ')}.`,
    findings.length > 0 &&
      `Of ${counted(findings.length, 'question')} asked again with other symbols on the cards, the answer is the same in every layout for ${verdicts('holds')}, and reverses for ${verdicts('reverses')}.`,
  ].filter((sentence) => typeof sentence === 'string');
  return sentences.length > 0 ? sentences : ['No game has been scored.'];
}

function tablesOf({ results, findings }: DuelsStudy): Table[] {
  const keys = (result: PairingResult): string[] => [result.variant, names(result), result.layout];
  const heads = ['Variant', 'Agents', 'Layout'];
  const share = (found: Share | undefined): (number | null)[] =>
    found ? [found.share, ...found.interval] : [null, null, null];
  const rates = (title: string, field: 'score' | 'lead' | 'blue', mirrors: boolean): Table => ({
    title,
    columns: [...heads, ...RATE_COLUMNS],
    rows: results.flatMap((result) => {
      const rate = result[field];
      return rate !== null && (result.a === result.b) === mirrors ? [[...keys(result), ...rateCells(rate)]] : [];
    }),
  });
  return [
    rates("The first agent's score", 'score', false),
    rates('Score of the first lead', 'lead', true),
    rates('Score of blue', 'blue', true),
    {
      title: 'Length in rounds',
      columns: [
        ...heads,
        ['Median', 'count'],
        ['10th percentile', 'count'],
        ['90th percentile', 'count'],
        ['Battles a game', 'number'],
        ['Unfinished', 'percent'],
      ],
      rows: results.flatMap((result) => {
        const { lengths, unfinished } = result;
        return lengths
          ? [
              [
                ...keys(result),
                lengths.median,
                lengths.percentile10,
                lengths.percentile90,
                lengths.battlesPerGame,
                unfinished.score,
              ],
            ]
          : [];
      }),
    },
    {
      title: 'Shares of the variance',
      columns: [
        ...heads,
        ['Deal', 'percent'],
        ...intervalColumns('percent'),
        ['Skill', 'percent'],
        ...intervalColumns('percent'),
      ],
      rows: results.map((result) => [
        ...keys(result),
        ...share(result.influence?.deal),
        ...share(result.a === result.b ? undefined : result.influence?.skill),
      ]),
    },
    {
      title: 'Do the answers hold in other layouts?',
      columns: ['Variant', 'Agents', 'Question', 'Answer'],
      rows: findings.map((found) => [found.variant, names(found), QUESTIONS[found.topic], answer(found)]),
    },
  ];
}

export const duelsReport: Reporter<DuelsStudy, StudySettings> = (study, run) => {
  const { pairingOfTable } = run.manifest.settings;
  const given = study.results.filter(({ layout, score }) => layout === GIVEN_LAYOUT && score.games > 0);
  const [mirrors, contests] = [true, false].map((alike) => given.filter(({ a, b }) => (a === b) === alike));
  const tables = (result: PairingResult): number[] =>
    [...pairingOfTable.keys()].filter((table) => study.results[pairingOfTable[table]] === result);
  const intervals = (title: string, rows: Estimate[]): Chart => ({
    type: 'intervals',
    title,
    caption: SCORE_CAPTION,
    axis: SCORE_AXIS,
    reference: 0.5,
    rows,
  });
  const rates = (results: readonly PairingResult[], field: 'score' | 'lead' | 'blue'): Estimate[] =>
    results.flatMap((result) => estimateOf(label(result), result[field], tables(result)));
  const { lengths } = countDeals(run);
  const histograms = Object.entries(VARIANTS).flatMap(([variant, name]) => {
    const mirror = mirrors.find((result) => result.variant === variant);
    if (mirror === undefined) return [];
    const counts = lengths.filter(({ pairing }) => study.results[pairing] === mirror);
    return [
      histogram(
        `How long the ${name} lasts: ${names(mirror)}`,
        'Rounds',
        counts.map(({ rounds, games }) => [rounds, games]),
      ),
    ];
  });
  const shares = contests.flatMap((result) =>
    Object.entries(result.influence ?? {}).map(([cause, { share, interval }]) => ({
      label: `${label(result)}, ${cause}`,
      value: share,
      interval,
    })),
  );
  return {
    title: 'The Duels study',
    finding: findingOf(study, given),
    caveats: [SCORING, study.findings.length > 0 ? ANSWERS_KEY : ''],
    charts: [
      intervals("Win rates: the first agent's score", rates(contests, 'score')),
      intervals('Score of whoever leads first', rates(mirrors, 'lead')),
      intervals('Score of blue', rates(mirrors, 'blue')),
      ...histograms,
      {
        type: 'intervals',
        title: 'The deal against skill',
        caption: VARIANCE_KEY,
        axis: { ...SCORE_AXIS, label: 'Share of the variance in results' },
        rows: shares,
      },
    ],
    tables: tablesOf(study),
  };
};
