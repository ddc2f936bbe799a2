import type { Reporter } from '../../../report/reporter.js';
import { shiftChart, shiftTable } from '../../../report/shifts.js';
import { type DeckPracticeSummary, practiceFindings } from './practice.js';

export const practiceReport: Reporter<DeckPracticeSummary> = (summary) => {
  const gains = [
    { name: 'Your side', ...summary.deckGain },
    { name: 'The opponents', ...summary.fieldGain },
  ];
  return {
    title: `Practice with ${summary.decks.map(({ name }) => name).join(', ')}`,
    finding: practiceFindings(summary),
    charts: [
      shiftChart('What each side gained', gains),
      shiftChart('Change in score against the field, once both sides have practised', summary.decks),
    ],
    tables: [shiftTable('Gains', 'Side', gains), shiftTable('Scores against the field', 'Deck', summary.decks)],
  };
};
