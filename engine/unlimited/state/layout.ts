import { GENERATOR_WORDS } from '../../core/random.js';
import { Attack, Game, Hit, Lasting, Seat, Slot, Zone } from './fields.js';
import { buffer, take, takeApart } from './memory.js';

/** How many entries each table holds. They are fixed when the game is configured. */
export interface Capacity {
  readonly players: number;
  readonly cards: number;
  /** Bases, leaders, units, upgrades, and those that left play during the current action. */
  readonly objects: number;
  readonly frames: number;
  readonly triggers: number;
  readonly variables: number;
  readonly lasting: number;
  readonly hits: number;
  readonly attacks: number;
  /** Things that cards count over a phase or round. */
  readonly tallies: number;
}

/** Object ids are below this, and fit in a byte. Card ids count on from it. */
export const FIRST_CARD = 256;

/** The largest that each table can be. */
export const LIMITS: Capacity = {
  players: Seat.Limit,
  cards: 1000,
  objects: FIRST_CARD - 2,
  frames: 48,
  triggers: 144,
  variables: 480,
  lasting: 192,
  hits: 96,
  attacks: 8,
  tallies: 128,
};

/** A run of the layout's bytes that a position's struct holds. */
export interface Stretch {
  readonly byteOffset: number;
  /** Bytes for each entry of the table; without a table, the whole length. */
  readonly bytes: number;
  readonly table: keyof Capacity | null;
}

interface ViewType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

const IDS = FIRST_CARD + LIMITS.cards;

/** Hands out runs of the workspace's memory, and notes what they hold. */
class Allocator {
  readonly stretches: Stretch[] = [];
  /** What follows from a position, and is kept with it in a snapshot. */
  readonly derivedStretches: Stretch[] = [];

  private allocate<View>(type: ViewType<View>, length: number): [View, number] {
    const start = takeApart(length * type.BYTES_PER_ELEMENT);
    return [new type(buffer, start, length), start];
  }

  /** The fixed fields come first, and are one stretch. */
  protected fixed<View>(type: ViewType<View>, length: number): View {
    const view = new type(buffer, take(length * type.BYTES_PER_ELEMENT), length);
    this.stretches[0] = { byteOffset: 0, bytes: take(0), table: null };
    return view;
  }

  protected perPlayer<View>(type: ViewType<View>, each: number = 1): View {
    return this.fixed(type, LIMITS.players * each);
  }

  protected table<View>(type: ViewType<View>, table: keyof Capacity, each: number = 1): View {
    const [view, byteOffset] = this.allocate(type, (LIMITS[table] + 1) * each);
    this.stretches.push({ byteOffset, bytes: each * type.BYTES_PER_ELEMENT, table });
    return view;
  }

  protected perObject<View>(type: ViewType<View>): View {
    return this.table(type, 'objects');
  }

  protected perCard<View>(type: ViewType<View>): View {
    const [view, start] = this.allocate(type, IDS);
    const bytes = type.BYTES_PER_ELEMENT;
    this.stretches.push({ byteOffset: start + FIRST_CARD * bytes, bytes, table: 'cards' });
    return view;
  }

  protected perId<View>(type: ViewType<View>): View {
    const [view, start] = this.allocate(type, IDS);
    const bytes = type.BYTES_PER_ELEMENT;
    // In this order, since a copy of the objects' entries may overrun into the cards'.
    this.stretches.push({ byteOffset: start, bytes, table: 'objects' });
    this.stretches.push({ byteOffset: start + FIRST_CARD * bytes, bytes, table: 'cards' });
    return view;
  }

  /** A snapshot keeps only the objects' entries. */
  protected derivedPerId<View>(type: ViewType<View>, each: number = 1): View {
    return this.derivedPerObject(type, each, IDS);
  }

  protected derivedPerObject<View>(type: ViewType<View>, each: number = 1, ids: number = FIRST_CARD): View {
    const [view, byteOffset] = this.allocate(type, ids * each);
    this.derivedStretches.push({ byteOffset, bytes: each * type.BYTES_PER_ELEMENT, table: 'objects' });
    return view;
  }

  protected derivedPerPlayer<View>(type: ViewType<View>, each: number = 1): View {
    const [view, byteOffset] = this.allocate(type, LIMITS.players * each);
    this.derivedStretches.push({ byteOffset, bytes: LIMITS.players * each * type.BYTES_PER_ELEMENT, table: null });
    return view;
  }
}

