import type { Table } from '../../../../report/model.js';
import type { Reporter } from '../../../../report/reporter.js';
import { shiftChart, shiftInWords, shiftTable } from '../../../../report/shifts.js';
import { intervalColumns, rateCells, rateInWords } from '../../../../report/wording.js';
import { RANKING_COLUMNS, RANKING_KEY, rankingRows } from '../search/proposal.js';
import { describeConfirmed, describeMethod, listCopies, rowsOf, SERIES_KEY, verdictOnPlan } from './describe.js';
import type { MatchupPlan, SideboardSummary } from './guide.js';

function planInWords(matchup: MatchupPlan): string {
  const { name, main, gain, remove, add } = matchup;
  const verdict = `Against ${name} (${verdictOnPlan(matchup)})`;
  if (gain === null) return `${verdict}, the main deck scores ${rateInWords(main)}.`;
  return `${verdict}: ${shiftInWords(gain)}. Out: ${listCopies(remove)}. In: ${listCopies(add)}.`;
}

function seriesTables(summary: SideboardSummary): Table[] {
  return [
    {
      title: 'Best of three',
      caption: SERIES_KEY,
      columns: [
        'Against',
        ['Series', 'count'],
        ['Score', 'percent'],
        ...intervalColumns('percent'),
        ['Without sideboards', 'percent'],
      ],
      rows: rowsOf(summary).flatMap(({ name, series }) =>
        series === null ? [] : [[name, ...rateCells(series), series.withoutSideboards]],
      ),
    },
    {
      title: "The opponents' plans",
      columns: ['Opponent', 'Out', 'In'],
      rows: summary.matchups.flatMap(({ name, theirs }) =>
        theirs === null ? [] : [[name, listCopies(theirs.remove), listCopies(theirs.add)]],
      ),
    },
  ];
}

export const sideboardReport: Reporter<SideboardSummary> = (summary) => {
  const { deck, matchups } = summary;
  const gains = rowsOf(summary).flatMap(({ name, gain }) => (gain === null ? [] : [{ ...gain, name }]));
  const cards: Table = {
    title: 'Cards',
    caption: RANKING_KEY,
    columns: ['Against', ...RANKING_COLUMNS],
    rows: matchups.flatMap((matchup) => rankingRows(matchup).map((row) => [matchup.name, ...row])),
  };
  return {
    title: `Sideboard guide for ${deck}`,
    finding: [describeConfirmed(summary), ...matchups.map(planInWords)],
    caveats: [...describeMethod(summary), 'Any sample games are of the main decks.'],
    charts: [shiftChart('What each plan gains', gains)],
    tables: [shiftTable('Gains', 'Against', gains), ...seriesTables(summary), cards],
  };
};
