import {
  type Columns,
  decisionColumns,
  factColumn,
  gameColumns,
  type NumberColumn,
  numbers,
  type SeatField,
  seatColumns,
  type TextColumn,
  texts,
} from '../../datasets/runs/columns.js';
import type { PlannedBlock } from '../../datasets/runs/plan.js';
import { POSITION_HASH } from '../../datasets/runs/position-hash.js';
import type { SeatedTable } from './seated-tables.js';

/** The rows of the games table for one batch. */
export class GameRows {
  readonly columns: Columns;
  private readonly plain: Record<
    'game' | 'block' | 'deal' | 'table' | 'start' | 'decisions' | 'forfeit' | 'hash',
    NumberColumn
  >;
  private readonly bySeat: Record<SeatField, NumberColumn[]>;
  private readonly facts: NumberColumn[];
  private readonly statuses: TextColumn;
  private readonly errors: TextColumn;

  constructor(
    players: number,
    factNames: readonly string[],
    private readonly firstGame: number,
    capacity: number,
  ) {
    const columns = gameColumns(players, factNames, capacity);
    const column = (name: string): NumberColumn => numbers(columns, name);
    const seats = (field: SeatField): NumberColumn[] => seatColumns(players, field).map(column);
    this.columns = columns;
    this.plain = {
      game: column('game'),
      block: column('block'),
      deal: column('deal'),
      table: column('table'),
      start: column('start'),
      decisions: column('decisions'),
      forfeit: column('forfeited_by'),
      hash: column(POSITION_HASH),
    };
    this.bySeat = {
      entrant: seats('entrant'),
      score: seats('score'),
      choices: seats('choices'),
      simulations: seats('simulations'),
      ms: seats('ms'),
    };
    this.facts = factNames.map((name) => column(factColumn(name)));
    this.statuses = texts(columns, 'status');
    this.errors = texts(columns, 'error');
  }

  /** Adds the game that `seating` has just played. */
  add(game: number, block: number, planned: PlannedBlock, { entrants, play }: SeatedTable): void {
    const { plain, bySeat } = this;
    const row = game - this.firstGame;
    plain.game[row] = game;
    plain.block[row] = block;
    plain.deal[row] = planned.deal;
    plain.table[row] = planned.table;
    plain.start[row] = planned.start;
    plain.decisions[row] = play.decisions;
    plain.forfeit[row] = play.status === 'forfeited' ? play.thinking + 1 : 0;
    plain.hash[row] = play.lastHash;
    this.statuses[row] = play.status;
    this.errors[row] = play.error;
    for (let index = 0; index < entrants.length; index++) {
      const seat = play.seats[index];
      bySeat.entrant[index][row] = entrants[index];
      bySeat.score[index][row] = play.scores[index];
      bySeat.choices[index][row] = seat.choices;
      bySeat.simulations[index][row] = seat.simulations;
      bySeat.ms[index][row] = seat.ms;
    }
    for (let fact = 0; fact < this.facts.length; fact++) this.facts[fact][row] = play.facts[fact];
  }

  scaleTimes(factor: number): void {
    for (const column of this.bySeat.ms) for (let row = 0; row < column.length; row++) column[row] *= factor;
  }
}

const LOGGED_NUMBERS = ['game', 'ply', 'seat', 'entrant', 'legal', 'simulations', POSITION_HASH] as const;

/** The rows of the decisions table for one batch. */
export class DecisionLog {
  private readonly moves: string[] = [];
  /** `LOGGED_NUMBERS` for each row in turn. */
  private readonly values: number[] = [];
  private game: number = 0;
  private entrants: readonly number[] = [];

  startGame(game: number, entrants: readonly number[]): DecisionLog {
    this.game = game;
    this.entrants = entrants;
    return this;
  }

  add(ply: number, player: number, move: string, legal: number, simulations: number, hash: number): void {
    this.moves.push(String(move));
    this.values.push(this.game, ply, player + 1, this.entrants[player], legal, simulations, hash);
  }

  toColumns(): Columns {
    const columns: Columns = { ...decisionColumns(this.moves.length), move: this.moves };
    for (const [field, name] of LOGGED_NUMBERS.entries()) {
      const column = numbers(columns, name);
      for (let row = 0; row < column.length; row++) column[row] = this.values[row * LOGGED_NUMBERS.length + field];
    }
    return columns;
  }
}
