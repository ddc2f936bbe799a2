/** Words for how a card came into play, and for what has happened this phase or round. */

import { InputError } from '../../../core/errors.js';
import { type Amount, Moment } from '../../model.js';
import { hasStatus, isGone } from '../../rules/attributes.js';
import { addObjects } from '../../rules/card-sets.js';
import { upgradesPlayedOn } from '../../rules/play-notes.js';
import { cx } from '../../state/context.js';
import { CardMark, Game, Mark, Status, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { among, Rank, type Selection } from '../filters.js';
import { mentions, spell } from '../phrases.js';
import { Scope } from '../scope.js';
import { adjective, type Listener, macro, type Word, word } from '../vocabulary.js';

const s = workspace;

function marked(name: string, says: string, mark: Mark): Word {
  return adjective(name, says, (id) => id < s.firstCard && (s.marks[id] & mark) !== 0);
}

function cardMarked(name: string, says: string, mark: CardMark): Word {
  return adjective(name, says, (id) => id >= s.firstCard && (s.cardMarks[id] & mark) !== 0);
}

/** An exploited unit has for its host the unit that it paid for. */
const EXPLOITED: Selection = among(
  Rank.Pile,
  (id) => isGone(id) && (s.status[id] & Status.Exploited) !== 0 && s.host[id] === cx.self,
  () => addObjects(Zone.Unit + Zone.Gone, s.game[Game.Objects]),
);

/** A rescue is the one way to enter play without being played, deployed or created. */
function wasRescued(id: number): boolean {
  return id < s.firstCard && (s.marks[id] & (Mark.Entered | Mark.Arrived)) === Mark.Entered;
}

/** Counted as each event happens, from the side of every player, so a test sees the cards as they then were. */
function tally(c: Compiler, events: () => Listener[], perRound: boolean, sums: boolean): Amount {
  const [[phrase]] = c.phrase.args;
  if (['this', 'another', 'host'].some((name) => mentions(phrase, name))) {
    throw new InputError(
      'what is counted over a phase cannot speak of this card. Use a word such as attackedThisPhase',
    );
  }
  const [listeners] = c.measure(() => c.inScope(new Scope(null), events));
  const indices = listeners.map(({ event, moment = Moment.ActionPhaseStarts, hears, friendlyOnly = false }, part) => {
    const key = `${spell(phrase)} ${part} ${perRound} ${sums}`;
    if (!c.tallies.has(key))
      c.tallies.set(key, { event, moment, hears, friendlyOnly, perRound, sums, index: c.tallies.size });
    return c.tallies.get(key)?.index ?? 0;
  });
  c.site.face.tallies.push(...indices);
  return () => {
    let count = 0;
    for (let at = 0; at < indices.length; at++) count += s.tallies[cx.you * s.capacity.tallies + indices[at]];
    return count;
  };
}

/** A count over a phase cannot use a variable, so each seat's base has a count of its own. */
function dealtToSeat(seat: number): string {
  return `if(includes($1, inSeat(${seat})), total(isDamaged(baseOf(inSeat(${seat})) by(you))))`;
}

export const HISTORY_WORDS: readonly Word[] = [
  adjective('damagedBaseInAttack', 'that damaged a base in its latest attack', (id) => hasStatus(id, Status.HitBase)),
  adjective('exploited', 'exploited', (id) => hasStatus(id, Status.Exploited)),
  adjective('paidWithCredit', 'paid for with a Credit', (id) => hasStatus(id, Status.PaidWithCredit)),
  adjective('paidNoResources', 'played without paying resources', (id) => hasStatus(id, Status.PlayedFree)),
  word('test', 'exploitedForThis', [], 'exploited to play this unit', () => EXPLOITED),

  marked('playedThisPhase', 'played this phase', Mark.Played),
  adjective('youPlayedThisPhase', 'that you played this phase', (id) => {
    return id < s.firstCard && (s.marks[id] & Mark.Played) !== 0 && s.tokenOwner[id] === cx.you;
  }),
  marked('enteredThisPhase', 'that entered play this phase', Mark.Entered),
  marked('attackedThisPhase', 'that attacked this phase', Mark.Attacked),
  marked('attackedBaseThisPhase', 'that attacked a base this phase', Mark.AttackedBase),
  marked('defendedThisPhase', 'that was attacked this phase', Mark.Defended),
  marked('damagedThisPhase', 'that was dealt damage this phase', Mark.Damaged),
  marked('healedThisPhase', 'that was healed this phase', Mark.Healed),
  marked('damagedBaseThisPhase', 'that dealt damage to a base this phase', Mark.DamagedBase),
  marked('dealtDamageThisPhase', 'that dealt damage this phase', Mark.DealtDamage),
  cardMarked('discardedThisPhase', 'discarded this phase', CardMark.Discarded),
  cardMarked('defeatedThisPhase', 'that was defeated this phase', CardMark.Defeated),
  adjective('rescuedThisPhase', 'rescued this phase', wasRescued),
  marked('damagedEnemyBaseThisPhase', "that dealt damage to an opponent's base this phase", Mark.DamagedEnemyBase),
  adjective(
    'attackedYourBaseThisPhase',
    'that attacked your base this phase',
    (id) => id < s.firstCard && (s.marks[id] & (Mark.AttackedBaseOf << cx.you)) !== 0,
  ),
  marked('hitIndirectly', 'damaged this way', Mark.LatestIndirect),

  word('number', 'upgradesPlayedOnThis', [], 'the number of upgrades that you played on this unit this phase', (c) => {
    c.site.face.countsUpgrades = true;
    return () => upgradesPlayedOn(cx.self, cx.you);
  }),
  word('number', 'times', ['event'], 'the number of times this phase {0}', (c, events) =>
    tally(c, events, false, false),
  ),
  word('number', 'timesThisRound', ['event'], 'the number of times this round {0}', (c, events) =>
    tally(c, events, true, false),
  ),
  word('number', 'total', ['event'], 'the total amount this phase {0}', (c, events) => tally(c, events, false, true)),
  macro('test', 'happened', ['event'], 'there was a time this phase {0}', 'times($1) > 0'),
  // A unit is marked only once its attack has been announced, so each is counted once, even after it leaves play.
  macro(
    'number',
    'attackersThisPhase',
    [],
    'the number of different units that have attacked this phase',
    'times(attacks(unit !attackedThisPhase))',
  ),
  macro(
    'number',
    'mostDealtToBase',
    ['players'],
    'the most damage that you have dealt this phase to one base of {0}',
    `max(max(${dealtToSeat(1)}, ${dealtToSeat(2)}), max(${dealtToSeat(3)}, ${dealtToSeat(4)}))`,
  ),
];