/**
 * Every field of a position, as a named view of one buffer. Each has room for the largest game; `packing.ts` copies
 * the part in use to and from a struct.
 *
 * A card has one id for the whole game. Each stay in play is an object with an id of its own, so that an effect on one
 * stay never reaches the next. Token upgrades of one kind on one unit are a single object with several `copies`.
 */
export class Layout extends Allocator {
  /** A hash that names the position. See `workspace.ts`. */
  readonly stamp: Int32Array = this.fixed(Int32Array, 2);
  /** One generator for each player's deck, then one for everything else. */
  readonly generators: Int32Array = this.fixed(Int32Array, (LIMITS.players + 1) * GENERATOR_WORDS);
  readonly game: Int16Array = this.fixed(Int16Array, Game.Length);

  /** The first card of each of a player's piles. */
  readonly pileHead: Uint16Array = this.perPlayer(Uint16Array, Zone.Piles);
  readonly pileSize: Uint16Array = this.perPlayer(Uint16Array, Zone.Piles);
  /** Which resources are ready does not matter, only how many (CR 1.7.4). */
  readonly readyResources: Uint8Array = this.perPlayer(Uint8Array);
  readonly credits: Uint8Array = this.perPlayer(Uint8Array);
  readonly force: Uint8Array = this.perPlayer(Uint8Array);
  /** The `Counter` taken this round, or 0. */
  readonly counterTaken: Uint8Array = this.perPlayer(Uint8Array);
  readonly actionsTaken: Uint8Array = this.perPlayer(Uint8Array);
  /** The players whose bases each player attacked in their latest action of this phase. */
  readonly basesLastAttacked: Uint8Array = this.perPlayer(Uint8Array);
  /** A bit for each of the player's leaders whose Epic Action is spent (CR 7.2.4). */
  readonly epicSpent: Uint8Array = this.perPlayer(Uint8Array);
  readonly tallies: Uint8Array = this.table(Uint8Array, 'tallies', LIMITS.players);

  readonly frames: Int16Array = this.table(Int16Array, 'frames', Slot.FrameLength);
  readonly triggers: Int16Array = this.table(Int16Array, 'triggers', Slot.TriggerLength);
  readonly lasting: Int16Array = this.table(Int16Array, 'lasting', Lasting.Length);
  readonly attacks: Int16Array = this.table(Int16Array, 'attacks', Attack.Length);
  readonly hits: Int16Array = this.table(Int16Array, 'hits', Hit.Length);
  /** A variable is all the entries of its frame that have its tag. */
  readonly variableValue: Int16Array = this.table(Int16Array, 'variables');
  readonly variableTag: Uint8Array = this.table(Uint8Array, 'variables');

  readonly faceIndex: Uint16Array = this.perObject(Uint16Array);
  /** None for a token. */
  readonly card: Uint16Array = this.perObject(Uint16Array);
  readonly status: Uint16Array = this.perObject(Uint16Array);
  readonly marks: Uint16Array = this.perObject(Uint16Array);
  readonly damage: Uint8Array = this.perObject(Uint8Array);
  readonly copies: Uint8Array = this.perObject(Uint8Array);
  /** In play, the change for this phase. Once gone, the last known figure. */
  readonly storedPower: Int8Array = this.perObject(Int8Array);
  readonly storedHp: Int8Array = this.perObject(Int8Array);
  /** The player responsible for a coming defeat (CR 1.18), and the object that dealt the damage. */
  readonly blame: Int8Array = this.perObject(Int8Array);
  readonly killer: Uint8Array = this.perObject(Uint8Array);
  /** A token's owner. For a card, the player who put it into play. */
  readonly tokenOwner: Uint8Array = this.perObject(Uint8Array);

  readonly zone: Uint8Array = this.perId(Uint8Array);
  /** For a card out of play, whose pile it is in. */
  readonly controller: Uint8Array = this.perId(Uint8Array);
  /** An upgrade's unit, a captive's guard, or the object of a card in play. */
  readonly host: Uint8Array = this.perId(Uint8Array);

  readonly next: Uint16Array = this.perCard(Uint16Array);
  /** Who knows the card. See `knowledge.ts`. */
  readonly seen: Uint8Array = this.perCard(Uint8Array);
  readonly cardMarks: Uint8Array = this.perCard(Uint8Array);

  /** All of the above. */
  readonly words: Int32Array = new Int32Array(buffer, 0, take(0) / Int32Array.BYTES_PER_ELEMENT);
}
