// Tracks, rows of markers and items: how they are declared, and what happens when they change.
import type { Formula, Step, Track } from '../cards.js';
import { all, type Code, not, type Value, Variable } from '../machine/program.js';
import { gainEnergy } from './costs.js';
import {
  cellPlace,
  conditionCode,
  counterNames,
  findCounter,
  formulaCode,
  knownNames,
  RESERVED_NAMES,
  termOf,
} from './formula.js';
import { MAX_NUMBER } from './parse-formula.js';
import type { Scope } from './scope.js';
import { emitSteps } from './steps.js';
import type { Counter, Holder } from './table.js';

/** Refuses a name for something new that already means something. */
export function checkNewName(name: string, scope: Scope): void {
  if (RESERVED_NAMES.includes(name) || knownNames(scope).includes(name)) {
    scope.fail(`the name "${name}" is already in use. Choose another, such as "${name}2".`);
  }
}

export function declareTracks({ powers, scope, counters }: Holder): void {
  const tracks = Object.entries(powers.tracks ?? {});
  for (const [name, track] of tracks) {
    checkNewName(name, scope.at('tracks', name));
    counters.set(name, declareTrack(name, track, scope.at('tracks', name)));
  }
  for (const [name, { floor }] of tracks) {
    if (floor === undefined) continue;
    const counter = counters.get(name) as Counter;
    const at = counter.scope.at('floor');
    const below = counters.get(floor) ?? at.unknown('track', floor, counters.keys());
    if (counter.kind !== 'track' || below.kind !== 'track') at.fail('a row of cells cannot have or be a floor.');
    if (below.cells[0].start > counter.cells[0].start) at.fail(`"${name}" starts below its floor, "${floor}".`);
    for (let under: Counter | undefined = below; under !== undefined; under = under.floor) {
      if (under === counter) at.fail(`"${name}" would be its own floor.`);
    }
    counter.floor = below;
  }
}

function declareTrack(name: string, track: Track, scope: Scope): Counter {
  const values = track.values && [...track.values].sort((a, b) => a - b);
  if (values !== undefined && (track.min ?? track.max) !== undefined) scope.fail('give "values" or bounds, not both.');
  const min = values?.[0] ?? track.min ?? 0;
  const max = values?.at(-1) ?? track.max ?? scope.fail('a track needs "max" or "values". An item has "max: 1".');
  if (max <= min) scope.fail(`its greatest value, ${max}, must be above its least, ${min}.`);
  const onTrack = (value: number | string, at: Scope): number => {
    const fits = typeof value === 'number' && (values?.includes(value) ?? (value >= min && value <= max));
    return fits
      ? value
      : at.fail(`"${name}" has no value ${value}. It has ${values?.join(', ') ?? `${min} to ${max}`}.`);
  };
  const { cells = 1, start = min } = track;
  const starts = typeof start === 'number' ? new Array<number>(cells).fill(start) : start;
  if (starts.length !== cells) scope.at('start').fail(`give one start, or one for each of the ${cells} cells.`);
  return {
    name,
    kind: track.cells === undefined ? 'track' : 'row',
    scope,
    values,
    cells: starts.map((value) => scope.program.variable(name, min, max, onTrack(value, scope.at('start')))),
    spaces: declareSpaces(track, scope, onTrack),
  };
}

export function declareSpaces(
  { spaces = [] }: Pick<Track, 'spaces'>,
  scope: Scope,
  numberOf: (at: number | string, scope: Scope) => number,
): Counter['spaces'] {
  return spaces.map((space, index) => ({
    space,
    value: numberOf(space.at, scope.at('spaces', index, 'at')),
    used: space.once ? scope.program.variable(`${scope.path.at(-1)} at ${space.at}`, 0, 1) : undefined,
  }));
}

