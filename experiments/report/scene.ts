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

/** A game that is not here is drawn from the fields of its `view`. */
const DRAWINGS: Readonly<Record<string, () => Promise<Drawing>>> = {
  duels: async () => (await import('../duels/drawing.js')).duelsDrawing,
  'twin-stars': async () => (await import('../twin-stars/drawing.js')).twinStarsDrawing,
  unlimited: async () => (await import('../unlimited/drawing.js')).unlimitedDrawing,
  'twin-suns': async () => (await import('../unlimited/drawing.js')).unlimitedDrawing,
  'connect-four': async () => (await import('../connect-four/drawing.js')).connectFourDrawing,
};

export async function loadDrawing(rules: Rules, setup: GameSetup): Promise<Draw> {
  const drawing = Object.hasOwn(DRAWINGS, setup.game) ? await DRAWINGS[setup.game]() : plainDrawing;
  return drawing(rules, setup);
}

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

function plainDrawing(rules: Rules): Draw {
  const chip = (value: unknown): Piece => ({
    shape: 'chip',
    name: typeof value === 'string' ? value : String(JSON.stringify(value)),
  });
  return (state, viewer) => {
    const everyone = Array.from({ length: rules.hiddenInformation ? rules.players : 1 }, (_, player) => player);
    const areas = (viewer === null ? everyone : [viewer]).map((player): Area => {
      const view = rules.view(state, player);
      const fields = typeof view === 'object' && view !== null && !Array.isArray(view) ? view : { position: view };
      const rows = Object.entries(fields).map(([label, value]) => ({ label, pieces: [value].flat().map(chip) }));
      return { title: rules.hiddenInformation ? `What p${player + 1} knows` : 'The position', facts: [], rows };
    });
    return { status: '', areas };
  };
}
