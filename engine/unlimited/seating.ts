/** Compiles and numbers one match's cards, and sizes its positions. */
import { LRUCache } from 'lru-cache';
import { InputError } from '../core/errors.js';
import { memoize } from '../core/memoize.js';
import type { CardDefinition, Decklist } from './definitions.js';
import { compileCards } from './language/card-compiler.js';
import { AbilityKind, type Catalog, type Face, type Format } from './model.js';
import { type Capacity, FIRST_CARD, LIMITS } from './state/layout.js';
import { packingFor, structSize } from './state/packing.js';
import { type SeatCards, type Seating, workspace } from './state/workspace.js';

const s = workspace;

/** A two-player position has as many objects as fit in this. */
const TWO_PLAYER_BYTES = 4096;
const LEAST_OBJECTS_PER_PLAYER = 24;
const OBJECTS_PER_PLAYER = 36;

/** `room` multiplies the tables that can fill up. */
function capacityFor(players: number, cards: number, catalog: Catalog, room: number): Capacity {
  const tallies = catalog.tallies.length;
  // Written out in one place, since V8 gives each copy made by spreading a shape of its own, which slows every read.
  const withObjects = (objects: number): Capacity => ({
    players,
    cards,
    tallies,
    objects,
    frames: (12 + players) * room,
    triggers: 12 * players * room,
    variables: 40 * players * room,
    lasting: Math.max(40, 16 * players) * room,
    hits: 8 * players * room,
    attacks: 5,
  });
  let objects = Math.min(LIMITS.objects, OBJECTS_PER_PLAYER * players * room);
  // A portable position must fit whatever the tallies of another catalog take.
  if (catalog.isPortable) return withObjects(objects);
  const tooLarge = (): boolean => structSize(s, withObjects(objects)) * 4 > TWO_PLAYER_BYTES;
  while (players === 2 && room === 1 && objects > LEAST_OBJECTS_PER_PLAYER * players && tooLarge()) objects -= 2;
  return withObjects(objects);
}

let lastSerial: number = 0;
/** A definition is never changed in place: a patch makes a new one. So a number can stand for it. */
const serialOf: (definition: CardDefinition) => number = memoize(() => ++lastSerial);
/** Each lasts as long as some seating uses it. */
const catalogs: LRUCache<string, WeakRef<Catalog>> = new LRUCache({ max: 1024 });

/** A table's seatings differ only in order, so they share a catalog, which saves memory and keeps the processor's cache warm. */
export function catalogOf(definitions: readonly CardDefinition[], isPortable: boolean): Catalog {
  const key = `${isPortable} ${definitions.map(serialOf)}`;
  const catalog = catalogs.get(key)?.deref() ?? compileCards(definitions, isPortable);
  catalogs.set(key, new WeakRef(catalog));
  return catalog;
}

/** The length of a struct with room for the most tallies that a catalog can have. */
export function largestSize({ capacity }: Seating): number {
  return structSize(s, { ...capacity, tallies: LIMITS.tallies });
}

export function createSeating(catalog: Catalog, decks: readonly Decklist[], format: Format, room: number): Seating {
  const count = decks.reduce((sum, deck) => sum + deck.leaders.length + 1 + deck.cards.length, 0);
  if (count > LIMITS.cards)
    throw new InputError(`The decks have ${count} cards, and a game can have at most ${LIMITS.cards}.`);
  if (catalog.tallies.length > LIMITS.tallies) {
    throw new InputError(
      `The cards count ${catalog.tallies.length} different things, and the limit is ${LIMITS.tallies}.`,
    );
  }
  const capacity = capacityFor(decks.length, count, catalog, room);
  const byId = new Map(catalog.faces.map((face): [string, Face] => [face.definition.id, face]));
  const faces: Face[] = [];
  const owners = new Uint8Array(count);
  const seats = decks.map((deck, player): SeatCards => {
    const number = (id: string): number => {
      const face = byId.get(id);
      if (face === undefined) throw new InputError(`The deck "${deck.name}" has the card ${id}, which is not defined.`);
      owners[faces.length] = player;
      return FIRST_CARD + faces.push(face) - 1;
    };
    return { leaders: deck.leaders.map(number), base: number(deck.base), deck: Uint16Array.from(deck.cards, number) };
  });
  const packing = packingFor(s, capacity);
  const activeOutOfPlay = faces.flatMap(({ outOfPlay }, at) =>
    outOfPlay.some(({ kind }) => kind === AbilityKind.Constant) ? [FIRST_CARD + at] : [],
  );
  return {
    catalog,
    format,
    room,
    capacity,
    packing,
    seats,
    faces,
    owners,
    activeOutOfPlay,
    asksAlways: false,
    coverage: null,
  };
}
