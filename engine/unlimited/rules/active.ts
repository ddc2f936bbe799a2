/** The list of abilities that are switched on. */

import { CapacityError } from '../../core/errors.js';
import type { Ability, Label } from '../model.js';
import { announced, Context, useContext } from '../state/context.js';
import { MAX_ACTIVE, workspace } from '../state/workspace.js';
import { markAltered } from './altering.js';

const s = workspace;

function lengthen(): void {
  if (s.active.length === MAX_ACTIVE) throw new CapacityError('active abilities', MAX_ACTIVE);
  s.active.push(new Context(announced));
}

/** Adds an ability of `self` to the end of the list, and gives its context. */
export function enlist(ability: Ability, self: number, player: number): Context {
  const { active } = s;
  if (s.activeCount === active.length) lengthen();
  s.roles[s.activeCount] = ability.role;
  const context = active[s.activeCount++];
  context.ability = ability;
  context.self = self;
  context.you = player;
  context.controller = player;
  context.memoA = 0;
  context.memoB = 0;
  context.record = -1;
  context.target = self;
  return context;
}

/** Switches on an ability that is not printed on `self`, and gives its context. */
export function activate(ability: Ability, self: number, player: number): Context {
  s.presence |= ability.presence;
  s.heard |= ability.heard;
  if (ability.listens !== 0) {
    s.listens[self] |= ability.listens;
    markAltered(self);
  }
  return enlist(ability, self, player);
}

/** A card has an ability under a condition, such as Coordinate's, only while that holds (CR 7.5.15A). */
export function isSwitchedOn(context: Context): boolean {
  const { condition } = context.ability;
  if (condition === null) return true;
  const outer = useContext(context);
  const holds = condition();
  useContext(outer);
  return holds;
}

/** Whether an entry of the list is a printed or gained ability with this label, which its card now has. */
export function isLabelled(context: Context, label: Label): boolean {
  return context.ability.label === label && context.record < 0 && isSwitchedOn(context);
}
