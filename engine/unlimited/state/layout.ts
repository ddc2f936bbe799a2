import { GENERATOR_WORDS } from '../../core/random.js';
import { Attack, Game, Hit, Lasting, Slot, Zone } from './fields.js';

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

interface ViewType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

/** An upper bound on the bytes that one entry of any table takes. */
const WIDEST_ENTRY = 40;
const FIXED_BYTES = 1024;

/** Hands out consecutive stretches of one buffer. */
class Allocator {
  readonly buffer: ArrayBuffer;
  readonly firstCard: number;
  /** One more than the highest card id. */
  readonly ids: number;
  protected bytes: number = 0;

  constructor(readonly capacity: Capacity) {
    const entries = Object.values(capacity).reduce((sum: number, count: number) => sum + count, 0);
    this.buffer = new ArrayBuffer(FIXED_BYTES + entries * WIDEST_ENTRY);
    this.firstCard = capacity.objects + 1;
    this.ids = this.firstCard + capacity.cards;
  }

  protected field<View>(type: ViewType<View>, length: number, first: number = 0): View {
    const width = type.BYTES_PER_ELEMENT;
    const start = Math.ceil(this.bytes / width) * width;
    this.bytes = start + (length - first) * width;
    return new type(this.buffer, start - first * width, length);
  }

  protected perPlayer<View>(type: ViewType<View>, each: number = 1): View {
    return this.field(type, this.capacity.players * each);
  }

  protected perObject<View>(type: ViewType<View>): View {
    return this.field(type, this.firstCard);
  }

  /** Indexed by card id. The entries below the first card overlap earlier fields, and are never used. */
  protected perCard<View>(type: ViewType<View>): View {
    return this.field(type, this.ids, this.firstCard);
  }

  protected perId<View>(type: ViewType<View>): View {
    return this.field(type, this.ids);
  }
}

/**
 * Every field of a position, as a named view of one buffer.
 *
 * A card has one id for the whole game. Each stay in play is an object with an id of its own, so that an effect on one
 * stay never reaches the next. Token upgrades of one kind on one unit are a single object with several `copies`.
 */
export class Layout extends Allocator {
  /** A hash that names the position. See `workspace.ts`. */
  readonly stamp: Int32Array = this.field(Int32Array, 2);
  /** One generator for each player's deck, then one for everything else. */
  readonly generators: Int32Array = this.field(Int32Array, (this.capacity.players + 1) * GENERATOR_WORDS);
  readonly game: Int16Array = this.field(Int16Array, Game.Length);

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
  readonly tallies: Uint8Array = this.perPlayer(Uint8Array, this.capacity.tallies);

  readonly frames: Int16Array = this.field(Int16Array, this.capacity.frames * Slot.FrameLength);
  readonly triggers: Int16Array = this.field(Int16Array, this.capacity.triggers * Slot.TriggerLength);
  readonly lasting: Int16Array = this.field(Int16Array, this.capacity.lasting * Lasting.Length);
  readonly attacks: Int16Array = this.field(Int16Array, this.capacity.attacks * Attack.Length);
  readonly hits: Int16Array = this.field(Int16Array, this.capacity.hits * Hit.Length);
  /** A variable is all the entries of its frame that have its tag. */
  readonly variableValue: Int16Array = this.field(Int16Array, this.capacity.variables);
  readonly variableTag: Uint8Array = this.field(Uint8Array, this.capacity.variables);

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

  /** All of the above, as the struct that callers hold. */
  readonly words: Int32Array = new Int32Array(this.buffer, 0, Math.ceil(this.bytes / 4));
}
