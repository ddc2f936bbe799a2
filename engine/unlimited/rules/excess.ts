/**
 * Excess combat damage that cannot go straight to a base (CR 1.9.11): an ability may send it elsewhere, or it is added up
 * over two defenders. It waits in the attack, and the checks wait too, so that it lands with the rest of the combat damage.
 */
import { On, Procedure, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Attack, Detail, Game, Id, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { baseOf, ofAttack } from './attributes.js';
import { startReplacements } from './checks.js';
import { dealDamage } from './damage.js';
import { describeEvent, isHeard } from './events.js';
import { call, doing, holdChecks } from './frames.js';

const s = workspace;

function excessField(): number {
  return (s.game[Game.Attacks] - 1) * Attack.Length + Attack.Excess;
}

/** `detail` is that of the attacker's combat damage. */
export function excessWaits(attacker: number, detail: number): boolean {
  if (isHeard(On.WouldDealExcess, attacker)) return true;
  return (detail & Detail.Overwhelm) !== 0 && ofAttack(Attack.SecondDefender) !== Id.None;
}

/** With Overwhelm, what no ability takes goes to the base of `victim`. */
export function holdExcess(attacker: number, amount: number, victim: number, detail: number): void {
  const player = s.controller[attacker];
  s.attacks[excessField()] += amount;
  const frame = call(Procedure.Excess, attacker, player);
  s.frames[frame + Slot.Player] = victim;
  s.frames[frame + Slot.Detail] = detail;
  holdChecks(frame);
  describeEvent(attacker, Id.None, amount, player, detail);
  startReplacements(On.WouldDealExcess);
}

/** Deals all the excess that is waiting. */
export function dealExcess(target: number): void {
  const amount = ofAttack(Attack.Excess);
  const attacker = ofAttack(Attack.Attacker);
  s.attacks[excessField()] = 0;
  dealDamage(target, amount, attacker, s.controller[attacker], Detail.Combat | Detail.Attacking);
}

export function excessSteps(): Step[] {
  const overwhelm = (): void => {
    const { player: victim, detail } = running.event;
    if ((detail & Detail.Overwhelm) !== 0) dealExcess(baseOf(victim));
    else s.attacks[excessField()] = 0;
  };
  return [doing(overwhelm)];
}
