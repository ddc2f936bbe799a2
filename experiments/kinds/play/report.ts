import type { Reporter } from '../../report/reporter.js';
import { entrantName } from '../../run/describe.js';
import { resultOf } from './log.js';

/** One game gives no rates to chart. The replay is the report. */
export const playReport: Reporter = (summary) => ({
  title: `Your game of ${summary.spec}`,
  finding: [resultOf(summary)],
  charts: [],
  tables: [
    {
      title: 'Players',
      columns: ['Seat', 'Player', ['Score', 'number']],
      rows: summary.entrants.map((entrant, seat) => [`p${seat + 1}`, entrantName(entrant), entrant.score]),
    },
  ],
});
