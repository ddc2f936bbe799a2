/**
 * Some recent positions with all that the workspace had worked out from them. A branch from one of them begins with a
 * copy, in place of a refresh and a listing of the moves.
 */
import type { Struct } from '../../core/rules.js';
import type { Face } from '../model.js';
import { announced, Context } from './context.js';
import { Game } from './fields.js';
import { buffer, takeApart } from './memory.js';
import { MAX_ALTERED, packer, type Seating, workspace } from './workspace.js';

const s = workspace;

const SLOTS = 16;
/** A position with more of either is not kept. So no copy overruns the objects' figures into those of the cards. */
const MOST_OBJECTS = 128;
const MOST_OPTIONS = 128;
/** Room for any position, and the figures of that many objects. An odd number of cache lines, so that slots do not collide. */
const SLOT_BYTES = 641 * 64;

function copyContext(from: Context, to: Context): void {
  // Storing a reference costs a write barrier, and most are the same already.
  if (to.ability !== from.ability) to.ability = from.ability;
  to.self = from.self;
  to.you = from.you;
  to.controller = from.controller;
  to.memoA = from.memoA;
  to.memoB = from.memoB;
  to.record = from.record;
  to.target = from.target;
  to.reach = from.reach;
}

const CARD_FIGURES: readonly ArrayLike<number>[] = [
  s.power,
  s.hp,
  s.keywords,
  s.lostKeywords,
  s.raid,
  s.restore,
  s.traitsLow,
  s.traitsHigh,
  s.flags,
];

function mixIn(digest: number, value: number): number {
  const mixed = Math.imul(digest ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Cards out of play seldom have other figures than the printed ones, so a snapshot keeps only this digest of those. */
function digestOfAlteredCards(): number {
  let digest = s.alteredCount;
  for (let at = 0; at < s.alteredCount; at++) {
    const card = s.alteredCards[at];
    digest = mixIn(mixIn(mixIn(digest, card), s.lostTraits[2 * card]), s.lostTraits[2 * card + 1]);
    for (const figures of CARD_FIGURES) digest = mixIn(digest, figures[card]);
  }
  return digest;
}

class Snapshot {
  private readonly address: number = takeApart(SLOT_BYTES);
  /** The words by which the workspace knows a struct. */
  private readonly name: Int32Array = new Int32Array(buffer, this.address, 3);
  private seating: Seating | null = null;
  private readonly faces: Face[] = [];
  private readonly active: Context[] = [];
  private readonly volatiles: number[] = [];
  private readonly optionMove: Int32Array = new Int32Array(MOST_OPTIONS);
  private readonly optionCard: Uint16Array = new Uint16Array(MOST_OPTIONS);
  private optionCount: number = 0;
  private activeCount: number = 0;
  private volatileCount: number = 0;
  private unitCount: number = 0;
  private listedObjects: number = 0;
  private repeatedFaces: number = 0;
  private presence: number = 0;
  private heard: number = 0;
  private alteredCards: number = 0;
  private stale: boolean = false;
  private stirred: boolean = false;
  private combatChanged: boolean = false;
  private hurt: boolean = false;

  isOf(seating: Seating, struct: Struct): boolean {
    const { name } = this;
    return this.seating === seating && name[0] === struct[0] && name[1] === struct[1] && name[2] === struct[2];
  }

  take(): void {
    const { faces, active, volatiles, optionMove, optionCard } = this;
    this.seating = s.seating;
    packer.save(this.address);
    for (let object = 0, last = s.game[Game.Objects]; object <= last; object++) faces[object] = s.face[object];
    while (active.length < s.activeCount) active.push(new Context(announced));
    for (let at = 0; at < s.activeCount; at++) copyContext(s.active[at], active[at]);
    for (let at = 0; at < s.volatileCount; at++) volatiles[at] = s.volatiles[at];
    for (let at = 0; at < s.optionCount; at++) {
      optionMove[at] = s.optionMove[at];
      optionCard[at] = s.optionCard[at];
    }
    this.optionCount = s.optionCount;
    this.activeCount = s.activeCount;
    this.volatileCount = s.volatileCount;
    this.unitCount = s.unitCount;
    this.listedObjects = s.listedObjects;
    this.repeatedFaces = s.repeatedFaces;
    this.presence = s.presence;
    this.heard = s.heard;
    this.alteredCards = digestOfAlteredCards();
    this.stale = s.stale || s.alteredCount === MAX_ALTERED;
    this.stirred = s.stirred;
    this.combatChanged = s.combatChanged;
    this.hurt = s.hurt;
  }

  restore(): void {
    const { faces, active, volatiles, optionMove, optionCard } = this;
    packer.restore(this.address);
    const last = s.game[Game.Objects];
    for (let object = 1; object <= last; object++) if (s.face[object] !== faces[object]) s.face[object] = faces[object];
    for (let at = 0; at < this.activeCount; at++) {
      copyContext(active[at], s.active[at]);
      s.roles[at] = active[at].ability.role;
    }
    for (let at = 0; at < this.volatileCount; at++) s.volatiles[at] = volatiles[at];
    for (let at = 0; at < this.optionCount; at++) {
      s.optionMove[at] = optionMove[at];
      s.optionCard[at] = optionCard[at];
    }
    s.optionCount = this.optionCount;
    s.listed = true;
    s.activeCount = this.activeCount;
    s.volatileCount = this.volatileCount;
    s.unitCount = this.unitCount;
    s.listedObjects = this.listedObjects;
    s.repeatedFaces = this.repeatedFaces;
    s.presence = this.presence;
    s.heard = this.heard;
    s.stale = this.stale || this.alteredCards !== digestOfAlteredCards();
    s.stirred = this.stirred;
    s.combatChanged = this.combatChanged;
    s.hurt = this.hurt;
  }
}

const snapshots: readonly Snapshot[] = Array.from({ length: SLOTS }, () => new Snapshot());

/** Keeps the open position, whose answers must be listed. */
export function keepSnapshot(): void {
  if (s.game[Game.Objects] <= MOST_OBJECTS && s.optionCount <= MOST_OPTIONS) snapshots[s.words[0] & (SLOTS - 1)].take();
}

/** Brings back a struct's position if it was kept, and says whether it was. The workspace must have entered its match. */
export function restoreSnapshot(struct: Struct): boolean {
  const snapshot = snapshots[struct[0] & (SLOTS - 1)];
  if (!snapshot.isOf(s.seating, struct)) return false;
  snapshot.restore();
  return true;
}
