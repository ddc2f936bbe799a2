// Position files: a line-up, where things stand, and moves and rolls to play from there.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { seedGenerator } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Observer, type Struct } from '../../engine/core/rules.js';
import { parseSpec, readOptions } from '../../engine/core/spec.js';
import { MAX_ENERGY, SEAT_NAMES, SEATS } from '../../engine/twin-stars/cards.js';
import { type Counter, DieState, type Holder } from '../../engine/twin-stars/compiler/table.js';
import { createTwinStars, type TwinStars } from '../../engine/twin-stars/game.js';
import { Header } from '../../engine/twin-stars/machine/program.js';
import { TWIN_STARS_OPTIONS } from '../../engine/twin-stars/options.js';
import { type DataFile, readDataFile } from '../data-file.js';
import { POSITION_FORMAT } from '../format-version.js';
import type { PlayedPosition } from '../game-content.js';
import { checkShape, mistakeAt } from '../shape.js';
import { checkedCards, INVENTED_NOTICE, isInvented, loadCharacter, loadScenario } from './card-files.js';

const MAX_MOVES = 10_000;

const cell = z.union([z.int(), z.string(), z.null()]);
const tracks = z.record(z.string(), z.union([z.int(), z.string(), z.array(cell)]));
const member = z
  .strictObject({
    card: z.string(),
    health: z.int().min(1),
    die: z.int().min(1).max(6).nullable(),
    placed: z.boolean(),
    tracks,
  })
  .partial();

const positionSchema = z
  .strictObject({
    format: z.literal(POSITION_FORMAT),
    game: z.string(),
    scenario: z.string(),
    primary: z.union([z.string(), member]),
    secondary: z.union([z.string(), member]),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    energy: z.int().min(0).max(MAX_ENERGY),
    tracks,
    seed: z.union([z.string(), z.number()]),
    moves: z.array(z.string()).max(MAX_MOVES),
  })
  .partial();

type Position = z.infer<typeof positionSchema>;
type Place = readonly PropertyKey[];
type Fail = (place: Place, problem: string) => never;

function memberOf(position: Position, seat: (typeof SEAT_NAMES)[number]): z.infer<typeof member> {
  const given = position[seat];
  return typeof given === 'string' ? { card: given } : (given ?? {});
}

/** The moves, or the rolls, that can come next, by their text. */
export function openMoves(rules: TwinStars, state: Struct): Map<string, number> {
  const moves = new Int32Array(rules.maxMoves);
  const actor = rules.actor(state);
  if (actor === GAME_OVER) return new Map();
  const odds = new Float64Array(rules.maxMoves);
  const count = actor === CHANCE ? rules.chanceOutcomes(state, moves, odds) : rules.legalMoves(state, moves);
  return new Map(Array.from(moves.subarray(0, count), (move) => [rules.moveText(state, move), move]));
}

function setTracks(rules: TwinStars, state: Struct, holders: Holder[], given: Position['tracks'], fail: Fail): void {
  const counters = new Map(holders.flatMap((holder) => [...holder.counters]));
  const spaces = rules.table.cards.scenario.board?.spaces ?? [];
  for (const [name, listed] of Object.entries(given ?? {})) {
    const counter: Counter =
      counters.get(name) ?? fail([name], `there is no track "${name}".${didYouMean(name, counters.keys())}`);
    const { kind, cells, values } = counter;
    const contents = [listed].flat();
    if (contents.length > cells.length || (kind !== 'piece' && contents.length < cells.length)) {
      fail([name], `it has ${contents.length} values, and "${name}" holds ${cells.length}.`);
    }
    cells.forEach(({ at, min, max }, index) => {
      const value = contents[index] ?? null;
      if (kind === 'piece') {
        state[at] = spaces.indexOf(String(value)) + 1;
        if (value !== null && state[at] === 0)
          fail([name], `there is no space "${value}".${didYouMean(`${value}`, spaces)}`);
      } else if (typeof value === 'number' && (values?.includes(value) ?? (value >= min && value <= max)))
        state[at] = value;
      else fail([name], `it is ${value}, but "${name}" has ${values?.join(', ') ?? `${min} to ${max}`}.`);
    });
  }
  for (const { name, cells, floor } of counters.values()) {
    if (floor !== undefined && state[cells[0].at] < state[floor.cells[0].at]) {
      fail([name], `"${name}" cannot be below its floor, "${floor.name}".`);
    }
  }
}

