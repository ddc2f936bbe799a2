/** Words that use a triggered ability again, or without its trigger (CR 7.6.17). */

import { Ask, Label, On, PlayerFlag } from '../../model.js';
import { isLabelled } from '../../rules/active.js';
import { again, asking, setDid, steering } from '../../rules/frames.js';
import { hasUsesLeft } from '../../rules/lasting.js';
import { extraOf, kindOf, Move, offer, offerObject } from '../../rules/moves.js';
import { awardBounties } from '../../rules/objects.js';
import { forgetUsed, noteUsed, wasUsed } from '../../rules/usage.js';
import { startAbility } from '../../rules/window.js';
import { cx } from '../../state/context.js';
import { Game, Id, Lasting, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Selection } from '../filters.js';
import { Reads, type Word, word } from '../vocabulary.js';
import { figure } from './numbers.js';
import { playerFlagWord } from './switches.js';

const s = workspace;

function usesEvent(name: string, says: string, label: Label): Word {
  // One whose limit is reached could not be used again.
  const hears = (holder: number): boolean => {
    const ability = s.catalog.abilities[cx.event.amount];
    return cx.event.player === cx.you && ability.label === label && hasUsesLeft(ability.limit, holder);
  };
  return word('event', name, [], says, () => [{ event: On.AbilityUsed, hears, selfOnly: false, label: Label.None }]);
}

function countLabelled(id: number, label: Label): number {
  let count = 0;
  for (let at = 0; at < s.activeCount; at++) if (s.active[at].self === id && isLabelled(s.active[at], label)) count++;
  return count;
}

/** The player picks an ability on one of the cards and uses it; with `several`, again, until they stop. */
function useAbilities(c: Compiler, label: Label, cards: Selection, several: boolean): void {
  const used = c.scope.newVariable(false).tag;
  const list = (): number => {
    for (let at = 0; at < s.activeCount; at++) {
      if (isLabelled(s.active[at], label) && cards.test(s.active[at].self) && !wasUsed(used, at))
        offerObject(Move.Replace, Id.None, at);
    }
    if (several && s.optionCount > 0) offer(Move.Done);
    return cx.you;
  };
  const use = (move: number): void => {
    if (kindOf(move) !== Move.Replace) return;
    const { ability, self, memoA } = s.active[extraOf(move)];
    noteUsed(used, extraOf(move));
    setDid(true);
    startAbility(ability, self, cx.you, memoA, 0);
    if (several) again();
  };
  c.scope.emit(steering(() => forgetUsed(used)));
  c.scope.emit(asking(Ask.Ability, list, use));
}

/** Offset of the first note at or after `from` of an ability that the event's unit had, or -1. */
function nextNote(from: number): number {
  for (let at = from; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    const isNote = s.lasting[at + Lasting.Ability] === s.catalog.builtins.recalled.id;
    if (isNote && s.lasting[at + Lasting.Source] === cx.event.subject) return at;
  }
  return -1;
}

function useRecalled(): boolean {
  for (let at = nextNote(0); at >= 0; at = nextNote(at + Lasting.Length)) {
    const ability = s.catalog.abilities[s.lasting[at + Lasting.MemoA]];
    startAbility(ability, cx.event.subject, cx.you, s.lasting[at + Lasting.MemoB], cx.event.detail);
  }
  return nextNote(0) >= 0;
}

function useAgain(): boolean {
  const { subject, cause, amount, detail } = cx.event;
  startAbility(s.catalog.abilities[amount], subject, cx.you, cause, detail);
  return true;
}

/** Collecting is optional already, so this asks nothing more, and counts as done only if it is collected. */
function collectAgain(c: Compiler): void {
  c.scope.emit(steering(useAgain));
  c.scope.emit(steering(() => setDid(s.game[Game.Acted] !== 0)));
}

const OF_EVENT = { reads: Reads.Event };

export const REUSE_WORDS: readonly Word[] = [
  usesEvent('usesWhenPlayed', 'when you use a When Played ability', Label.WhenPlayed),
  usesEvent('usesWhenDefeated', 'when you use a When Defeated ability', Label.WhenDefeated),
  usesEvent('usesOnAttack', 'when you use an On Attack ability', Label.OnAttack),
  usesEvent('collectsBounty', 'when you collect a Bounty', Label.Bounty),
  word('effect', 'useAgain', [], 'use that ability again', (c) => c.act(useAgain), OF_EVENT),
  word('effect', 'collectAgain', [], 'you may collect that Bounty again', collectAgain, OF_EVENT),
  playerFlagWord(
    'recallsWhenDefeated',
    'remembers the When Defeated abilities of friendly units',
    PlayerFlag.RecallsWhenDefeated,
  ),
  word(
    'effect',
    'useRecalled',
    [],
    "use all of that unit's When Defeated abilities again",
    (c) => c.act(useRecalled),
    OF_EVENT,
  ),
  word('effect', 'useWhenDefeated', ['cards'], 'use a When Defeated ability of {0}', (c, cards) =>
    useAbilities(c, Label.WhenDefeated, cards, false),
  ),
  word('effect', 'useAnyWhenPlayed', ['cards'], 'use any number of When Played abilities of {0}', (c, cards) =>
    useAbilities(c, Label.WhenPlayed, cards, true),
  ),
  word('effect', 'collectBounties', ['cards'], "collect {0's} Bounties", (c, units) =>
    c.onCards(
      units,
      (id) => s.zone[id] === Zone.Unit,
      (unit) => awardBounties(unit, cx.you),
    ),
  ),
  figure('onAttackCount', 'number of On Attack abilities', (id) => countLabelled(id, Label.OnAttack), Reads.Changing),
];
