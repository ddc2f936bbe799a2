/** Words that switch one rule on for a card, or through a card for its controller. */
import { Flag, Layer, PlayerBonus, PlayerFlag } from '../../model.js';
import { workspace } from '../../state/workspace.js';
import { type Word, word } from '../vocabulary.js';

const s = workspace;

/** A word that switches on one rule for a card. */
function flagWord(name: string, says: string, flags: Flag, layer: Layer = Layer.Stats): Word {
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

export const SWITCH_WORDS: readonly Word[] = [
  flagWord('cantAttack', "can't attack", Flag.CantAttack),
  flagWord('cantAttackBases', "can't attack bases", Flag.CantAttackBases),
  flagWord('cantBeAttacked', "can't be attacked (Sentinel overrides this)", Flag.CantBeAttacked),
  flagWord('cantReady', "can't ready", Flag.CantReady),
  flagWord('cantReadyInRegroup', "doesn't ready in the regroup phase", Flag.CantReadyInRegroup),
  flagWord('cantBeHealed', "can't be healed", Flag.CantBeHealed),
  flagWord(
    'mustAttackUnit',
    'must attack, if able, and must attack a unit rather than a base, if able',
    Flag.MustAttackUnit,
  ),
  flagWord('strikesFirst', 'deals combat damage before the unit that it fights', Flag.StrikesFirst),
  flagWord('strikesLast', 'deals combat damage after the unit that it fights', Flag.StrikesLast),
  flagWord('noCombatDamage', 'deals no combat damage', Flag.NoCombatDamage),
  flagWord('strikesWithHp', 'deals combat damage equal to its remaining HP', Flag.StrikesWithHp),
  flagWord('survivesAtZero', "isn't defeated for having no remaining HP", Flag.SurvivesAtZero),
  flagWord('attacksAnyArena', 'can attack units in either arena', Flag.AttacksAnyArena),
  flagWord('attacksTwoUnits', 'can attack two units at once', Flag.AttacksTwoUnits),
  flagWord('dealsUnpreventable', 'deals damage that is unpreventable', Flag.DealsUnpreventable),
  flagWord('assignsOwnIndirect', 'lets you assign all the indirect damage that it deals', Flag.AssignsIndirect),
  flagWord('entersReady', 'enters play ready', Flag.EntersReady),
  flagWord('extraPilot', 'lets you play or deploy 1 more Pilot on it than usual', Flag.ExtraPilot),
  flagWord(
    'joinsPilots',
    'can be played on a friendly Vehicle that already has a Pilot, and lets you play or deploy 1 more Pilot on the attached unit',
    Flag.JoinsPilots,
  ),
  flagWord(
    'stopsDamage',
    'prevents the next damage dealt to the attached unit, and is then defeated. Only one such token is used each time',
    Flag.Shields,
  ),
  flagWord('ambushesBases', 'can attack bases while using Ambush', Flag.AmbushesBases),
  flagWord('losesWhenDefeated', 'loses all When Defeated abilities', Flag.LosesWhenDefeated, Layer.Blanking),
  flagWord('leaderUnit', 'is a leader unit', Flag.LeaderUnit, Layer.Identity),
  flagWord('providesAspects', 'provides its aspect icons when you pay costs', Flag.ProvidesAspects, Layer.Identity),
  flagWord('resistsDamage', "can't be damaged by enemy card abilities", Flag.ResistsDamage),
  flagWord('resistsDefeat', "can't be defeated by enemy card abilities", Flag.ResistsDefeat),
  flagWord('resistsCapture', "can't be captured by enemy card abilities", Flag.ResistsCapture),
  flagWord('resistsReturn', "can't be returned to hand by enemy card abilities", Flag.ResistsReturn),
  flagWord('resistsExhaust', "can't be exhausted by enemy card abilities", Flag.ResistsExhaust),
  flagWord('resistsControl', "can't come under an opponent's control", Flag.ResistsControl),
  word('modifier', 'cantAttackPlayer', ['players'], "can't attack {0's} base or units", (_c, players) => ({
    layer: Layer.Stats,
    apply: (target) => {
      s.sparedPlayers[target] |= players();
    },
  })),

  playerFlagWord(
    'assignsIndirect',
    'you assign all indirect damage that you deal to opponents',
    PlayerFlag.AssignsIndirect,
  ),
  playerFlagWord('halvesCosts', 'you pay half as many resources for each cost, rounded up', PlayerFlag.HalvesCosts),
  playerFlagWord(
    'droidsPay',
    'you may exhaust your Droid units to pay costs as if they were resources',
    PlayerFlag.DroidsPay,
  ),
  playerFlagWord('seesTopCard', 'you may look at the top card of your deck at any time', PlayerFlag.SeesTopCard),
  playerFlagWord(
    'searchesDouble',
    'you search twice as many cards whenever you search cards from the top of your deck',
    PlayerFlag.SearchesDouble,
  ),
  playerFlagWord('noMulligan', "you can't take a mulligan", PlayerFlag.NoMulligan),
  playerFlagWord(
    'underworldUnpreventable',
    'damage dealt by your Underworld cards is unpreventable',
    PlayerFlag.UnderworldUnpreventable,
  ),
  bonusWord(
    'moreIndirect',
    'you deal {0} more damage whenever you deal indirect damage to an opponent',
    PlayerBonus.IndirectDamage,
  ),
  bonusWord('openingHand', "its controller's opening hand changes by {0}", PlayerBonus.OpeningHand),
  bonusWord('regroupDraw', 'you draw {0#additional card} in the regroup phase', PlayerBonus.RegroupDraw),
  playerFlagWord(
    'readiesOnePerArena',
    'you ready no more than 1 unit in each arena in the regroup phase',
    PlayerFlag.ReadiesOnePerArena,
  ),
  bonusWord('extraRegroups', 'each round has {0#additional regroup phase}', PlayerBonus.ExtraRegroups),
  // These two concern deck building, which `deck check` reads from the definition.
  word('ability', 'minimumDeck', ['number'], 'the minimum deck size changes by {0}', () => {}),
  word('ability', 'copyLimit', ['number'], 'a deck can have up to {0} copies of this card', () => {}),
];
