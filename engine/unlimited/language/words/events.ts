/** Words for what a triggered ability answers. */

import { Label, Moment, On } from '../../model.js';
import { cx } from '../../state/context.js';
import { Detail, Seat } from '../../state/fields.js';
import { fact, type Listener, macro, type Players, Reads, type Word, word } from '../vocabulary.js';
import { YOU } from './players.js';

/** An event whose subject, later called `that`, must pass a test. */
function happening(name: string, says: string, event: On): Word {
  return word('event', name, ['test'], says, (_c, { test, isSelf, isFriendly }) => [
    { event, hears: test, selfOnly: isSelf, friendlyOnly: isFriendly, label: Label.None },
  ]);
}

/** A labelled ability of the card itself, with a condition on when it fires. */
function labelled(name: string, says: string, event: On, label: Label): Word {
  return word('event', name, ['condition?'], `${says}[, if {0}]`, (_c, holds) => [
    { event, hears: holds ?? (() => true), selfOnly: true, label },
  ]);
}

function momentListener(moment: Moment, players: Players | null): Listener[] {
  const hears = (): boolean =>
    cx.event.detail === moment && (players === null || ((players() >> cx.event.player) & 1) !== 0);
  return [{ event: On.Moment, moment, hears, selfOnly: false, label: Label.None }];
}

function timing(name: string, says: string, moment: Moment): Word {
  return word('event', name, [], says, () => momentListener(moment, null));
}

function deed(name: string, says: string, moment: Moment): Word {
  return word('event', name, ['players?'], says, (_c, players = YOU) => momentListener(moment, players));
}

function detail(name: string, says: string, bit: Detail): Word {
  return fact(name, [], says, () => () => (cx.event.detail & bit) !== 0, Reads.Event);
}

export const EVENT_WORDS: readonly Word[] = [
  word('event', '|', ['event*'], '{0~ / }', (_c, events) => events.flatMap((listeners) => listeners())),
  word('event', 'only', ['event', 'test'], '{0}, if {1}', (_c, events, { test }) =>
    events().map((listener) => ({ ...listener, hears: (subject) => listener.hears(subject) && test(subject) })),
  ),
  labelled('whenPlayed', 'When Played', On.Played, Label.WhenPlayed),
  labelled('whenDefeated', 'When Defeated', On.Defeated, Label.WhenDefeated),
  labelled('onAttack', 'On Attack', On.Attack, Label.OnAttack),
  labelled('onDefense', 'On Defense', On.Defense, Label.None),
  labelled('whenDeployed', 'When Deployed', On.Deployed, Label.None),
  labelled('whenAttackEnds', 'When Attack Ends', On.AttackEnds, Label.None),
  macro(
    'event',
    'completesAttack',
    [],
    'when this unit completes an attack and survives',
    'whenAttackEnds(this survives)',
  ),
  macro(
    'event',
    'attacksAndDefeats',
    [],
    'when this unit attacks and defeats a unit',
    'whenAttackEnds(defender unit defeated)',
  ),

  happening('played', 'when {0} is played', On.Played),
  happening('entersPlay', 'when {0} enters play', On.Entered),
  happening('deploys', 'when {0} deploys', On.Deployed),
  happening('attacks', 'when {0} attacks', On.Attack),
  happening('isAttacked', 'when {0} is attacked', On.Defense),
  happening('attackEnds', 'when an attack by {0} ends', On.AttackEnds),
  happening('attackCompleted', 'when an attack by {0} is completed', On.AttackCompleted),
  happening('defenseEnds', 'when an attack on {0} ends', On.DefenseEnds),
  happening('isDefeated', 'when {0} is defeated', On.Defeated),
  happening('leavesPlay', 'when {0} leaves play', On.LeftPlay),
  happening('isCaptured', 'when {0} is captured', On.Captured),
  happening('isDamaged', 'when {0} is dealt damage', On.Damaged),
  happening('isHealed', 'when {0} is healed', On.Healed),
  happening('attaches', 'when {0} is attached', On.Attached),
  happening('detaches', 'when {0} is detached', On.Detached),
  happening('readies', 'when {0} readies', On.Readied),
  happening('isExhausted', 'when {0} is exhausted', On.Exhausted),
  happening('isDrawn', 'when {0} is drawn', On.Drawn),
  happening('isDiscarded', 'when {0} is discarded', On.Discarded),
  happening('isRevealed', 'when {0} is revealed', On.Revealed),
  happening('isCreated', 'when {0} is created', On.Created),
  happening('wouldBeDamaged', 'if {0} would be dealt damage', On.WouldDamage),
  happening('wouldDealExcess', 'if {0} would deal excess damage', On.WouldDealExcess),
  happening('wouldBeCaptured', 'if {0} would be captured', On.WouldCapture),
  happening('wouldBeDefeated', 'if {0} would be defeated', On.WouldDefeat),

  timing('actionPhaseStarts', 'when the action phase starts', Moment.ActionPhaseStarts),
  timing('actionPhaseEnds', 'when the action phase ends', Moment.ActionPhaseEnds),
  timing('regroupStarts', 'when the regroup phase starts', Moment.RegroupStarts),
  timing('readyStep', 'when cards ready in the regroup phase', Moment.ReadyStep),
  timing('regroupEnds', 'when the regroup phase ends', Moment.RegroupEnds),
  deed('takesInitiative', 'when {0:take} the initiative', Moment.TookInitiative),
  deed('usesForce', 'when {0:use} the Force', Moment.UsedForce),
  deed('draws', 'when {0:draw} 1 or more cards', Moment.Drew),
  deed('dealsIndirect', 'when {0:deal} indirect damage', Moment.DealtIndirect),
  deed('discloses', 'when {0:disclose} aspects', Moment.Disclosed),
  deed('searches', 'when {0:search} a deck', Moment.Searched),
  deed('resourcesCard', 'when {0:resource} a card', Moment.Resourced),
  deed('actionEnds', 'when {0:finish} an action', Moment.ActionEnds),
  deed('createsMarker', 'when {0:create} a Credit or Force token', Moment.CreatedMarker),

  fact(
    'by',
    ['players'],
    'by {0}',
    (_c, players) => () => cx.event.player !== Seat.Nobody && ((players() >> cx.event.player) & 1) !== 0,
    Reads.Event,
  ),
  fact(
    'causedBy',
    ['test'],
    'where the other card is {0}',
    (_c, { test }) =>
      () =>
        cx.event.cause !== 0 && test(cx.event.cause),
    Reads.Event,
  ),
  detail('inCombat', 'by combat damage', Detail.Combat),
  detail('indirectly', 'by indirect damage', Detail.Indirect),
  detail('inOwnAttack', 'while attacking', Detail.Attacking),
  detail('fromHand', 'from a hand', Detail.FromHand),
  detail('fromDeck', 'from a deck', Detail.FromDeck),
  detail('fromDiscard', 'from a discard pile', Detail.FromDiscard),
  detail('fromResources', 'from resources', Detail.FromResources),
  detail('smuggled', 'using Smuggle', Detail.Smuggled),
  detail('asPilot', 'using Piloting', Detail.AsPilot),
  detail('ambushing', 'using Ambush', Detail.Ambush),
];
