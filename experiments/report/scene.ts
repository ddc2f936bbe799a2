/** A table of play as plain data, which the replay viewer draws as shapes and `play` as text. */
import type { GameSetup, Rules, Struct } from '../../engine/core/rules.js';

export type Tone = 'blue' | 'red' | 'yellow' | 'green';

export interface Piece {
  /** A `back` is face-down cards, a `chip` a name alone, and a `space` one step of a track or board. */
  readonly shape: 'card' | 'back' | 'chip' | 'die' | 'space';
  readonly name: string;
  readonly lines?: readonly string[];
  /** Never the only sign of anything, but for the marked space of a track. */
  readonly tone?: Tone;
  readonly spent?: boolean;
}

export interface Row {
  readonly label: string;
  readonly pieces: readonly Piece[];
}

export interface Area {
  readonly title: string;
  /** Whose it is, from 0. */
  readonly player?: number;
  readonly facts: readonly string[];
  readonly rows: readonly Row[];
}

export interface Scene {
  readonly status: string;
  readonly areas: readonly Area[];
}

/** Draws what one player may know, or with a null viewer everything. */
export type Draw = (state: Struct, viewer: number | null) => Scene;
export type Drawing = (rules: Rules, setup: GameSetup) => Draw;

/** Face-down cards, as one piece that bears their number. */
export function backs(count: number): Piece[] {
  return count === 0 ? [] : [{ shape: 'back', name: String(count) }];
}

/** Names, each once, with how many there are of it. */
export function chips(names: readonly string[]): Piece[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => ({ shape: 'chip', name: count === 1 ? name : `${name} ×${count}` }));
}

export function filledRows(rows: Readonly<Record<string, readonly Piece[]>>): Row[] {
  return Object.entries(rows).flatMap(([label, pieces]) => (pieces.length === 0 ? [] : [{ label, pieces }]));
}
