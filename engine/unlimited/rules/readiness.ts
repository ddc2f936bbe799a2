/** Readying and exhausting cards in play. */
import { Flag, On } from '../model.js';
import { Id, Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { emit } from './events.js';

const s = workspace;

function canTurn(id: number): boolean {
  return s.zone[id] === Zone.Unit || s.zone[id] === Zone.Leader || s.zone[id] === Zone.Upgrade;
}

export function canExhaust(id: number): boolean {
  return canTurn(id) && (s.status[id] & Status.Exhausted) === 0;
}

export function canReady(id: number): boolean {
  return canTurn(id) && (s.status[id] & Status.Exhausted) !== 0 && (s.flags[id] & Flag.CantReady) === 0;
}

export function exhaust(object: number, player: number): void {
  s.status[object] |= Status.Exhausted;
  emit(On.Exhausted, object, Id.None, 1, player, 0);
}

export function ready(object: number, player: number): void {
  s.status[object] &= ~Status.Exhausted;
  emit(On.Readied, object, Id.None, 1, player, 0);
}
