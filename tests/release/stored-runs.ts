import { fileURLToPath } from 'node:url';
import { reportOf } from '../../experiments/commands/html-report.js';
import { describeSweep } from '../../experiments/kinds/sweep/describe.js';
import { warningsOf } from '../../experiments/report/wording.js';
import { describerOf } from '../../experiments/run/report.js';

export const stored = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const RUNS_ELSEWHERE = {
  match: 'experiments/run/fixtures/run-v1',
  'deck-cards': 'experiments/games/unlimited/lab/fixtures/cards-format-1',
  'deck-practice': 'experiments/games/unlimited/practice/fixtures/check-format-2',
  exploit: 'experiments/kinds/exploit/fixtures/run-v2',
  'study-duels': 'experiments/games/duels/fixtures/study-format-1',
  'study-twin-suns': 'experiments/games/unlimited/twin-suns/fixtures/study-format-1',
};

/** The stored run of a kind. */
export const runOf = (kind) => stored(RUNS_ELSEWHERE[kind] ?? `release/fixtures/runs-v1/${kind}`);

/** What the page gives in its own form. A caveat belongs in the reporter's `caveats`, and never here. */
const TERMINAL_ONLY = [
  // Results, which the page words in percent.
  /\d\.\d|^Lead [+-]|^Actions made/,
  // Keys to the terminal's tables.
  /^(Brackets hold|Intervals are 95%|Losses in brackets|Elo is against|Win chance given away a game)/,
  // Headings.
  /^(Seed |Twin Stars: |What is taken|What it is worth|Who wins when)|, played by \S+$|\d+ candidates? from/,
];

/** The sentences that the terminal prints of a summary, and its page lacks. */
export async function droppedSentences(summary) {
  const printed = 'points' in summary ? describeSweep(summary) : (await describerOf(summary))(summary);
  const report = await reportOf(summary, { games: 0, bytes: 0 });
  const captions = [...report.charts, ...report.tables].map(({ caption }) => caption);
  const page = [...report.finding, ...warningsOf(report), ...captions].join('\n');
  return printed
    .split(/\n|(?<=\.) (?=[A-Z"])/)
    .map((sentence) => sentence.replace(/^- /, ''))
    .filter((sentence) => /[a-z] .*\.$/.test(sentence) && !page.includes(sentence))
    .filter((sentence) => !TERMINAL_ONLY.some((pattern) => pattern.test(sentence)));
}