/** Puts a value in a cell, stopping at its ends, and fires what lies on the spaces reached. */
export function writeCell(counter: Counter, cell: Variable, value: Value, scope: Scope): void {
  const { program, table } = scope;
  const floored = counter.floor === undefined ? value : `Math.max(${value}, ${counter.floor.cells[0]})`;
  // Between two printed values, the marker stays on the lower.
  const rungs = counter.values?.toReversed().map((rung) => `t >= ${rung} ? ${rung} : `);
  const spaces = table.cards.scenario.board?.spaces ?? [];
  const name = counter.cells.length === 1 ? counter.name : `${counter.name}(${counter.cells.indexOf(cell) + 1})`;
  const describe = (now: number): string => {
    if (counter.kind !== 'piece') return `${name} is now ${now}.`;
    return now === 0 ? `${name} leaves the board.` : `${name} is now at ${spaces[now - 1]}.`;
  };
  program.withScratch(cell.min, cell.max, (before) => {
    program.set(before, cell);
    program.set(cell, rungs === undefined ? floored : `(t = ${floored}, ${rungs.join('')}${cell.min})`);
    program.say({ kind: 'track', subject: counter.name, describe }, cell);
    for (const above of table.holders.flatMap(({ counters }) => [...counters.values()])) {
      if (above.floor !== counter) continue;
      program.when(`${above.cells[0]} < ${cell}`, () => writeCell(above, above.cells[0], cell, scope));
    }
    program.withScratch(cell.min, cell.max, (after) => {
      program.set(after, cell);
      fireSpaces(counter, before, after, scope);
    });
  });
}

export function fireSpaces(counter: Counter, before: Value, after: Value, caller: Scope): void {
  const { program } = caller;
  counter.spaces.forEach(({ space, value, used }, index) => {
    const scope = counter.scope.at('spaces', index).entered(space, caller);
    if (scope === null) return;
    const reached = {
      rising: `${before} < ${value} && ${after} >= ${value}`,
      falling: `${before} > ${value} && ${after} <= ${value}`,
      landing: `${before} !== ${value} && ${after} === ${value}`,
    }[space.by ?? (counter.kind === 'piece' ? 'landing' : 'rising')];
    program.when(all(reached, not(used ?? 0), conditionCode(space.when, scope.at('when'))), () => {
      if (used !== undefined) program.set(used, 1);
      emitSteps(space.do, scope.at('do'));
    });
  });
}

/** Compiles `body` for the cell at a place that may be known only in play. A place outside the row does nothing. */
export function forCell(counter: Counter, place: Code, scope: Scope, body: (cell: Variable) => void): void {
  const { program } = scope;
  const fixed = counter.cells[Number(place) - 1];
  if (fixed !== undefined) {
    body(fixed);
    return;
  }
  program.withScratch(-MAX_NUMBER, MAX_NUMBER, (chosen) => {
    program.set(chosen, place);
    for (const [index, cell] of counter.cells.entries()) program.when(`${chosen} === ${index + 1}`, () => body(cell));
  });
}

function change(target: string, formula: Formula, adding: boolean, scope: Scope): void {
  const { program, table, bound } = scope;
  const amount = formulaCode(formula, scope);
  const next = (now: Variable): Code => (adding ? `(${now} + ${amount})` : amount);
  const term = termOf(target, scope);
  const { name, args } = term.kind === 'name' ? term : scope.fail(`"${target}" is not the name of a track.`);
  const local = args === undefined ? bound.locals.get(name) : undefined;
  const counter = findCounter(name, scope);
  if (target === 'energy') gainEnergy(`(${next(table.energy)} - ${table.energy})`, scope);
  else if (local instanceof Variable) program.set(local, next(local));
  else if (counter?.kind === 'piece') scope.fail(`"${name}" is a piece. Use "move", "spawn" or "remove".`);
  else if (counter !== undefined) {
    forCell(counter, cellPlace(counter, args, scope), scope, (cell) => writeCell(counter, cell, next(cell), scope));
  } else if (/(^|\.)health$/.test(name)) scope.fail('health changes through "hurt" and "heal".');
  else scope.unknown('track', name, [...counterNames(scope), 'energy', ...bound.locals.keys()]);
}

export function emitAdd(step: Step, scope: Scope): void {
  for (const [target, by] of Object.entries(step.add ?? {})) change(target, by, true, scope.at('add', target));
}

export function emitSet(step: Step, scope: Scope): void {
  for (const [target, to] of Object.entries(step.set ?? {})) change(target, to, false, scope.at('set', target));
}
