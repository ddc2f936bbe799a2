import { POSITION_HASH } from './position-hash.js';

export type NumberColumn = Int32Array | Float32Array | Float64Array;
export type TextColumn = (string | null)[];
export type Column = NumberColumn | TextColumn;
/** Rows of a table, as columns of equal length. */
export type Columns = Record<string, Column>;

/** A game that is `failed` has no scores. One that is `forfeited` scores 0 for the agent at fault. */
export type GameStatus = 'finished' | 'unfinished' | 'forfeited' | 'failed';

export type SeatField = 'entrant' | 'score' | 'choices' | 'simulations' | 'ms';
export type TableName = 'games' | 'decisions';

/** Whole blocks of games in index order, with the decisions of those whose moves are kept. */
export type PlayedGames = Readonly<Record<TableName, Columns>>;

/** The column of the games table for a seat counted from 0: `p1_score`. */
export function seatColumn(seat: number, field: SeatField): string {
  return `p${seat + 1}_${field}`;
}

export function seatColumns(players: number, field: SeatField): string[] {
  return Array.from({ length: players }, (_, seat) => seatColumn(seat, field));
}

/** The column of the games table for one of `Rules.factNames`. */
export function factColumn(name: string): string {
  return `fact_${name}`;
}

/** The columns of the games table, for `count` games. */
export function gameColumns(players: number, facts: readonly string[], count: number): Columns {
  const columns: Columns = {};
  for (const name of ['game', 'block', 'deal', 'table', 'start']) columns[name] = new Int32Array(count);
  columns.status = new Array(count).fill(null);
  columns.decisions = new Int32Array(count);
  for (let seat = 0; seat < players; seat++) {
    columns[seatColumn(seat, 'entrant')] = new Int32Array(count);
    columns[seatColumn(seat, 'score')] = new Float64Array(count);
    columns[seatColumn(seat, 'choices')] = new Int32Array(count);
    columns[seatColumn(seat, 'simulations')] = new Float64Array(count);
    columns[seatColumn(seat, 'ms')] = new Float32Array(count);
  }
  for (const name of facts) columns[factColumn(name)] = new Int32Array(count);
  columns.forfeited_by = new Int32Array(count);
  columns.error = new Array(count).fill(null);
  columns[POSITION_HASH] = new Int32Array(count);
  return columns;
}

/** The columns of the decisions table, for `count` decisions. */
export function decisionColumns(count: number): Columns {
  return {
    game: new Int32Array(count),
    ply: new Int32Array(count),
    seat: new Int32Array(count),
    entrant: new Int32Array(count),
    move: new Array(count).fill(null),
    legal: new Int32Array(count),
    simulations: new Float64Array(count),
    [POSITION_HASH]: new Int32Array(count),
  };
}

export function numbers(columns: Columns, name: string): NumberColumn {
  const column = columns[name];
  if (!ArrayBuffer.isView(column)) throw new Error(`no numeric column "${name}" was read`);
  return column;
}

export function texts(columns: Columns, name: string): TextColumn {
  const column = columns[name];
  if (!Array.isArray(column)) throw new Error(`no text column "${name}" was read`);
  return column;
}

export function rowCount(columns: Columns): number {
  return Object.values(columns)[0].length;
}

export function sliceRows(columns: Columns, first: number, end?: number): Columns {
  return mapColumns(columns, (column) =>
    Array.isArray(column) ? column.slice(first, end) : column.subarray(first, end),
  );
}

/** The rows before the first whose `name` is at least `bound`, and the rest. The column must be ascending. */
export function splitRows(columns: Columns, name: string, bound: number): [Columns, Columns] {
  const values = numbers(columns, name);
  let cut = values.length;
  while (cut > 0 && values[cut - 1] >= bound) cut--;
  return [sliceRows(columns, 0, cut), sliceRows(columns, cut)];
}

/** Joins one or more parts that have the same columns. */
export function joinRows(parts: readonly Columns[]): Columns {
  if (parts.length === 1) return parts[0];
  const count = parts.reduce((sum, part) => sum + rowCount(part), 0);
  return mapColumns(parts[0], (model, name) => {
    if (Array.isArray(model)) return ([] as TextColumn).concat(...parts.map((part) => texts(part, name)));
    const joined = new (model.constructor as new (length: number) => NumberColumn)(count);
    let at = 0;
    for (const part of parts) {
      joined.set(numbers(part, name), at);
      at += part[name].length;
    }
    return joined;
  });
}

export function mapColumns<Value>(
  columns: Columns,
  convert: (column: Column, name: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, convert(column, name)]));
}
