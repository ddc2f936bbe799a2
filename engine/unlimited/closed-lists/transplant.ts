/**
 * Moves a position from the true table to one whose closed lists are guesses. Both must have portable catalogs.
 *
 * Cards, faces, abilities, programs, names and tallies are all numbered by the lists, and so each is numbered afresh.
 * Whatever belongs only to cards that the viewer has not seen is left behind.
 */
import type { Struct } from '../../core/rules.js';
import { type Catalog, type Face, Portable } from '../model.js';
import { reopen } from '../rules/machine.js';
import { Id, Zone } from '../state/fields.js';
import { knows, knowsRoughly } from '../state/knowledge.js';
import { firstIn } from '../state/piles.js';
import { copyIn, enter, type Seating, storeAfresh, workspace } from '../state/workspace.js';
import { type Renumbering, renumber } from './renumbering.js';

const s = workspace;

/** What a viewer can tell of the cards from one position. */
export interface Evidence {
  /** By seat, the cards of its deck, in an order that depends only on where they are. */
  readonly cards: readonly (readonly number[])[];
  /** The cards whose faces the viewer knows: those that they have seen, and all of an open list. */
  readonly known: ReadonlySet<number>;
  /** The faces of those cards, and any other that the position speaks of, such as that of an effect's lost source. */
  readonly faces: ReadonlySet<Face>;
}

/** The face for which a program or an ability was compiled, unless the rules own it, and its place among that face's. */
function placeOf(catalog: Catalog, list: 'programs' | 'allAbilities', id: number): [Face, number] | undefined {
  const face = catalog.faces.findLast((one) => one[list].length > 0 && one[list][0].id <= id);
  return face && [face, id - face[list][0].id];
}

export function gatherEvidence(
  seating: Seating,
  state: Struct,
  viewer: number,
  openSeats: readonly number[],
): Evidence {
  copyIn(seating, state);
  const { catalog } = seating;
  const [order, faces] = [new Set<number>(), new Set<Face>()];
  const noting =
    (list: 'programs' | 'allAbilities') =>
    (id: number): number => {
      const place = placeOf(catalog, list, id);
      if (place !== undefined) faces.add(place[0]);
      return id;
    };
  renumber({
    value(value: number): number {
      if (value >= s.firstCard && value < s.ids) order.add(value);
      return value;
    },
    face(index: number): number {
      faces.add(catalog.faces[index]);
      return index;
    },
    ability: noting('allAbilities'),
    program: noting('programs'),
  });
  reopen();
  for (let player = 0; player < s.players; player++) {
    for (let zone = Zone.Deck; zone <= Zone.Captive; zone++) {
      for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) order.add(card);
    }
  }
  for (let card = s.firstCard; card < s.ids; card++) order.add(card);
  const isKnown = (card: number): boolean =>
    openSeats.includes(s.owner[card]) || knows(viewer, card) || knowsRoughly(viewer, card);
  const ordered = [...order];
  const known = new Set(ordered.filter(isKnown));
  for (const card of known) faces.add(s.face[card]);
  // A seat's cards are numbered with its leaders and base first.
  return {
    cards: seating.seats.map(({ base }, player) => ordered.filter((card) => s.owner[card] === player && card > base)),
    known,
    faces,
  };
}

/** A card of an open list keeps its id. A seen one takes the first that has its face, and the unseen ones the rest. */
function newCardIds(from: Seating, to: Seating, { cards, known }: Evidence, openSeats: readonly number[]): number[] {
  const ids = Array.from({ length: s.firstCard + from.faces.length }, (_, id) => id);
  const idOf = ({ faces }: Seating, card: number): string => faces[card - s.firstCard].definition.id;
  for (const [player, { deck }] of to.seats.entries()) {
    if (openSeats.includes(player)) continue;
    const free = [...deck];
    for (const card of cards[player].filter((one) => known.has(one))) {
      [ids[card]] = free.splice(
        free.findIndex((other) => idOf(to, other) === idOf(from, card)),
        1,
      );
    }
    for (const [at, card] of cards[player].filter((one) => !known.has(one)).entries()) ids[card] = free[at];
  }
  return ids;
}

function renumberingFor(catalog: Catalog, twins: ReadonlyMap<Face, Face>, cardIds: readonly number[]): Renumbering {
  const namesAndTitles = new Map<number, number>();
  for (const [face, twin] of twins) {
    namesAndTitles.set(face.titleId, twin.titleId).set(face.nameId, twin.nameId);
    for (const side of ['deployedAs', 'flippedAs'] as const) {
      namesAndTitles.set((face[side] ?? face).nameId, (twin[side] ?? twin).nameId);
    }
  }
  const twinOf = (face: Face): Face => twins.get(face) as Face;
  const moved =
    (list: 'programs' | 'allAbilities') =>
    (id: number): number => {
      const place = placeOf(catalog, list, id);
      return place === undefined ? id : twinOf(place[0])[list][place[1]].id;
    };
  return {
    value: (value) =>
      value < Portable.NoName ? (cardIds[value] ?? value) : (namesAndTitles.get(value) ?? Portable.NoName),
    face: (index) => twinOf(catalog.faces[index]).index,
    ability: moved('allAbilities'),
    program: moved('programs'),
  };
}

function moveCards(cardIds: readonly number[]): void {
  for (const field of [s.zone, s.controller, s.host, s.next, s.seen, s.cardMarks]) {
    const old = field.slice(0, s.ids);
    for (let card = s.firstCard; card < s.ids; card++) field[cardIds[card]] = old[card];
  }
  for (let card = s.firstCard; card < s.ids; card++) s.next[card] = cardIds[s.next[card]];
  for (let pile = 0; pile < s.players * Zone.Piles; pile++) s.pileHead[pile] = cardIds[s.pileHead[pile]];
}

/** A tally that no known card reads starts from 0, since the true table keeps it only if an unseen card does. */
function moveTallies(from: number, to: number, twins: ReadonlyMap<Face, Face>): void {
  const old = s.tallies.slice();
  s.tallies.fill(0);
  for (const [face, twin] of twins) {
    for (const [at, tally] of face.tallies.entries()) {
      for (let player = 0; player < s.players; player++) {
        s.tallies[player * to + twin.tallies[at]] = old[player * from + tally];
      }
    }
  }
}

/** `to` must have every face of the evidence, the known cards in their owners' decks, and decks of the true sizes. */
export function transplant(
  from: Seating,
  state: Struct,
  evidence: Evidence,
  openSeats: readonly number[],
  to: Seating,
  into: Struct,
): void {
  const byId = new Map(to.catalog.faces.map((face) => [face.definition.id, face]));
  const twins = new Map(Array.from(evidence.faces, (face) => [face, byId.get(face.definition.id) as Face]));
  const cardIds = newCardIds(from, to, evidence, openSeats);
  copyIn(from, state);
  renumber(renumberingFor(from.catalog, twins, cardIds));
  moveCards(cardIds);
  moveTallies(from.capacity.tallies, to.capacity.tallies, twins);
  enter(to);
  reopen();
  storeAfresh(into);
}
