/** A table of play as plain data, which the replay viewer draws as shapes and `play` as text. */
import type { GameSetup, Rules, Struct } from '../../engine/core/rules.js';

export type Tone = 'blue' | 'red' | 'yellow' | 'green';

/** What a card says, shown when it is pointed at. */
export interface CardText {
  /** Its whole name, as the commentary has it. */
  readonly title: string;
  /** Its type and printed figures. */
  readonly details: string;
  /** A paragraph for each ability. */
  readonly text: readonly string[];
}

export interface Piece {
  /** A `back` is face-down cards, a `chip` a name alone, and a `space` one step of a track or board. */
  readonly shape: 'card' | 'back' | 'chip' | 'die' | 'space';
  readonly name: string;
  /** Such as its power and HP. This and `damage` stay in view where a crowded table has no room for `lines`. */
  readonly figure?: string;
  readonly damage?: number;
  readonly lines?: readonly string[];
  /** Such as upgrades. */
  readonly attached?: readonly Piece[];
  readonly about?: CardText;
  /** Never the only sign of anything, but for the marked space of a track. */
  readonly tone?: Tone;
  readonly spent?: boolean;
}

export interface Row {
  readonly label: string;
  readonly pieces: readonly Piece[];
  /** Whether it lies towards the middle of the table, and keeps its place there when empty. */
  readonly front?: boolean;
  /** Makes it a pile, whose cards the viewer shows only when asked. This is its size, such as `3/6 ready`. */
  readonly pile?: string;
}

export interface Area {
  readonly title: string;
  /** Whose it is, from 0. */
  readonly player?: number;
  /** What decides the game, such as a base's HP. It is always in view. */
  readonly gauge?: { readonly value: number; readonly most: number; readonly unit: string };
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

/** Cards by name, each once, with how many there are of it. */
export function chips(cards: readonly Pick<Piece, 'name' | 'about'>[]): Piece[] {
  return [...new Map(cards.map((card) => [card.about, card])).values()].map(({ name, about }) => {
    const count = cards.filter((card) => card.about === about).length;
    return { shape: 'chip', name: count === 1 ? name : `${name} ×${count}`, about };
  });
}

export function filledRows(rows: Readonly<Record<string, readonly Piece[]>>): Row[] {
  return Object.entries(rows).flatMap(([label, pieces]) => (pieces.length === 0 ? [] : [{ label, pieces }]));
}
