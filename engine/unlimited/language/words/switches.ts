/** Words that switch one rule on for a card, or through a card for its controller. */
import { Flag, Layer, PlayerBonus, PlayerFlag } from '../../model.js';
import { s } from '../../state/workspace.js';
import { type Word, word } from '../vocabulary.js';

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
  flagWord('ambushesBases', 'can attack bases while using Ambush', Flag.AmbushesBases),
  flagWord('losesWhenDefeated', 'loses all When Defeated abilities', Flag.LosesWhenDefeated, Layer.Blanking),
  flagWord('leaderUnit', 'is a leader unit', Flag.LeaderUnit, Layer.Identity),
  flagWord('providesAspects', 'provides its aspect icons', Flag.ProvidesAspects, Layer.Identity),
  flagWord('resistsDamage', "can't be damaged by enemy abilities", Flag.ResistsDamage),
  flagWord('resistsDefeat', "can't be defeated by enemy abilities", Flag.ResistsDefeat),
  flagWord('resistsCapture', "can't be captured by enemy abilities", Flag.ResistsCapture),
  flagWord('resistsReturn', "can't be returned to hand by enemy abilities", Flag.ResistsReturn),
  flagWord('resistsExhaust', "can't be exhausted by enemy abilities", Flag.ResistsExhaust),
  flagWord('resistsControl', "opponents can't take control of it", Flag.ResistsControl),
  word('modifier', 'cantAttackPlayer', ['players'], "can't attack the base or units of {0}", (_c, players) => ({
    layer: Layer.Stats,
    apply: (target) => {
      s.sparedPlayers[target] |= players();
    },
  })),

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
  playerFlagWord(
    'underworldUnpreventable',
    "damage dealt by its controller's Underworld cards is unpreventable",
    PlayerFlag.UnderworldUnpreventable,
  ),
  bonusWord('moreIndirect', 'its controller deals {0} more indirect damage to opponents', PlayerBonus.IndirectDamage),
  bonusWord('openingHand', "its controller's opening hand changes by {0}", PlayerBonus.OpeningHand),
  bonusWord('regroupDraw', 'its controller draws {0} more in the regroup phase', PlayerBonus.RegroupDraw),
  playerFlagWord(
    'readiesOnePerArena',
    'its controller readies only one unit in each arena in the regroup phase',
    PlayerFlag.ReadiesOnePerArena,
  ),
  bonusWord('extraRegroups', 'there are {0} more regroup phases each round', PlayerBonus.ExtraRegroups),
  // These two concern deck building, which `deck check` reads from the definition.
  word('ability', 'minimumDeck', ['number'], 'the minimum deck size changes by {0}', () => {}),
  word('ability', 'copyLimit', ['number'], 'a deck may have {0} copies of this card', () => {}),
];
