/** Who wins, from the run's games table. Deals are the independent units. */
import { COUNTERS, type CounterName } from '../../../../agents/unlimited/priority.js';
import { type Columns, factColumn, numbers, seatColumns, texts } from '../../../../datasets/runs/columns.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { DealTally, type Rate } from '../../../run/tally.js';
import { isFreeTable, type StudySettings } from './design.js';

export interface Outcomes {
  /** The score of one player with that priority among players who choose freely. */
  readonly priorities: readonly (Rate & { readonly counter: CounterName })[];
  /** The rest are of the tables of free choice. Seats count from whoever began with the initiative. */
  readonly seats: readonly Rate[];
  readonly decks: readonly (Rate & { readonly deck: string })[];
  /** Of the games in which one player eliminated another, the share that the first to do so won or shared. */
  readonly eliminatorWins: Rate;
  readonly sharedWins: Rate;
}

const FACTS = ['first_player', 'eliminator', 'winners'].map(factColumn);

export function outcomesOf(run: StoredRun<StudySettings>): Outcomes {
  const { players, manifest } = run;
  const { plan, settings } = manifest;
  const names = plan.setups[0].decks.map(({ name }) => name);
  const freeTables = plan.tables.map((table) => isFreeTable(settings, table));
  const priorityOf = settings.priorities.map((counter) => (counter === null ? -1 : COUNTERS.indexOf(counter)));
  const [priorities, seats, decks, endings] = [COUNTERS.length, players, names.length, 2].map((n) => new DealTally(n));
  const [scoreNames, entrantNames] = [seatColumns(players, 'score'), seatColumns(players, 'entrant')];
  const add = (chunk: Columns): void => {
    const read = (name: string): Float64Array => Float64Array.from(numbers(chunk, name));
    const [deals, tables, firstPlayer, eliminator, winners] = ['deal', 'table', ...FACTS].map(read);
    const [scores, entrants] = [scoreNames.map(read), entrantNames.map(read)];
    const statuses = texts(chunk, 'status');
    // A forfeited game has no facts, and says nothing of the counters.
    const counts = (row: number): boolean => statuses[row] === 'finished' || statuses[row] === 'unfinished';
    const isFree = (row: number): boolean => counts(row) && freeTables[tables[row]];
    const bySeat = (tally: DealTally, groupOf: (seat: number, row: number) => number): void =>
      tally.add(
        deals,
        scores.map((values, seat) => ({ groups: deals.map((_, row) => groupOf(seat, row)), values })),
      );
    bySeat(priorities, (seat, row) => (counts(row) ? priorityOf[entrants[seat][row]] : -1));
    bySeat(seats, (seat, row) => (isFree(row) ? (seat - firstPlayer[row] + players) % players : -1));
    bySeat(decks, (seat, row) => (isFree(row) ? (plan.entrants[entrants[seat][row]].deck ?? -1) : -1));
    const ended = (row: number): boolean => isFree(row) && statuses[row] === 'finished';
    const won = eliminator.map((seat, row) => (ended(row) && seat >= 0 ? Number(scores[seat][row] > 0) : Number.NaN));
    const shared = winners.map((count, row) => (ended(row) ? Number(count > 1) : Number.NaN));
    endings.add(
      deals,
      [won, shared].map((values, groups) => ({ groups, values })),
    );
  };
  for (const chunk of run.gameChunks(['table', 'status', ...FACTS, ...scoreNames, ...entrantNames])) add(chunk);
  return {
    priorities: COUNTERS.map((counter, at) => ({ counter, ...priorities.rate(at) })),
    seats: Array.from({ length: players }, (_, seat) => seats.rate(seat)),
    decks: names.map((deck, at) => ({ deck, ...decks.rate(at) })),
    eliminatorWins: endings.rate(0),
    sharedWins: endings.rate(1),
  };
}
