import type { Counter, Holder } from '../../../engine/twin-stars/compiler/table.js';
import type { TwinStars } from '../../../engine/twin-stars/game.js';
import type { TrackValues } from '../../../engine/twin-stars/view.js';
import { type Area, type Drawing, filledRows, type Piece, type Row } from '../../report/scene.js';

/** A longer track is shown as its value alone. */
const MOST_SPACES = 13;

const die = (face: number): Piece => ({ shape: 'die', name: String(face) });
const space = (name: number | string, marked: boolean): Piece => ({
  shape: 'space',
  name: String(name),
  tone: marked ? 'blue' : undefined,
});

function track(value: number, spaces: readonly number[]): Piece[] {
  const fits = spaces.length <= MOST_SPACES && spaces.includes(value);
  return fits ? spaces.map((at) => space(at, at === value)) : [space(value, true)];
}

function span(min: number, max: number): number[] {
  return Array.from({ length: Math.min(max - min + 1, MOST_SPACES + 1) }, (_, at) => min + at);
}

function trackRows(values: TrackValues, holders: readonly Holder[]): Row[] {
  const counters = new Map(holders.flatMap((holder) => [...holder.counters]));
  return Object.entries(values).map(([label, value]) => {
    if (Array.isArray(value)) return { label, pieces: value.map((cell) => space(cell ?? 'out', false)) };
    const { values: listed, cells } = counters.get(label) as Counter;
    return { label, pieces: track(value, listed ?? span(cells[0].min, cells[0].max)) };
  });
}

export const twinStarsDrawing: Drawing = (game) => (state) => {
  const rules = game as TwinStars;
  const { table } = rules;
  const view = rules.view(state);
  const scenario: Area = {
    title: view.scenario,
    facts: [`${view.energy} energy`],
    rows: [
      ...trackRows(view.tracks, [table.scenario]),
      ...filledRows({ Rolled: view.rolled.map(die), Thrown: view.thrown.map(die) }),
    ],
  };
  const team = (['primary', 'secondary'] as const).map((role, seat): Area => {
    const { name, health, die: face, placed, tracks } = view[role];
    const rows = filledRows({
      Health: track(health, span(0, table.team[seat].health.max)),
      [placed ? 'Placed die' : 'Rolled die']: face === null ? [] : [die(face)],
    });
    return {
      title: name,
      facts: [role],
      rows: [...rows, ...trackRows(tracks, [table.characters[seat], table.roles[seat]])],
    };
  });
  return { status: view.ending === undefined ? '' : `The end: ${view.ending}`, areas: [scenario, ...team] };
};
