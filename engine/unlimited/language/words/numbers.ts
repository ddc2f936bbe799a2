/** Words for amounts. */

import { type Amount, Kind } from '../../model.js';
import {
  ASPECT_COUNT,
  damageOn,
  ICON_BITS,
  ICON_MASK,
  iconsOf,
  missingIcons,
  ofAttack,
  powerOf,
  remainingHp,
} from '../../rules/attributes.js';
import { bitCount, countOf, gather, pool, poolTop, release, sumOver, unionOver } from '../../rules/card-sets.js';
import { cx } from '../../state/context.js';
import { Attack, Game } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Selection } from '../filters.js';
import { BOARD, macro, Reads, type Word, word } from '../vocabulary.js';
import { iconsIn } from './keywords.js';
import { aspectBits } from './properties.js';

const s = workspace;

/** A figure of the card being tested, or with an argument, the total over those cards. */
export function figure(name: string, says: string, of: Amount, reads: Reads): Word {
  return word(
    'number',
    name,
    ['cards?'],
    `${says}[ of {0}]`,
    (_c, cards) => (cards === undefined ? of : cards.isOnlySelf ? () => of(cx.self) : () => sumOver(cards, of)),
    {
      reads,
      ofCandidate: 'by default',
    },
  );
}

function iconCount(id: number): number {
  let count = 0;
  for (let aspect = 0; aspect < ASPECT_COUNT; aspect++) count += (iconsOf(id) >> (aspect * ICON_BITS)) & ICON_MASK;
  return count;
}

function extreme(cards: Selection, of: Amount, sign: number): number {
  const from = gather(cards);
  let best = 0;
  for (let at = from, end = poolTop; at < end; at++) {
    const value = of(pool[at]);
    if (at === from || value * sign > best * sign) best = value;
  }
  release(from);
  return best;
}

function countDistinct(cards: Selection, of: Amount): number {
  const from = gather(cards);
  let count = 0;
  for (let at = from, end = poolTop; at < end; at++) {
    let earlier = from;
    while (of(pool[earlier]) !== of(pool[at])) earlier++;
    if (earlier === at) count++;
  }
  release(from);
  return count;
}

function variety(name: string, says: string, bits: Amount, reads: Reads): Word {
  return word(
    'number',
    name,
    ['cards'],
    `the number of different ${says} among {0}`,
    (_c, cards) => () => bitCount(unionOver(cards, bits)),
    { reads },
  );
}

export const NUMBER_WORDS: readonly Word[] = [
  figure('cost', 'cost', (id) => s.face[id].cost, Reads.Board),
  figure('power', 'power', powerOf, Reads.Stats),
  figure('hp', 'HP', (id) => s.hp[id], Reads.Stats),
  figure('remainingHp', 'remaining HP', remainingHp, Reads.Stats),
  figure('printedPower', 'printed power', (id) => s.face[id].power, Reads.Board),
  figure('printedHp', 'printed HP', (id) => s.face[id].hp, Reads.Board),
  figure('damageOn', 'damage', damageOn, Reads.Combat),
  figure('upgradeCount', 'number of upgrades', (id) => s.upgrades[id], Reads.Board),
  figure('iconCount', 'number of aspect icons', iconCount, Reads.Board),
  figure('keywordCount', 'number of keywords', (id) => bitCount(s.keywords[id]), Reads.Keywords),
  figure('raidOf', 'Raid', (id) => s.raid[id], Reads.Keywords),
  figure('restoreOf', 'Restore', (id) => s.restore[id], Reads.Keywords),
  figure('name', 'name', (id) => s.face[id].nameId, Reads.Board),
  figure(
    'cardType',
    'card type',
    (id) => (s.face[id].kind === Kind.Leader ? Kind.Unit : s.face[id].kind) + 1,
    Reads.Board,
  ),

  word('number', 'count', ['cards'], 'the number of {0}', (_c, cards) => () => countOf(cards), BOARD),
  word(
    'number',
    'sum',
    ['number', 'cards'],
    'the total {0} of {1}',
    (_c, of, cards) => () => sumOver(cards, of),
    BOARD,
  ),
  word(
    'number',
    'highest',
    ['number', 'cards'],
    'the highest {0} among {1}',
    (_c, of, cards) => () => extreme(cards, of, 1),
    BOARD,
  ),
  word(
    'number',
    'lowest',
    ['number', 'cards'],
    'the lowest {0} among {1}',
    (_c, of, cards) => () => extreme(cards, of, -1),
    BOARD,
  ),
  word(
    'number',
    'distinct',
    ['number', 'cards'],
    'the number of different values of {0} among {1}',
    (_c, of, cards) => () => countDistinct(cards, of),
    BOARD,
  ),
  variety('distinctAspects', 'aspects', (id) => aspectBits(iconsOf(id)), Reads.Board),
  variety('distinctKeywords', 'keywords', (id) => s.keywords[id], Reads.Keywords),

  word('number', 'amount', [], 'that amount', () => () => cx.event.amount, { reads: Reads.Event }),
  word('number', 'dealt', [], 'the amount just dealt or healed', () => () => s.game[Game.Dealt]),
  word(
    'number',
    'baseDamageDealt',
    [],
    'the combat damage that this attack dealt to a base',
    () => () => ofAttack(Attack.BaseDamage),
  ),
  word(
    'number',
    'unitDamageDealt',
    [],
    'the combat damage that this attack dealt to units',
    () => () => ofAttack(Attack.UnitDamage),
  ),
  word('number', 'excessDamage', [], 'the excess damage from this attack', () => () => ofAttack(Attack.Excess)),
  word('number', 'round', [], 'the round number', () => () => s.game[Game.Round]),
  word('number', 'blastDamage', [], 'the damage of the blast counter', () => () => s.format.blastDamage),
  figure('title', 'name and subtitle', (id) => s.face[id].titleId, Reads.Board),
  word('number', 'iconsOfAspect', ['test'], 'number of {0} icons', (c) => {
    const counted = iconsIn(c.phrase.args[0]) * ICON_MASK;
    return (id) => missingIcons(iconsOf(id) & counted, 0);
  }),
  macro(
    'number',
    'arenasLed',
    [],
    'the number of arenas in which you control more units than each opponent',
    'if(count(friendly ground unit) > highestFor(opponents, count(friendly ground unit)), 1) + if(count(friendly space unit) > highestFor(opponents, count(friendly space unit)), 1)',
  ),
];
