/** Words that change power, HP and traits, and that say when and to what a modifier applies. */

import { type Amount, Layer } from '../../model.js';
import { alter, alterFrom } from '../../rules/altering.js';
import { attackWith, isAttacking, powerOf } from '../../rules/attributes.js';
import { gather, unionOver } from '../../rules/card-sets.js';
import { Attack, Id, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Selection } from '../filters.js';
import { type Modifier, Reads, type Word, word } from '../vocabulary.js';

const s = workspace;

function stats(power: Amount, hp: Amount): Modifier {
  const apply = (target: number): void => {
    // Both are read first, since one may depend on the other.
    const morePower = power(target);
    s.hp[target] += hp(target);
    s.power[target] += morePower;
  };
  return { layer: Layer.Stats, apply, stats: { power, hp } };
}

/** Adds the traits of two masks. A lost trait cannot be gained, whichever effect came first. */
function addTraits(target: number, low: number, high: number): void {
  s.traitsLow[target] = (s.traitsLow[target] | low) & ~s.lostTraits[target * 2];
  s.traitsHigh[target] = (s.traitsHigh[target] | high) & ~s.lostTraits[target * 2 + 1];
}

function loseTraits(target: number, low: number, high: number): void {
  s.lostTraits[target * 2] |= low;
  s.lostTraits[target * 2 + 1] |= high;
  addTraits(target, 0, 0);
}

function lowMask(trait: number): number {
  return trait < 32 ? 1 << trait : 0;
}

function highMask(trait: number): number {
  return trait < 32 ? 0 : 1 << (trait - 32);
}

function changeTrait(c: Compiler, name: string, has: boolean): Modifier {
  const trait = c.traitIndex(name);
  const change = has ? addTraits : loseTraits;
  return { layer: Layer.Identity, apply: (target) => change(target, lowMask(trait), highMask(trait)) };
}

/** It comes last, and reads the power as it stands, so as to reach Raid, Grit and later bonuses. */
function doubledPower(): Modifier {
  const apply = (target: number): void => {
    s.power[target] += powerOf(target);
  };
  return { layer: Layer.Late, apply };
}

const lowTraits: Amount = (id) => s.traitsLow[id];
const highTraits: Amount = (id) => s.traitsHigh[id];

function gainTraits(c: Compiler, donors: Selection, exception: string): Modifier {
  const withheld = c.traitIndex(exception);
  const apply = (target: number): void =>
    addTraits(
      target,
      unionOver(donors, lowTraits) & ~lowMask(withheld),
      unionOver(donors, highTraits) & ~highMask(withheld),
    );
  return { layer: Layer.Identity, apply };
}

export const MODIFIER_WORDS: readonly Word[] = [
  word('modifier', 'stats', ['amount', 'amount'], '+{0}/+{1}', (_c, power, hp) => stats(power, hp)),
  word('modifier', 'doubledPower', [], 'has its power doubled', doubledPower, { reads: Reads.Stats }),
  word('modifier', 'printedPowerIs', ['amount'], 'has a printed power of {0}', (_c, power) => ({
    layer: Layer.Identity,
    setsPrinted: true,
    apply: (target) => {
      s.power[target] = power(target) + s.storedPower[target];
    },
  })),
  word('modifier', 'printedHpIs', ['amount'], 'has a printed HP of {0}', (_c, hp) => ({
    layer: Layer.Identity,
    setsPrinted: true,
    apply: (target) => {
      s.hp[target] = hp(target) + s.storedHp[target];
    },
  })),
  word('modifier', 'gainsTrait', ['text'], 'gains the {0} trait', (c, name) => changeTrait(c, name, true)),
  word('modifier', 'losesTrait', ['text'], 'loses the {0} trait', (c, name) => changeTrait(c, name, false)),
  word('modifier', 'losesChosenTrait', ['number'], 'loses {0}', (_c, trait) => ({
    layer: Layer.Identity,
    apply: (target) => loseTraits(target, lowMask(trait(target)), highMask(trait(target))),
  })),
  word('modifier', 'traitsOf', ['cards', 'text'], 'gains the traits of {0}, except {1}', gainTraits),
  word('modifier', 'provided', ['condition', 'modifier'], '{1} while {0}', (_c, holds, compile) => {
    const { layer, apply } = compile();
    return { layer, apply: (target) => (holds() ? apply(target) : undefined) };
  }),
  word(
    'modifier',
    'defenderGets',
    ['modifier'],
    'while it attacks, the defender: {0}',
    (_c, compile) => {
      const { layer, apply } = compile();
      const onDefenders = (target: number): void => {
        const attack = attackWith(Attack.Attacker, target);
        for (let role = Attack.Defender; attack >= 0 && role <= Attack.SecondDefender; role++) {
          const defender = s.attacks[attack + role];
          if (s.zone[defender] === Zone.Unit) alter(defender, apply);
        }
      };
      return { layer, apply: onDefenders };
    },
    { reads: Reads.Combat },
  ),
  word('modifier', 'affectsEach', ['cards', 'modifier'], 'each {0}, later ones too: {1}', (_c, cards, compile) => {
    const { layer, apply } = compile();
    return { layer, apply: () => alterFrom(gather(cards), apply) };
  }),
  word(
    'modifier',
    'whileAttacking',
    ['test', 'modifier'],
    'while it attacks {0}: {1}',
    (_c, { test }, compile) => {
      const { layer, apply } = compile();
      const ifEngaged = (target: number): void => {
        const attack = attackWith(Attack.Attacker, target);
        if (attack < 0 || !isAttacking(target)) return;
        const second = s.attacks[attack + Attack.SecondDefender];
        if (test(s.attacks[attack + Attack.Defender]) || (second !== Id.None && test(second))) apply(target);
      };
      return { layer, apply: ifEngaged };
    },
    { reads: Reads.Combat },
  ),
];
