import { GAME_OVER, type Struct } from '../core/rules.js';
import { SEATS } from './cards.js';
import { type Counter, DieState, type Holder, WON } from './compiler/table.js';
import type { TwinStars } from './game.js';
import { Header } from './machine/program.js';

/** A track's value, a row's values, or the spaces of a kind of piece, with null for one that is out of play. */
export type TrackValues = Record<string, number | number[] | (string | null)[]>;

export interface CharacterView {
  readonly name: string;
  readonly health: number;
  /** Null while the die is in hand or belongs to nobody. */
  readonly die: number | null;
  readonly placed: boolean;
  /** The character's own tracks, and those of their role. */
  readonly tracks: TrackValues;
}

/** The whole position: nothing in Twin Stars is hidden. */
export interface TwinStarsView {
  readonly scenario: string;
  readonly energy: number;
  readonly tracks: TrackValues;
  readonly primary: CharacterView;
  readonly secondary: CharacterView;
  /** Two character dice that were thrown together and are still to be shared out. */
  readonly rolled: number[];
  /** The dice or coin of a skill check or side roll that is not yet settled. Heads is 1. */
  readonly thrown: number[];
  readonly winners?: number[];
  readonly ending?: string;
}

export function viewOf(rules: TwinStars, state: Struct): TwinStarsView {
  const { table, lineUp } = rules;
  const spaces = table.cards.scenario.board?.spaces ?? [];
  const valuesOf = ({ kind, cells }: Counter): TrackValues[string] => {
    const values = cells.map(({ at }) => state[at]);
    if (kind === 'piece') return values.map((space) => spaces[space - 1] ?? null);
    return kind === 'row' ? values : values[0];
  };
  const tracksOf = (...holders: Holder[]): TrackValues =>
    Object.fromEntries(holders.flatMap(({ counters }) => [...counters].map(([name, at]) => [name, valuesOf(at)])));
  const loose = state[table.loose.at] === 1;
  const [primary, secondary] = SEATS.map((seat): CharacterView => {
    const { card, health, die, dieState } = table.team[seat];
    return {
      name: card.name,
      health: state[health.at],
      die: loose ? null : state[die.at] || null,
      placed: state[dieState.at] === DieState.Placed,
      tracks: tracksOf(table.characters[seat], table.roles[seat]),
    };
  });
  const waiting = table.program.instructions[lineUp.machine.stops[state[Header.Stop]].instruction];
  const ending = rules.actor(state) === GAME_OVER ? rules.ending(state) : undefined;
  return {
    scenario: table.cards.scenario.name,
    energy: state[table.energy.at],
    tracks: tracksOf(table.scenario),
    primary,
    secondary,
    rolled: loose ? table.team.map(({ die }) => state[die.at]).filter((face) => face > 0) : [],
    thrown: waiting?.op === 'choose' ? waiting.shown.map(({ at }) => state[at]) : [],
    ...(ending === undefined ? {} : { winners: ending === WON ? [1] : [], ending: table.endings[ending] }),
  };
}
