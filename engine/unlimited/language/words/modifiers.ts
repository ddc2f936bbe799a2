/** Words for what a constant ability or a lasting effect does to a card, or through a card to its controller. */
import { type Ability, AbilityKind, type Amount, Flag, Keyword, Layer, PlayerBonus, PlayerFlag } from '../../model.js';
import { attackWith, isInPlay, sideOf } from '../../rules/attributes.js';
import { forEachOf } from '../../rules/card-sets.js';
import { gainAbility, gainKeywords, loseAllAbilities } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Attack, Id, Zone } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { mentions } from '../checker.js';
import type { Compiler } from '../compiler.js';
import { singleCard } from '../scope.js';
import { type Modifier, Reads, type Selection, type Word, word } from '../vocabulary.js';
import { THIS } from './cards.js';
import { bound } from './operators.js';

/** A word that switches on one rule for a card. */
export function flagWord(name: string, says: string, flags: Flag, layer: Layer = Layer.Stats): Word {
  const apply = (target: number): void => {
    s.flags[target] |= flags;
  };
  return word('modifier', name, [], says, () => ({ layer, apply, fixed: { flags } }));
}

/** A word that switches on one rule for a card's controller. */
export function playerFlagWord(name: string, says: string, flag: PlayerFlag): Word {
  const apply = (target: number): void => {
    s.playerFlags[s.controller[target]] |= flag;
  };
  return word('modifier', name, [], says, () => ({ layer: Layer.Stats, apply }));
}

function bonusWord(name: string, says: string, bonus: PlayerBonus): Word {
  return word('modifier', name, ['amount'], says, (_c, amount) => ({
    layer: Layer.Stats,
    apply: (target) => {
      s.playerBonus[s.controller[target] * PlayerBonus.Length + bonus] += amount(target);
    },
  }));
}

function stats(power: Amount, hp: Amount): Modifier {
  const apply = (target: number): void => {
    // Both are read first, since one may depend on the other.
    const morePower = power(target);
    s.hp[target] += hp(target);
    s.power[target] += morePower;
    if (target >= s.firstCard) s.cardsChanged = true;
  };
  return { layer: Layer.Stats, apply, stats: { power, hp } };
}

function changeTrait(c: Compiler, name: string, has: boolean): Modifier {
  const trait = c.traitIndex(name);
  const bit = 1 << (trait % 32);
  const apply = (target: number): void => {
    const traits = trait < 32 ? s.traitsLow : s.traitsHigh;
    traits[target] = has ? traits[target] | bit : traits[target] & ~bit;
    if (target >= s.firstCard) s.cardsChanged = true;
  };
  return { layer: Layer.Identity, apply };
}

/** In the gained text, `this` is the card that gains it, and `grantor` the one that gave it. */
export function gains(c: Compiler, compile: () => void, gain: typeof gainAbility = gainAbility): Modifier {
  const { scope } = c;
  const lasts = scope.outer !== null;
  if (mentions(c.phrase, 'grantor')) {
    const value = scope.captureCards(THIS);
    scope.names.set('grantor', { holdsCards: true, tag: -1, value, cards: singleCard(value) });
  }
  const abilities: Ability[] = [];
  const unqualified = { condition: undefined, reads: undefined, limit: undefined, keyword: undefined };
  c.measure(() => c.atSite({ ...unqualified, side: null, abilities }, compile));
  const apply = (target: number): void => {
    for (let at = 0; at < abilities.length; at++) {
      const gained = gain(target, abilities[at]);
      if (gained === null) continue;
      gained.memoA = lasts ? cx.memoA : cx.self;
      gained.memoB = cx.memoB;
    }
  };
  return { layer: Layer.Abilities, apply };
}

