/** One match's cards, compiled and numbered, with a workspace of the right size. */
import { InputError } from '../core/errors.js';
import type { CardDefinition, Decklist } from './definitions.js';
import { compileCards } from './language/card-compiler.js';
import type { Face, Format } from './model.js';
import { type Capacity, Layout } from './state/layout.js';
import { MAX_CARDS } from './state/piles.js';
import { Workspace } from './state/workspace.js';

/** Card ids. */
export interface SeatCards {
  readonly base: number;
  readonly leaders: readonly number[];
  readonly deck: Uint16Array;
}

export interface Seating {
  readonly workspace: Workspace;
  readonly seats: readonly SeatCards[];
}

/** A two-player position has as many objects as fit in this. */
const TWO_PLAYER_BYTES = 4096;
/** Object ids are stored in a byte. */
const MAX_OBJECTS = 254;
const LEAST_OBJECTS_PER_PLAYER = 24;
const OBJECTS_PER_PLAYER = 36;

/** `room` multiplies the tables that can fill up. */
function capacityFor(players: number, cards: number, tallies: number, room: number): Capacity {
  const tables = {
    players,
    cards,
    tallies,
    frames: (12 + players) * room,
    triggers: 12 * players * room,
    variables: 40 * players * room,
    lasting: 16 * players * room,
    hits: 8 * players * room,
    attacks: 5,
  };
  let objects = Math.min(MAX_OBJECTS, OBJECTS_PER_PLAYER * players * room);
  const tooLarge = (): boolean => new Layout({ ...tables, objects }).words.byteLength > TWO_PLAYER_BYTES;
  while (players === 2 && room === 1 && objects > LEAST_OBJECTS_PER_PLAYER * players && tooLarge()) objects -= 2;
  return { ...tables, objects };
}

export function createSeating(
  definitions: readonly CardDefinition[],
  decks: readonly Decklist[],
  format: Format,
  room: number,
): Seating {
  const catalog = compileCards(definitions);
  const count = decks.reduce((sum, deck) => sum + deck.leaders.length + 1 + deck.cards.length, 0);
  if (count > MAX_CARDS)
    throw new InputError(`The decks have ${count} cards, and a game can have at most ${MAX_CARDS}.`);
  const workspace = new Workspace(capacityFor(decks.length, count, catalog.tallies.length, room), catalog, format);
  const faces = new Map(catalog.faces.map((face): [string, Face] => [face.definition.id, face]));
  for (let object = 0; object < workspace.firstCard; object++) workspace.face.push(catalog.faces[0]);
  const seats = decks.map((deck, player): SeatCards => {
    const number = (id: string): number => {
      const face = faces.get(id);
      if (face === undefined) throw new InputError(`The deck "${deck.name}" has the card ${id}, which is not defined.`);
      workspace.owner[workspace.face.length] = player;
      return workspace.face.push(face) - 1;
    };
    return { leaders: deck.leaders.map(number), base: number(deck.base), deck: Uint16Array.from(deck.cards, number) };
  });
  return { workspace, seats };
}
