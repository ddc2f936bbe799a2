/** Readying and exhausting cards in play. */
import { Ask, Flag, On, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Id, Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { isInSpace } from './attributes.js';
import { emit } from './events.js';
import { asking } from './frames.js';
import { Move, offerCard } from './moves.js';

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

export function readiesInRegroup(id: number): boolean {
  return canReady(id) && (s.flags[id] & Flag.CantReadyInRegroup) === 0;
}

function readyOneIn(space: boolean): Step {
  const list = (): number => {
    for (let at = 0; at < s.unitCount; at++) {
      const unit = s.units[at];
      if (s.controller[unit] === running.you && isInSpace(unit) === space && readiesInRegroup(unit))
        offerCard(Move.Card, unit);
    }
    return running.you;
  };
  const take = (move: number, unit: number): void => {
    if (move !== Move.None) ready(unit, running.you);
  };
  return asking(Ask.Cards, list, take, true);
}

/** A player who may ready only one unit in each arena picks them. */
export function limitedReadyingSteps(): Step[] {
  return [readyOneIn(false), readyOneIn(true)];
}