/** Gives `target` the abilities that `donor` has now, or if it is out of play its printed ones; but not Support. */
export function copyAbilities(target: number, donor: number): void {
  if (!isInPlay(donor)) {
    const face = s.face[donor];
    const { abilities } = donor < s.firstCard ? sideOf(donor, face) : face.front;
    for (let at = 0; at < abilities.length; at++)
      if (!abilities[at].givesOwnKeywords) gainAbility(target, abilities[at]);
    return;
  }
  for (let at = 0, end = s.activeCount; at < end; at++) {
    const { ability, self, record, memoA, memoB } = s.active[at];
    if (self !== donor || record >= 0 || ability.givesOwnKeywords || ability.kind === AbilityKind.PlayRule) continue;
    const gained = gainAbility(target, ability);
    if (gained === null) continue;
    gained.memoA = memoA;
    gained.memoB = memoB;
  }
}

/** A lasting effect remembers the one card; a constant ability looks each time. */
function donorOf(c: Compiler, pick: () => Selection): Selection {
  const { scope } = c;
  return scope.outer === null ? pick() : singleCard(scope.captureCards(c.inScope(scope.outer, pick)));
}

export function copying(name: string, says: string, layer: Layer, copy: (target: number, donor: number) => void): Word {
  return word('modifier', name, ['pick'], says, (c, pick) => {
    const donors = donorOf(c, pick);
    let receiver: number = Id.None;
    const copyFrom = (donor: number): void => copy(receiver, donor);
    const apply = (target: number): void => {
      receiver = target;
      forEachOf(donors, copyFrom);
    };
    return { layer, apply };
  });
}

function copyKeywords(target: number, donor: number): void {
  gainKeywords(target, s.keywords[donor] & ~Keyword.Support, s.raid[donor], s.restore[donor]);
  if ((s.flags[target] & Flag.Blank) === 0)
    s.flags[target] |= (donor < s.firstCard ? sideOf(donor, s.face[donor]) : s.face[donor].front).flags;
}

