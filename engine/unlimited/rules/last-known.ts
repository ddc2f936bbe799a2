/**
 * Last known information (CR 8.11). An object that has left play keeps its fields, with its power and HP among them. What
 * other cards had made of it is noted here, one lasting record for each difference from its printed card.
 */
import { Flag, Keyword, Presence } from '../model.js';
import { Duration, Id, Lasting, Status } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { markAltered } from './altering.js';
import { sideOf } from './attributes.js';
import { lowestBit } from './card-sets.js';
import { addLasting } from './lasting.js';

const s = workspace;

/** A difference below these is the index of a trait. No card asks a departed unit for any other keyword. */
const enum Difference {
  HighTraits = 32,
  Bounty = 64,
  Leader,
}

function note(unit: number, difference: number): void {
  const at = addLasting(s.catalog.builtins.lastKnown.id, Id.None, unit, s.controller[unit], Duration.Game);
  s.lasting[at + Lasting.MemoA] = difference;
}

function noteTraits(unit: number, changed: number, first: number): void {
  for (let rest = changed; rest !== 0; rest &= rest - 1) note(unit, first + lowestBit(rest));
}

/** Call as a unit leaves play. */
export function noteLastKnown(unit: number): void {
  if ((s.presence & Presence.Layers) === 0) return;
  const face = s.face[unit];
  const own = (s.status[unit] & Status.Copy) === 0 ? face : s.face[s.card[unit]];
  noteTraits(unit, s.traitsLow[unit] ^ (face.traitsLow | own.traitsLow), 0);
  noteTraits(unit, s.traitsHigh[unit] ^ (face.traitsHigh | own.traitsHigh), Difference.HighTraits);
  if (((s.keywords[unit] ^ sideOf(unit, face).keywords) & Keyword.Bounty) !== 0) note(unit, Difference.Bounty);
  if ((s.flags[unit] & Flag.LeaderUnit) !== 0) note(unit, Difference.Leader);
}

/** Applies the note at this offset of `s.lasting` to its unit's printed figures. */
export function recallLastKnown(at: number): void {
  const unit = s.lasting[at + Lasting.Source];
  const difference = s.lasting[at + Lasting.MemoA];
  markAltered(unit);
  if (difference === Difference.Leader) s.flags[unit] |= Flag.LeaderUnit;
  else if (difference === Difference.Bounty) s.keywords[unit] ^= Keyword.Bounty;
  else if (difference < Difference.HighTraits) s.traitsLow[unit] ^= 1 << difference;
  else s.traitsHigh[unit] ^= 1 << (difference - Difference.HighTraits);
}
