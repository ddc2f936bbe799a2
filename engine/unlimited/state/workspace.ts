/**
 * The one position that the rules are working on.
 *
 * A caller's struct is copied in, changed through the named fields, and copied out. Beside it the workspace keeps
 * figures that follow from it, such as current power. The copy in, and working those out again, are skipped when the
 * struct's stamp shows that it is the position already here, as it is all through a game or a rollout.
 */
import type { GameEvent, Struct } from '../../core/rules.js';
import { type Catalog, type Face, type Format, PlayerBonus } from '../model.js';
import { type Context, running, useContext } from './context.js';
import { type Capacity, FIRST_CARD, Layout, LIMITS } from './layout.js';
import { Packer, type Packing } from './packing.js';

export const MAX_OPTIONS = 1024;
export const MAX_ACTIVE = 2047;
export const MAX_ALTERED = 64;

/** In `identities` or `storedFigures`: what is known of the object no longer holds. */
export const UNREAD = -1;

/** Card ids. */
export interface SeatCards {
  readonly base: number;
  readonly leaders: readonly number[];
  readonly deck: Uint16Array;
}

/** One match's cards, compiled and numbered. */
export interface Seating {
  readonly catalog: Catalog;
  readonly format: Format;
  /** The game's option of that name. */
  readonly room: number;
  readonly capacity: Capacity;
  readonly packing: Packing;
  readonly seats: readonly SeatCards[];
  /** The face and the owner of each card, in order of id. */
  readonly faces: readonly Face[];
  readonly owners: Uint8Array;
  /** The cards that have a constant ability which works out of play. */
  readonly activeOutOfPlay: readonly number[];
  /** Stop even at a question with one answer. Position files use it. */
  asksAlways: boolean;
  /** When a soak run is counting: how often each ability has applied or resolved, by id, and then each event, by face. */
  coverage: Uint32Array | null;
}

export class Workspace extends Layout {
  readonly firstCard: number = FIRST_CARD;
  /** One more than the highest card id. */
  ids: number = FIRST_CARD;
  /** The match that is loaded, and the parts of it that the rules read most. */
  seating: Seating = null as unknown as Seating;
  catalog: Catalog = null as unknown as Catalog;
  format: Format = null as unknown as Format;
  capacity: Capacity = LIMITS;
  players: number = LIMITS.players;
  coverage: Uint32Array | null = null;
  /** The struct of this position, when it has not been copied out yet. */
  behind: Struct | null = null;

  /** By id. For cards these never change; for objects they follow from the position. */
  readonly face: Face[] = [];
  readonly owner: Uint8Array = this.derivedPerId(Uint8Array);
  readonly power: Int16Array = this.derivedPerId(Int16Array);
  readonly hp: Int16Array = this.derivedPerId(Int16Array);
  readonly keywords: Int32Array = this.derivedPerId(Int32Array);
  readonly traitsLow: Int32Array = this.derivedPerId(Int32Array);
  readonly traitsHigh: Int32Array = this.derivedPerId(Int32Array);
  readonly flags: Int32Array = this.derivedPerId(Int32Array);
  readonly raid: Int16Array = this.derivedPerId(Int16Array);
  readonly restore: Int16Array = this.derivedPerId(Int16Array);
  readonly lostKeywords: Int32Array = this.derivedPerId(Int32Array);
  /** Two words for each id: the low traits that it has lost, then the high ones. */
  readonly lostTraits: Int32Array = this.derivedPerId(Int32Array, 2);
  /** A bit for each player whose base and units it can't attack. */
  readonly sparedPlayers: Uint8Array = this.derivedPerId(Uint8Array);
  /** How many upgrades are attached, counting each token. */
  readonly upgrades: Uint8Array = this.derivedPerId(Uint8Array);
  /** The events that its own abilities answer. */
  readonly listens: Int32Array = this.derivedPerId(Int32Array);

  /** The units in play are the first `unitCount`. */
  readonly units: Uint8Array = this.derivedPerObject(Uint8Array);
  unitCount: number = 0;
  /** Bit `face.index % 32` is set if two units may have that face. */
  repeatedFaces: number = 0;
  readonly playerFlags: Int32Array = this.derivedPerPlayer(Int32Array);
  readonly playerBonus: Int32Array = this.derivedPerPlayer(Int32Array, PlayerBonus.Length);
  /** The aspect icons that each player's leaders and base provide. */
  readonly icons: Int32Array = this.derivedPerPlayer(Int32Array);

  /** The abilities that are switched on, printed, gained or lasting, are the first `activeCount`. */
  readonly active: Context[] = [];
  activeCount: number = 0;
  /** The `Role` of each. A scan of these is much quicker than one of the contexts. */
  readonly roles: Int8Array = new Int8Array(MAX_ACTIVE);
  /** The indices of those that are volatile. */
  readonly volatiles: Uint16Array = new Uint16Array(MAX_ACTIVE);
  volatileCount: number = 0;
  /** Their bits of `Presence`. */
  presence: number = 0;
  /** The events that any ability listens to on cards other than its own. */
  heard: number = 0;
  /** The figures above are out of date. */
  stale: boolean = true;
  /** A tally or healing, which can come outside a step that `changes`, has altered what a volatile ability may read. */
  stirred: boolean = false;
  /** Damage was dealt or healed, or an attack has moved on, since the volatile abilities were last looked at. */
  combatChanged: boolean = false;
  /** The first `alteredCount` are cards out of play whose figures are not the printed ones. When it is full, any may be. */
  readonly alteredCards: Uint16Array = new Uint16Array(MAX_ALTERED);
  alteredCount: number = MAX_ALTERED;
  /** By object, what its figures were last worked out from. See `printed.ts`. */
  readonly identities: Int32Array = this.derivedPerObject(Int32Array);
  readonly storedFigures: Int32Array = this.derivedPerObject(Int32Array);
  /** By object, what it adds to the table: bits of `Presence`, events heard, and aspect icons. */
  readonly presenceOf: Int32Array = this.derivedPerObject(Int32Array);
  readonly heardBy: Int32Array = this.derivedPerObject(Int32Array);
  readonly iconsFrom: Int32Array = this.derivedPerObject(Int32Array);
  /** By object, how many active abilities there are up to and including its own. It holds for the first `listedObjects`. */
  readonly listEnds: Uint16Array = this.derivedPerObject(Uint16Array);
  listedObjects: number = 0;
  /** A unit or base may have run out of HP. */
  hurt: boolean = false;

