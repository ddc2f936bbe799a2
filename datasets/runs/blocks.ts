import { type Columns, type GameStatus, numbers, rowCount, seatColumns, texts } from './columns.js';

export interface PlayedGame {
  readonly status: GameStatus;
  /** The entrant in each seat. */
  readonly entrants: readonly number[];
  /** Each seat's score, or NaN in a failed game. */
  readonly scores: readonly number[];
}

export interface PlayedBlock {
  readonly block: number;
  readonly deal: number;
  readonly table: number;
  /** One for each rotation of the seats. */
  readonly games: readonly PlayedGame[];
}

/** The columns that `blocksOf` needs. */
export function blockColumnNames(players: number): string[] {
  return ['block', 'deal', 'table', 'status', ...seatColumns(players, 'entrant'), ...seatColumns(players, 'score')];
}

export function* blocksOf(games: Columns, players: number): Generator<PlayedBlock> {
  const [blocks, deals, tables] = ['block', 'deal', 'table'].map((name) => numbers(games, name));
  const statuses = texts(games, 'status') as GameStatus[];
  const entrants = seatColumns(players, 'entrant').map((name) => numbers(games, name));
  const scores = seatColumns(players, 'score').map((name) => numbers(games, name));
  const gameAt = (row: number): PlayedGame => ({
    status: statuses[row],
    entrants: entrants.map((column) => column[row]),
    scores: scores.map((column) => column[row]),
  });
  for (let row = 0, rows = rowCount(games); row < rows; row += players) {
    const played = entrants.map((_, rotation) => gameAt(row + rotation));
    yield { block: blocks[row], deal: deals[row], table: tables[row], games: played };
  }
}