export const MODIFIER_WORDS: readonly Word[] = [
  word('modifier', 'stats', ['amount', 'amount'], '+{0}/+{1}', (_c, power, hp) => stats(power, hp)),
  word('modifier', 'printedPowerIs', ['amount'], 'its printed power is {0}', (_c, power) => ({
    layer: Layer.Identity,
    apply: (target) => {
      s.power[target] = power(target) + s.storedPower[target];
    },
  })),
  word('modifier', 'printedHpIs', ['amount'], 'its printed HP is {0}', (_c, hp) => ({
    layer: Layer.Identity,
    apply: (target) => {
      s.hp[target] = hp(target) + s.storedHp[target];
    },
  })),
  word('modifier', 'gainsTrait', ['text'], 'gains the trait {0}', (c, name) => changeTrait(c, name, true)),
  word('modifier', 'losesTrait', ['text'], 'loses the trait {0}', (c, name) => changeTrait(c, name, false)),
  word('modifier', 'blank', [], 'loses all abilities', () => ({ layer: Layer.Blanking, apply: loseAllAbilities })),
  word('modifier', 'gains', ['ability'], 'gains “{0}”', gains),
  word('test', 'grantor', [], 'the card that gave this ability', (c) => bound(c, 'grantor').cards, {
    reads: Reads.Board,
  }),
  copying('textOf', 'gains the abilities of {0}, keywords aside', Layer.Abilities, copyAbilities),
  copying('keywordsOf', 'gains the keywords of {0}', Layer.SharedKeywords, copyKeywords),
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
          if (s.zone[defender] === Zone.Unit) apply(defender);
        }
      };
      return { layer, apply: onDefenders };
    },
    { reads: Reads.Changing },
  ),

  flagWord('cantAttack', "can't attack", Flag.CantAttack),
  flagWord('cantAttackBases', "can't attack bases", Flag.CantAttackBases),
  flagWord('cantBeAttacked', "can't be attacked", Flag.CantBeAttacked),
  flagWord('cantReady', "can't ready", Flag.CantReady),
  flagWord('cantReadyInRegroup', "doesn't ready in the regroup phase", Flag.CantReadyInRegroup),
  flagWord('cantBeHealed', "can't be healed", Flag.CantBeHealed),
  flagWord('mustAttackUnit', "its controller's action must be to attack a unit with it, if able", Flag.MustAttackUnit),
  flagWord('strikesFirst', 'deals its combat damage first', Flag.StrikesFirst),
  flagWord('strikesLast', 'deals its combat damage last', Flag.StrikesLast),
  flagWord('noCombatDamage', 'deals no combat damage', Flag.NoCombatDamage),
  flagWord('strikesWithHp', 'deals combat damage equal to its remaining HP', Flag.StrikesWithHp),
  flagWord('survivesAtZero', "isn't defeated for having no remaining HP", Flag.SurvivesAtZero),
  flagWord('attacksAnyArena', 'can attack units in either arena', Flag.AttacksAnyArena),
  flagWord('attacksTwoUnits', 'can attack two units at once', Flag.AttacksTwoUnits),
  flagWord('dealsUnpreventable', 'deals damage that is unpreventable', Flag.DealsUnpreventable),
  flagWord('assignsOwnIndirect', 'its controller assigns the indirect damage that it deals', Flag.AssignsIndirect),
  flagWord('entersReady', 'enters play ready', Flag.EntersReady),
  flagWord('extraPilot', 'has room for one more Pilot', Flag.ExtraPilot),
  flagWord('joinsPilots', 'can join a Vehicle that has a Pilot, and leaves room for another', Flag.JoinsPilots),
  flagWord('stopsDamage', 'prevents damage to the attached unit, and is then defeated', Flag.Shields),
  flagWord('leaderUnit', 'is a leader unit', Flag.LeaderUnit, Layer.Identity),
  flagWord('providesAspects', 'provides its aspect icons', Flag.ProvidesAspects, Layer.Identity),
  flagWord('resistsDamage', "can't be damaged by enemy abilities", Flag.ResistsDamage),
  flagWord('resistsDefeat', "can't be defeated by enemy abilities", Flag.ResistsDefeat),
  flagWord('resistsCapture', "can't be captured by enemy abilities", Flag.ResistsCapture),
  flagWord('resistsReturn', "can't be returned to hand by enemy abilities", Flag.ResistsReturn),
  flagWord('resistsExhaust', "can't be exhausted by enemy abilities", Flag.ResistsExhaust),
  flagWord('resistsControl', "opponents can't take control of it", Flag.ResistsControl),

  playerFlagWord(
    'assignsIndirect',
    'its controller assigns the indirect damage that they deal',
    PlayerFlag.AssignsIndirect,
  ),
  playerFlagWord('halvesCosts', 'its controller pays half of each cost, rounded up', PlayerFlag.HalvesCosts),
  playerFlagWord(
    'droidsPay',
    "its controller's Droids may be exhausted to pay, as resources are",
    PlayerFlag.DroidsPay,
  ),
  playerFlagWord('seesTopCard', 'its controller may look at the top card of their deck', PlayerFlag.SeesTopCard),
  playerFlagWord(
    'searchesDouble',
    'its controller searches twice as many cards from the top of their deck',
    PlayerFlag.SearchesDouble,
  ),
  playerFlagWord('noMulligan', "its controller can't take a mulligan", PlayerFlag.NoMulligan),
  bonusWord('moreIndirect', 'its controller deals {0} more indirect damage to opponents', PlayerBonus.IndirectDamage),
  bonusWord('openingHand', "its controller's opening hand changes by {0}", PlayerBonus.OpeningHand),
  bonusWord('extraRegroups', 'there are {0} more regroup phases each round', PlayerBonus.ExtraRegroups),
  // These two concern deck building, which `deck check` reads from the definition.
  word('ability', 'minimumDeck', ['number'], 'the minimum deck size changes by {0}', () => {}),
  word('ability', 'copyLimit', ['number'], 'a deck may have {0} copies of this card', () => {}),
];
