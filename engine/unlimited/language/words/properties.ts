/** Words that say what a card is like. */

import { ASPECTS, OCCASIONAL_TRAITS, TRAITS } from '../../definitions.js';
import { Flag, Kind, Label, type Test } from '../../model.js';
import { isLabelled } from '../../rules/active.js';
import {
  damageOn,
  hasStatus,
  hasTrait,
  ICON_BITS,
  ICON_MASK,
  iconsOf,
  isAttacking,
  isDefending,
  isGone,
  isInPlay,
  isInSpace,
  isUnique,
  isUnit,
  remainingHp,
  sideOf,
} from '../../rules/attributes.js';
import { gather, pool, poolTop, release, someOf } from '../../rules/card-sets.js';
import { Quality } from '../../rules/qualities.js';
import { quote } from '../../rules/quote.js';
import { Id, Status, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { comparing, type Filter, filter, type Selection, withQualities } from '../filters.js';
import { adjective, BOARD, macro, Reads, type Word, word } from '../vocabulary.js';

const s = workspace;

/** `Bounty Hunter` is written `BountyHunter`. */
function traitWord(trait: string): string {
  return trait.replace(/[^A-Za-z]/g, '');
}

/** A bit for each aspect that the icons show. */
export function aspectBits(icons: number): number {
  let bits = 0;
  for (let aspect = 0; aspect < ASPECTS.length; aspect++)
    if ((icons >> (aspect * ICON_BITS)) & ICON_MASK) bits |= 1 << aspect;
  return bits;
}

function lasting(name: string, says: string, test: Test): Word {
  return adjective(name, says, test, Reads.Board);
}

function quality(name: string, says: string, bit: Quality): Word {
  return word('test', name, [], says, () => withQualities(bit), BOARD);
}

function nameOf(id: number): number {
  return s.face[id].nameId;
}

/** A test of how the card relates to at least one of some others. */
export function relation(
  name: string,
  says: string,
  holds: (id: number, other: number) => boolean,
  reads: Reads = Reads.Board,
): Word {
  return word(
    'test',
    name,
    ['cards'],
    says,
    (_c, others) => {
      let weighed: number = Id.None;
      const holdsWith: Test = (other) => holds(weighed, other);
      return filter((id) => {
        weighed = id;
        return someOf(others, holdsWith);
      });
    },
    { reads },
  );
}

/** Whether a card has an ability with this label: an active one in play, a printed one with no condition elsewhere. */
function hasLabel(id: number, label: Label): boolean {
  if (!isInPlay(id)) {
    const { abilities } = s.face[id].front;
    for (let at = 0; at < abilities.length; at++)
      if (abilities[at].label === label && abilities[at].condition === null) return (s.flags[id] & Flag.Blank) === 0;
    return false;
  }
  for (let at = 0; at < s.activeCount; at++)
    if (s.active[at].self === id && isLabelled(s.active[at], label)) return true;
  return false;
}

function withTrait(c: Compiler, name: string): Filter {
  const trait = c.traitIndex(name);
  return filter((id) => hasTrait(id, trait));
}

/** An ability counts even while it does nothing, as one that changes the card's cost does in play. */
function hasNoAbilities(id: number): boolean {
  if (s.keywords[id] !== 0) return false;
  for (let at = 0; at < s.activeCount; at++) if (s.active[at].self === id && s.active[at].record < 0) return false;
  if ((s.flags[id] & Flag.Blank) !== 0) return true;
  const face = s.face[id];
  const side = id < s.firstCard ? sideOf(id, face) : face.front;
  if (side.flags !== 0 || face.ownTerms.length > 0) return false;
  // Any printed keyword has been lost by now.
  return face.kind === Kind.Leader || side.keywords !== 0 || face.definition.abilities.length === 0;
}

function sharesTraitWithAll(others: Selection): Test {
  return (id) => {
    let low = s.traitsLow[id];
    let high = s.traitsHigh[id];
    const from = gather(others);
    for (let at = from; at < poolTop; at++) {
      low &= s.traitsLow[pool[at]];
      high &= s.traitsHigh[pool[at]];
    }
    release(from);
    return (low | high) !== 0;
  };
}

export const PROPERTY_WORDS: readonly Word[] = [
  quality('friendly', 'friendly', Quality.Friendly),
  quality('enemy', 'enemy', Quality.Enemy),
  quality('another', 'other', Quality.Another),
  quality('nonLeader', 'non-leader', Quality.NonLeader),
  quality('ground', 'ground', Quality.Ground),
  quality('space', 'space', Quality.Space),
  lasting('unique', 'unique', isUnique),
  lasting('token', 'token', (id) => id < s.firstCard && s.card[id] === Id.None && s.face[id].isToken),
  lasting('upgraded', 'upgraded', (id) => s.upgrades[id] > 0),
  lasting('inPlay', 'in play', isInPlay),
  lasting('undeployed', 'undeployed', (id) => s.zone[id] === Zone.Leader),
  lasting('blanked', 'without abilities', (id) => (s.flags[id] & Flag.Blank) !== 0),
  lasting('printedUnit', 'unit card', (id) => s.face[id].kind === Kind.Unit),
  adjective('ready', 'ready', (id) => id < s.firstCard && !hasStatus(id, Status.Exhausted)),
  adjective('exhausted', 'exhausted', (id) => hasStatus(id, Status.Exhausted)),
  adjective('damaged', 'damaged', (id) => damageOn(id) > 0, Reads.Combat),
  adjective('attacking', 'attacking', isAttacking, Reads.Combat),
  adjective('defending', 'defending', isDefending, Reads.Combat),
  adjective('defeated', 'defeated', (id) => hasStatus(id, Status.Doomed | Status.Defeated)),
  adjective(
    'survives',
    'surviving',
    (id) => {
      if (!isInPlay(id) || isGone(id) || hasStatus(id, Status.Doomed)) return false;
      return remainingHp(id) > 0 || (s.flags[id] & Flag.SurvivesAtZero) !== 0;
    },
    Reads.Stats | Reads.BeyondCombat,
  ),
  lasting('hasWhenDefeated', 'with a When Defeated ability', (id) => hasLabel(id, Label.WhenDefeated)),
  lasting('hasWhenPlayed', 'with a When Played ability', (id) => hasLabel(id, Label.WhenPlayed)),
  lasting('hasOnAttack', 'with an On Attack ability', (id) => hasLabel(id, Label.OnAttack)),

  ...ASPECTS.map((name, aspect) =>
    lasting(name, name, (id) => ((iconsOf(id) >> (aspect * ICON_BITS)) & ICON_MASK) !== 0),
  ),
  // Bounty is also a keyword, which has the word.
  ...TRAITS.flatMap((name, trait) =>
    name === 'Bounty' ? [] : [lasting(traitWord(name), name, (id) => hasTrait(id, trait))],
  ),
  ...OCCASIONAL_TRAITS.map((name) => word('test', name, [], name, (c) => withTrait(c, name), BOARD)),
  adjective('noAbilities', 'with no abilities', hasNoAbilities, Reads.Keywords),
  word('test', 'trait', ['text'], 'with the trait {0}', withTrait, BOARD),
  word(
    'test',
    'named',
    ['text'],
    'named {0}',
    (c, name) => {
      const nameId = c.nameId(name);
      return filter((id) => s.face[id].nameId === nameId);
    },
    BOARD,
  ),
  word('number', 'theName', ['text'], 'the name {0}', (c, name) => {
    const nameId = c.nameId(name);
    return () => nameId;
  }),
  word('test', 'hasName', ['number'], 'with {0}', (_c, name) => comparing(nameOf, name, 0, 0), BOARD),
  word(
    'test',
    'controlledBy',
    ['players'],
    'controlled by {0}',
    (_c, players) => {
      return filter((id) => ((players() >> s.controller[id]) & 1) !== 0);
    },
    BOARD,
  ),
  word(
    'test',
    'ownedBy',
    ['players'],
    'owned by {0}',
    (_c, players) => filter((id) => ((players() >> s.owner[id]) & 1) !== 0),
    BOARD,
  ),

  relation('sameArena', 'in the same arena as {0}', (id, other) => isUnit(other) && isInSpace(id) === isInSpace(other)),
  relation('sameName', 'with the same name as {0}', (id, other) => s.face[id].nameId === s.face[other].nameId),
  relation('sharesTrait', 'that shares a trait with {0}', (id, other) => {
    return ((s.traitsLow[id] & s.traitsLow[other]) | (s.traitsHigh[id] & s.traitsHigh[other])) !== 0;
  }),
  relation(
    'sharesAspect',
    'that shares an aspect with {0}',
    (id, other) => (aspectBits(iconsOf(id)) & aspectBits(iconsOf(other))) !== 0,
  ),
  relation(
    'sharesKeyword',
    'that shares a keyword with {0}',
    (id, other) =>
      ((id < s.firstCard ? s.keywords[id] : s.keywords[id] | quote.declaredKeywords) & s.keywords[other]) !== 0,
    Reads.Keywords,
  ),
  word(
    'test',
    'sharesTraitWithAll',
    ['cards'],
    'that has one trait in common with all of {0}',
    (_c, others) => filter(sharesTraitWithAll(others)),
    BOARD,
  ),
  adjective('oddCost', 'with an odd cost', (id) => (s.face[id].cost & 1) === 1, Reads.Board),
  macro(
    'test',
    'differentOddCosts',
    ['cards', 'cards'],
    "{0's} cost and {1's} cost are different odd numbers",
    'exists($1 oddCost cost != cost($2)) exists($2 oddCost)',
  ),
  macro('test', 'isOnly', ['cards', 'cards'], '{0} is the only {1:bare}', 'exists($1 $2) count($2) == 1'),
];