/** The scenario's set-up steps are skipped for a position that says where tracks or dice stand. */
function arrange(rules: TwinStars, position: Position, fail: Fail, observer: Observer): Struct {
  const { table, lineUp } = rules;
  const state = lineUp.blank.slice();
  seedGenerator(state, Header.Dice, String(position.seed ?? 1));
  state[table.energy.at] = rules.energy;
  setTracks(rules, state, [table.scenario], position.tracks, (place, problem) => fail(['tracks', ...place], problem));
  let underway = position.tracks !== undefined;
  for (const seat of SEATS) {
    const name = SEAT_NAMES[seat];
    const given = memberOf(position, name);
    const { health, die, dieState, card } = table.team[seat];
    if ((given.health ?? 0) > health.max) fail([name, 'health'], `${card.name} can have at most ${health.max}.`);
    if (given.placed && !given.die) fail([name, 'placed'], 'a placed die needs a face. Give "die".');
    state[health.at] = given.health ?? health.start;
    state[die.at] = given.die ?? 0;
    if (given.die) state[dieState.at] = given.placed === false ? DieState.Rolled : DieState.Placed;
    const holders = [table.characters[seat], table.roles[seat]];
    setTracks(rules, state, holders, given.tracks, (place, problem) => fail([name, 'tracks', ...place], problem));
    underway ||= Boolean(given.die) || given.tracks !== undefined;
  }
  rules.playFrom(underway ? 'resume' : 'start', state, observer);
  return state;
}

/** Plays one move or roll, given as text. Two dice may be written in either order. */
export function playText(rules: TwinStars, state: Struct, text: string, observer?: Observer): void {
  const tidy = text.trim().replace(/\s+/g, ' ');
  const open = openMoves(rules, state);
  const move = open.get(tidy) ?? open.get(tidy.replace(/^roll (\d) (\d)$/, 'roll $2 $1'));
  if (open.size === 0) throw new InputError(`the game is over before "${tidy}".`);
  if (move === undefined) {
    const legal = [...open.keys()];
    throw new InputError(`"${tidy}" is not legal here.${didYouMean(tidy, legal)} Legal: ${legal.join('; ')}.`);
  }
  rules.step(state, move, observer);
}

export function playTwinStarsPosition(value: unknown, path: string): PlayedPosition {
  const onDisk = statSync(path, { throwIfNoEntry: false })?.isFile();
  const file: DataFile = { value, placeOf: (place) => (onDisk ? readDataFile(path).placeOf(place) : path) };
  const fail: Fail = (place, problem) => {
    throw mistakeAt(file, place, problem);
  };
  const at = <Result>(place: Place, read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return fail(place, error.message);
    }
  };
  const position = checkShape(positionSchema, file);
  const { scenario, energy } = position;
  const named = {
    scenario,
    energy,
    primary: memberOf(position, 'primary').card,
    secondary: memberOf(position, 'secondary').card,
  };
  const options = at(['options'], () =>
    readOptions('Twin Stars', TWIN_STARS_OPTIONS, {
      ...parseSpec(position.game ?? 'twin-stars').options,
      ...position.options,
      ...Object.fromEntries(
        Object.entries(named).flatMap(([key, given]) => (given === undefined ? [] : [[key, given]])),
      ),
    }),
  );
  const files = {
    scenario: at(['scenario'], () => loadScenario(String(options.scenario), dirname(path))),
    primary: at(['primary'], () => loadCharacter(String(options.primary), dirname(path))),
    secondary: at(['secondary'], () => loadCharacter(String(options.secondary), dirname(path))),
  };
  const setup = { game: 'twin-stars', options, decks: [], content: at([], () => checkedCards(files, options)) };
  const rules = createTwinStars(setup);
  const narration = isInvented(setup.content) ? [INVENTED_NOTICE] : [];
  const observer: Observer = ({ text }) => narration.push(text);
  const state = arrange(rules, position, fail, observer);
  for (const [index, text] of (position.moves ?? []).entries())
    at(['moves', index], () => playText(rules, state, text, observer));
  const result = { game: setup.game, ...rules.view(state), next: [...openMoves(rules, state).keys()] };
  return { setup, state, narration, result };
}
