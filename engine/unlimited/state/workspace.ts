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
import { type Capacity, Layout } from './layout.js';

export const MAX_OPTIONS = 1024;

export class Workspace extends Layout {
  /** By id. For cards these never change; for objects they follow from the position. */
  readonly face: Face[] = [];
  readonly owner: Uint8Array = new Uint8Array(this.ids);
  readonly power: Int16Array = new Int16Array(this.ids);
  readonly hp: Int16Array = new Int16Array(this.ids);
  readonly keywords: Int32Array = new Int32Array(this.ids);
  readonly traitsLow: Int32Array = new Int32Array(this.ids);
  readonly traitsHigh: Int32Array = new Int32Array(this.ids);
  readonly flags: Int32Array = new Int32Array(this.ids);
  readonly raid: Int16Array = new Int16Array(this.ids);
  readonly restore: Int16Array = new Int16Array(this.ids);
  readonly lostKeywords: Int32Array = new Int32Array(this.ids);
  /** How many upgrades are attached, counting each token. */
  readonly upgrades: Uint8Array = new Uint8Array(this.ids);
  /** The `PlayerFlag`s about payment that it gives its controller. */
  readonly paymentHelp: Uint8Array = new Uint8Array(this.ids);
  /** The events that its own abilities answer. */
  readonly listens: Int32Array = new Int32Array(this.ids);

  /** The units in play are the first `unitCount`. */
  readonly units: Uint8Array = new Uint8Array(this.firstCard);
  unitCount: number = 0;
  readonly playerFlags: Int32Array = new Int32Array(this.capacity.players);
  readonly playerBonus: Int32Array = new Int32Array(this.capacity.players * PlayerBonus.Length);
  /** The aspect icons that each player's leaders and base provide. */
  readonly icons: Int32Array = new Int32Array(this.capacity.players);

  /** The abilities that are switched on, printed, gained or lasting, are the first `activeCount`. */
  readonly active: Context[] = [];
  activeCount: number = 0;
  /** A bit for each `AbilityKind` among them. */
  activeKinds: number = 0;
  /** The events that any ability listens to on cards other than its own. */
  heard: number = 0;
  /** The figures above are out of date. */
  stale: boolean = true;
  /** Some ability makes them depend on more than which cards are in play. */
  volatile: boolean = false;
  /** An ability has changed a card that is out of play, so the cards must be reset. */
  cardsChanged: boolean = true;
  /** A unit or base may have run out of HP. */
  hurt: boolean = false;

  /** The answers to the open question, and the card that each names. */
  readonly optionMove: Int32Array = new Int32Array(MAX_OPTIONS);
  readonly optionCard: Uint16Array = new Uint16Array(MAX_OPTIONS);
  optionCount: number = 0;
  listed: boolean = false;

  /** Offset of the top frame in `frames`. */
  frame: number = 0;
  /** A Pilot card that is being judged as an upgrade. */
  asUpgrade: number = 0;
  /** Narration, when someone is watching. */
  log: GameEvent[] | null = null;
  /** Stop even at a question with one answer. Position files use it. */
  asksAlways: boolean = false;
  /** How often each ability has applied or resolved, by id, when a soak run is counting. */
  coverage: Uint32Array | null = null;

  constructor(
    capacity: Capacity,
    readonly catalog: Catalog,
    readonly format: Format,
  ) {
    super(capacity);
  }
}

export let s: Workspace = null as unknown as Workspace;

/** Makes `workspace` the current one, with nothing known about what it holds. */
export function enter(workspace: Workspace): void {
  s = workspace;
  s.stale = true;
  s.listed = false;
  s.asUpgrade = 0;
  s.log = null;
  useContext(running);
}

/** Brings `struct` into `workspace`, and says whether it had to be copied. */
export function load(workspace: Workspace, struct: Struct): boolean {
  const { stamp } = workspace;
  if (s === workspace && stamp[0] === struct[0] && stamp[1] === struct[1]) return false;
  enter(workspace);
  workspace.words.set(struct);
  return true;
}

/** Folds `value` into the stamp. A move is folded in before it is made, so a failed step leaves no false match. */
export function foldIntoStamp(value: number): void {
  const { stamp } = s;
  const low = Math.imul(stamp[0] ^ value, 0x9e3779b1) + stamp[1];
  const high = Math.imul(stamp[1] + (low ^ (low >>> 15)), 0x85ebca6b) + 1;
  stamp[0] = low ^ (high >>> 13);
  stamp[1] = high;
}

/** Stamps a position that no move led to, from its first `length` words. */
export function restamp(length: number = s.words.length): void {
  const { words } = s;
  let low = 1;
  let high = 2;
  for (let at = s.stamp.length; at < length; at++) {
    low = Math.imul(low ^ words[at], 0x9e3779b1);
    high = (Math.imul(high, 0x85ebca6b) + (low ^ (low >>> 15))) | 0;
    low ^= high >>> 13;
  }
  s.stamp[0] = low;
  s.stamp[1] = high;
}
