/** Words that deal, prevent and heal damage. */

import { type Amount, Flag } from '../../model.js';
import { ofAttack } from '../../rules/attributes.js';
import { firstOf, gather, pool, poolTop, release } from '../../rules/card-sets.js';
import { canBeDamaged, dealDamage, dealIndirect, dealsUnpreventable, heal, replacedHit } from '../../rules/damage.js';
import { dealExcess } from '../../rules/excess.js';
import { cx } from '../../state/context.js';
import { Attack, Detail, Game, Hit, Id } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import { anyOf, type Compiler } from '../compiler.js';
import { filter, type Selection } from '../filters.js';
import { macro, Reads, type Word, word } from '../vocabulary.js';
import { forPlayers } from './players.js';

const s = workspace;

/** What `dealt` was when the running step began. */
let dealtBefore = 0;

/** An effect's own amount reads `dealt` as the previous effect left it. */
function amountFor(amount: Amount, id: number): number {
  const soFar = s.game[Game.Dealt];
  s.game[Game.Dealt] = dealtBefore;
  const value = amount(id);
  s.game[Game.Dealt] = soFar;
  return value;
}

/** Acts on the cards, with `dealt` counting from nothing. */
function resetDealt(c: Compiler, cards: Selection, applies: (id: number) => boolean, act: (id: number) => void): void {
  c.onCards(cards, applies, act, () => {
    dealtBefore = s.game[Game.Dealt];
    s.game[Game.Dealt] = 0;
  });
}

function damage(c: Compiler, amount: Amount, targets: Selection, detail: number): void {
  resetDealt(c, targets, canBeDamaged, (target) =>
    dealDamage(target, amountFor(amount, target), cx.self, cx.controller, detail),
  );
}

/** The amount is worked out for each dealer, even one that has left play (CR 8.11). The ability is a source too (CR 1.18.2B). */
function deals(c: Compiler, dealers: Selection, amount: Amount, targets: Selection): void {
  c.askOnlyIf(targets, anyOf(dealers));
  resetDealt(c, targets, canBeDamaged, (target) => {
    const detail = dealsUnpreventable(cx.self) ? Detail.Compelled | Detail.Unpreventable : Detail.Compelled;
    const from = gather(dealers);
    for (let at = from, end = poolTop; at < end; at++) {
      dealDamage(target, amountFor(amount, pool[at]), pool[at], cx.controller, detail);
    }
    release(from);
  });
}

/** Changes the damage that the running replacement effect concerns. */
function replacing(c: Compiler, change: (hit: number) => boolean): void {
  c.act(() => {
    const hit = replacedHit();
    return hit >= 0 && change(hit);
  });
}

function isPreventable(hit: number): boolean {
  return (s.hits[hit + Hit.Terms] & Detail.Unpreventable) === 0;
}

export const DAMAGE_WORDS: readonly Word[] = [
  word('effect', 'damage', ['number', 'cards'], 'deal {0#damage} to {1}', (c, amount, targets) =>
    damage(c, amount, targets, 0),
  ),
  word(
    'effect',
    'unpreventableDamage',
    ['number', 'cards'],
    'deal {0#unpreventable damage} to {1}',
    (c, amount, targets) => damage(c, amount, targets, Detail.Unpreventable),
  ),
  word('effect', 'deals', ['cards', 'number', 'cards'], '{0} deals {1} damage to {2}', deals),
  macro(
    'effect',
    'divideDamage',
    ['number', 'cards'],
    'deal {0} damage, divided as you choose among {1}',
    'damage(share, shares($1, $2))',
  ),
  word('effect', 'indirect', ['number', 'players'], 'deal {0#indirect damage} to {1}', (c, amount, players) => {
    const dealTo = (victim: number): boolean => {
      dealIndirect(victim, amount(Id.None), cx.self, cx.controller);
      return true;
    };
    c.act(() => {
      s.game[Game.Result] = 0;
      const any = forPlayers(players(), dealTo);
      // It lands after this step.
      s.game[Game.Dealt] = 0;
      return any;
    });
  }),
  word('number', 'indirectToBase', [], 'the indirect damage just assigned to a base', () => () => s.game[Game.Result]),
  word('effect', 'heal', ['number', 'cards'], 'heal {0#damage} from {1}', (c, amount, targets) =>
    resetDealt(
      c,
      targets,
      (id) => canBeDamaged(id) && s.damage[id] > 0 && (s.flags[id] & Flag.CantBeHealed) === 0,
      (target) => {
        s.game[Game.Dealt] += heal(target, amountFor(amount, target), cx.you);
      },
    ),
  ),
  macro('effect', 'healAll', ['cards'], 'heal all damage from {0}', 'heal(damageOn, $1)'),

  word('effect', 'prevent', ['number?'], 'prevent {0|all} of that damage', (c, amount) => {
    c.scope.guard(() => (cx.event.detail & Detail.Unpreventable) === 0);
    replacing(c, (hit) => {
      if (isPreventable(hit))
        s.hits[hit + Hit.Amount] -= amount === undefined ? s.hits[hit + Hit.Amount] : amount(Id.None);
      return isPreventable(hit);
    });
  }),
  word('effect', 'increase', ['number'], 'increase that damage by {0}', (c, amount) =>
    replacing(c, (hit) => {
      s.hits[hit + Hit.Amount] += amount(Id.None);
      return true;
    }),
  ),
  word('effect', 'dealExcess', ['cards'], 'deal the excess damage to {0}', (c, targets) => {
    const hasExcess = (): boolean => ofAttack(Attack.Excess) > 0;
    c.askOnlyIf(targets, hasExcess);
    c.onCards(targets, (id) => hasExcess() && canBeDamaged(id), dealExcess);
  }),
  word('effect', 'redirect', ['cards'], 'deal that damage to {0} instead', (c, targets) =>
    replacing(c, (hit) => {
      const target = firstOf(targets);
      if (!canBeDamaged(target)) return false;
      s.hits[hit + Hit.Target] = target;
      return true;
    }),
  ),
  word(
    'test',
    'preventable',
    [],
    'that can be prevented',
    () => filter(() => (cx.event.detail & Detail.Unpreventable) === 0),
    { reads: Reads.Event, ofCandidate: false },
  ),
];