  /** The answers to the open question, and the card that each names. */
  readonly optionMove: Int32Array = new Int32Array(MAX_OPTIONS);
  readonly optionCard: Uint16Array = new Uint16Array(MAX_OPTIONS);
  optionCount: number = 0;
  listed: boolean = false;

  /** Offset of the top frame in `frames`. */
  frame: number = 0;
  /** The triggers from this index on were queued by the running step, and so at one instant. */
  batchFrom: number = 0;
  /** A Pilot card that is being judged as an upgrade. */
  asUpgrade: number = 0;
  /** Narration, when someone is watching. */
  log: GameEvent[] | null = null;
}

/**
 * There is one, for all matches, so that V8 can compile each field to a fixed address. That doubles the speed, but needs
 * a name that is not an import, so every module that uses it begins with `const s = workspace`. Code outside the engine
 * imports it from `read-only.ts`.
 */
export const workspace: Workspace = new Workspace();

const s = workspace;

export const packer: Packer = new Packer(workspace);

/** Turns the workspace to a match, with nothing known about the position that it holds. */
export function enter(seating: Seating): void {
  flush();
  if (s.seating !== seating) {
    s.seating = seating;
    s.catalog = seating.catalog;
    s.format = seating.format;
    s.capacity = seating.capacity;
    packer.use(seating.packing);
    s.players = seating.capacity.players;
    s.ids = FIRST_CARD + seating.faces.length;
    s.owner.set(seating.owners, FIRST_CARD);
    s.listens.fill(0);
    s.identities.fill(UNREAD);
    for (let id = 0; id < s.ids; id++) s.face[id] = seating.faces[Math.max(0, id - FIRST_CARD)];
    s.alteredCount = MAX_ALTERED;
  }
  s.coverage = seating.coverage;
  s.stale = true;
  s.listed = false;
  s.asUpgrade = 0;
  s.log = null;
  useContext(running);
}

/** The generators come just before this word of a struct, whose halves are `Game.Actor` and `Game.Round`. */
export const GAME_WORD: number = s.game.byteOffset / Int32Array.BYTES_PER_ELEMENT;
/** In place of the round, in a struct that is behind the workspace. */
const UNFLUSHED = -1;

/** A word of the generators counts too, since a caller may give a copy fresh ones. */
export function isHere(struct: Struct): boolean {
  return s.words[0] === struct[0] && s.words[1] === struct[1] && s.words[2] === struct[2];
}

/** Copies out only what names the position and who is to move. The rest follows at `flush`. */
export function storeLater(struct: Struct): void {
  struct[0] = s.words[0];
  struct[1] = s.words[1];
  struct[2] = s.words[2];
  struct[GAME_WORD] = (s.words[GAME_WORD] & 0xffff) | (UNFLUSHED << 16);
  s.behind = struct;
}

/** Brings up to date the struct that was left behind, unless its holder has since written over it. */
export function flush(): void {
  const { behind } = s;
  s.behind = null;
  if (behind !== null && isHere(behind)) store(behind);
}

export function clearPosition(): void {
  packer.wipe();
}

export function checkFlushed(struct: Struct): void {
  if (struct[GAME_WORD] >> 16 === UNFLUSHED) throw new Error('this struct was copied before it was flushed');
}

export function copyIn(seating: Seating, struct: Struct): void {
  enter(seating);
  checkFlushed(struct);
  packer.checkCounts(struct);
  packer.unpack(struct);
}

/** Whether the workspace holds just this position. Unlike `isHere`, it reads all of the struct, and so notices an edit. */
export function holds(seating: Seating, struct: Struct): boolean {
  return s.seating === seating && packer.isPacked(struct);
}

export function store(struct: Struct): void {
  packer.pack(struct);
}

/** Copies out a new game, which its generators name. */
export function storeDeal(struct: Struct): void {
  let low = 1;
  let high = 2;
  for (let at = s.stamp.length; at < GAME_WORD; at++) {
    if (s.words[at] === 0) continue;
    low = Math.imul(low ^ s.words[at], 0x9e3779b1) + at;
    high = (Math.imul(high, 0x85ebca6b) + (low ^ (low >>> 15))) | 0;
    low ^= high >>> 13;
  }
  s.stamp[0] = low;
  s.stamp[1] = high;
  store(struct);
}

/** Copies out a position that no deal or move led to, and stamps it with a hash of all that it holds. */
export function storeAfresh(struct: Struct): void {
  packer.packAfresh(struct);
}

/** Folds `value` into the stamp. A move is folded in before it is made, so a failed step leaves no false match. */
export function foldIntoStamp(value: number): void {
  const { stamp } = s;
  const low = Math.imul(stamp[0] ^ value, 0x9e3779b1) + stamp[1];
  const high = Math.imul(stamp[1] + (low ^ (low >>> 15)), 0x85ebca6b) + 1;
  stamp[0] = low ^ (high >>> 13);
  stamp[1] = high;
}
