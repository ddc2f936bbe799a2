/** The list of abilities that are switched on, and the note of which cards they have altered. */

import { CapacityError } from '../../core/errors.js';
import type { Ability, Cards } from '../model.js';
import { announced, Context } from '../state/context.js';
import { MAX_ACTIVE, MAX_ALTERED, UNREAD, workspace } from '../state/workspace.js';
import { gather, pool, poolTop, release } from './card-sets.js';

const s = workspace;

/** Notes that a card's figures are no longer the printed ones, so that the next refresh starts it afresh. */
export function markAltered(id: number): void {
  if (id < s.firstCard) s.storedFigures[id] = UNREAD;
  else if (s.alteredCount < MAX_ALTERED) s.alteredCards[s.alteredCount++] = id;
}

/** A modifier is applied only through this. */
export function alter(target: number, apply: (target: number) => void): void {
  markAltered(target);
  apply(target);
}

export function alterEach(targets: Cards, apply: (target: number) => void): void {
  const from = gather(targets);
  for (let at = from, end = poolTop; at < end; at++) alter(pool[at], apply);
  release(from);
}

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
