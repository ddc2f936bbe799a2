/** Words for how an attack came about, where an upgrade could go, and whose damage gets through. */
import { PlayerFlag, Procedure } from '../../model.js';
import { isAttacking } from '../../rules/attributes.js';
import { fitsOn } from '../../rules/quote.js';
import { cx } from '../../state/context.js';
import { Detail, Game, Slot } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { adjective, type Word } from '../vocabulary.js';
import { playerFlagWord } from './modifiers.js';
import { relation } from './properties.js';

function isAttackingByAmbush(unit: number): boolean {
  if (!isAttacking(unit)) return false;
  for (let at = (s.game[Game.Frames] - 1) * Slot.FrameLength; at >= 0; at -= Slot.FrameLength) {
    if (s.frames[at + Slot.Program] === Procedure.Attack && s.frames[at + Slot.Self] === unit)
      return (s.frames[at + Slot.Detail] & Detail.Ambush) !== 0;
  }
  return false;
}

export const CIRCUMSTANCE_WORDS: readonly Word[] = [
  adjective('attackingByAmbush', 'attacking using Ambush', isAttackingByAmbush),
  relation('attachableTo', 'that can attach to {0}', (upgrade, unit) => fitsOn(upgrade, unit, cx.you)),
  playerFlagWord(
    'underworldUnpreventable',
    "damage dealt by its controller's Underworld cards is unpreventable",
    PlayerFlag.UnderworldUnpreventable,
  ),
];
