/** Words for whom a unit is attacking, or has attacked. */
import { attackWith, isAttacking } from '../../rules/attributes.js';
import { cx } from '../../state/context.js';
import { Attack, Id, Mark } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { adjective, Reads, type Word, word } from '../vocabulary.js';

export const ENGAGEMENT_WORDS: readonly Word[] = [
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
    { reads: Reads.Changing },
  ),
  adjective(
    'attackedYourBaseThisPhase',
    'that attacked your base this phase',
    (id) => id < s.firstCard && (s.marks[id] & (Mark.AttackedBaseOf << cx.you)) !== 0,
  ),
];
