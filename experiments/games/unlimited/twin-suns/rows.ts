/** The study's own log, under `counters/`: a row for each counter taken and each decision branched. */
import { join } from 'node:path';
import { COUNTERS } from '../../../../agents/unlimited/priority.js';
import type { Columns } from '../../../../datasets/runs/columns.js';
import { readManifest } from '../../../../datasets/runs/manifest.js';
import { decodeShard, listShards, runIdOf, soundBytes, writeShard } from '../../../../datasets/runs/shards.js';

export const BRANCHES = [...COUNTERS, 'play on'] as const;
export type BranchName = (typeof BRANCHES)[number];

export interface Situation {
  readonly game: number;
  readonly round: number;
  /** From 1, counted from whoever began the game with the initiative. */
  readonly seat: number;
  /** An index into the setup's decks. */
  readonly deck: number;
  /** The player's base HP, less the most that an opponent has. */
  readonly lead: number;
  readonly hand: number;
  /** Actions that the player has already taken this round. */
  readonly actions: number;
  /** Counters still to be had. */
  readonly available: number;
  /** An index into `BRANCHES`: what the player really did. */
  readonly taken: number;
}

export interface Row extends Situation {
  /** The player's score in each of `BRANCHES`, as far as they were played. */
  readonly scores: readonly number[];
  /** The same, as the second finisher played them. */
  readonly secondScores: readonly number[];
  /** How far a repeat of the first branch was from it, or NaN where none was made. */
  readonly repeat: number;
  /** Why the game or a branch failed. Such a row is counted, and otherwise left out. */
  readonly error: string | null;
}

const WHOLE_NUMBERS = ['game', 'round', 'seat', 'deck', 'lead', 'hand', 'actions', 'available', 'taken'] as const;

/** `finisher` is 0 or 1. */
export function scoreColumn(branch: BranchName, finisher: number): string {
  return `${finisher === 0 ? '' : 'second_'}score_${branch.replace(' ', '_')}`;
}

export function toColumns(rows: readonly Row[]): Columns {
  return Object.fromEntries([
    ...WHOLE_NUMBERS.map((name) => [name, Int32Array.from(rows, (row) => row[name])]),
    ...BRANCHES.flatMap((branch, at) => [
      [scoreColumn(branch, 0), Float64Array.from(rows, ({ scores }) => scores[at] ?? Number.NaN)],
      [scoreColumn(branch, 1), Float64Array.from(rows, ({ secondScores }) => secondScores[at] ?? Number.NaN)],
    ]),
    ['repeat', Float64Array.from(rows, ({ repeat }) => repeat)],
    ['error', rows.map(({ error }) => error)],
  ]);
}

export function countersFolder(folder: string): string {
  return join(folder, 'counters');
}

/** Keeps the rows of the games from `first` up to `end`. */
export function writeRows(folder: string, first: number, end: number, columns: Columns): void {
  writeShard(countersFolder(folder), 'decisions', first, end, columns, readManifest(folder).runId);
}

/** The study's own sound shards in index order, each once. */
export function* readRows(folder: string): Generator<{ first: number; end: number; read: () => Columns }> {
  const { runId } = readManifest(folder);
  let reached = 0;
  for (const shard of listShards(countersFolder(folder), 'decisions')) {
    const bytes = shard.first < reached ? null : soundBytes(shard);
    if (bytes === null || runIdOf(bytes) !== runId) continue;
    reached = shard.end;
    yield { first: shard.first, end: shard.end, read: () => decodeShard(bytes) };
  }
}
