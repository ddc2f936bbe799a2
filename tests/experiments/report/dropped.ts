import { reportOf } from '../../../experiments/commands/html-report.js';
import { describeSweep } from '../../../experiments/kinds/sweep/describe.js';
import { warningsOf } from '../../../experiments/report/wording.js';
import { describerOf } from '../../../experiments/run/report.js';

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
