/** Paying resources, with whatever may stand in for them: halving, then Droids, then Credits (CR 3.7.13). */
import { TRAITS } from '../definitions.js';
import { Ask, PlayerFlag, Procedure, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Game, Slot, Status } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { hasTrait } from './attributes.js';
import { again, asking, call, setSlot } from './frames.js';
import { extraOf, kindOf, Move, offer, offerCard } from './moves.js';
import { exhaust } from './readiness.js';

const s = workspace;

const DROID = TRAITS.indexOf('Droid');

export const enum Paid {
  /** Bits of `Game.Result` after a payment. */
  Resources = 1,
  Credits = 2,
  /** Above those bits is the number of Credits spent. */
  PerCredit = 4,
}

function isPayingDroid(unit: number, player: number): boolean {
  if ((s.playerFlags[player] & PlayerFlag.DroidsPay) === 0 || s.controller[unit] !== player) return false;
  return hasTrait(unit, DROID) && (s.status[unit] & Status.Exhausted) === 0;
}

function payingDroids(player: number): number {
  let count = 0;
  for (let at = 0; at < s.unitCount; at++) if (isPayingDroid(s.units[at], player)) count++;
  return count;
}

/** The Credits that can help to pay. */
function usableCredits(player: number): number {
  return (s.playerFlags[player] & PlayerFlag.BlankCredits) === 0 ? s.credits[player] : 0;
}

/** All that the player could put toward a cost. */
export function fundsOf(player: number): number {
  const funds = s.readyResources[player] + usableCredits(player);
  return (s.playerFlags[player] & PlayerFlag.DroidsPay) === 0 ? funds : funds + payingDroids(player);
}

/** What is due for a cost. A payment that an effect asks for is not a cost, and is never halved. */
export function dueFor(player: number, cost: number): number {
  return (s.playerFlags[player] & PlayerFlag.HalvesCosts) === 0 ? cost : (cost + 1) >> 1;
}

export function canPay(player: number, cost: number): boolean {
  return dueFor(player, cost) <= fundsOf(player);
}

/** The caller has checked that the player can pay. */
export function pay(player: number, due: number): void {
  s.game[Game.Result] = 0;
  if (due === 0) return;
  if (fundsOf(player) > s.readyResources[player]) {
    s.frames[call(Procedure.Pay, running.self, player) + Slot.Amount] = due;
    return;
  }
  spendResources(player, due);
}

function spendResources(player: number, count: number): void {
  if (count > s.readyResources[player]) throw new Error(`p${player + 1} cannot pay ${count}`);
  s.readyResources[player] -= count;
  if (count > 0) s.game[Game.Result] |= Paid.Resources;
}

export function paySteps(): Step[] {
  const listDroids = (): number => {
    const { you, event } = running;
    for (let at = 0; at < s.unitCount && event.amount > 0; at++) {
      if (isPayingDroid(s.units[at], you)) offerCard(Move.Card, s.units[at]);
    }
    if (s.optionCount > 0 && event.amount <= s.readyResources[you] + usableCredits(you)) offer(Move.Done);
    return you;
  };
  const useDroid = (move: number, droid: number): void => {
    if (kindOf(move) !== Move.Card) return;
    exhaust(droid, running.you);
    setSlot(Slot.Amount, running.event.amount - 1);
    again();
  };
  const listCredits = (): number => {
    const { you, event } = running;
    const most = Math.min(event.amount, usableCredits(you));
    for (let count = Math.max(0, event.amount - s.readyResources[you]); count <= most; count++)
      offer(Move.Number, count);
    return you;
  };
  const useCredits = (move: number): void => {
    const credits = move === Move.None ? 0 : extraOf(move);
    s.credits[running.you] -= credits;
    s.game[Game.Result] = credits > 0 ? Paid.Credits + credits * Paid.PerCredit : 0;
    spendResources(running.you, running.event.amount - credits);
  };
  return [asking(Ask.Payment, listDroids, useDroid, true), asking(Ask.Payment, listCredits, useCredits, true)];
}
