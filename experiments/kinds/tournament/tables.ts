import { InputError } from '../../../engine/core/errors.js';

const MAX_TABLES = 20_000;

/** Every set of `players` entrants. In a smaller field entrants sit more than once, all equally often. */
export function roundRobinTables(entrants: number, players: number): number[][] {
  return fillSeats(range(0, entrants), players);
}

/** Each of the first `challengers` entrants against every set of the others. */
export function gauntletTables(entrants: number, players: number, challengers: number): number[][] {
  const fields = fillSeats(range(challengers, entrants), players - 1);
  checkTableCount(challengers * fields.length);
  return range(0, challengers).flatMap((challenger) => fields.map((field) => [challenger, ...field]));
}

function fillSeats(field: readonly number[], seats: number): number[][] {
  const everyone = range(0, Math.floor(seats / field.length)).flatMap(() => field);
  const spare = seats - everyone.length;
  checkTableCount(range(0, spare).reduce((ways, taken) => (ways * (field.length - taken)) / (taken + 1), 1));
  return subsets(field, spare).map((extra) => [...everyone, ...extra]);
}

function subsets(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

function range(first: number, end: number): number[] {
  return Array.from({ length: end - first }, (_, offset) => first + offset);
}

export function checkTableCount(tables: number): void {
  if (tables <= MAX_TABLES) return;
  throw new InputError(
    `This field makes ${tables} tables, and the limit is ${MAX_TABLES}. Enter fewer, or use a gauntlet.`,
  );
}
