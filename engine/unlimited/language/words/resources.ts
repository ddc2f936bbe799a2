/** Words for resources, Credits and the Force. */

import { Moment, PlayerFlag } from '../../model.js';
import { makeResource, releaseResource } from '../../rules/card-flow.js';
import { lowestBit } from '../../rules/card-sets.js';
import { emitMoment } from '../../rules/events.js';
import { narrate, playerName, tokens } from '../../rules/narration.js';
import { dueFor, fundsOf, pay } from '../../rules/payment.js';
import { cx } from '../../state/context.js';
import { Game, Id, Zone } from '../../state/fields.js';
import { sizeOf } from '../../state/piles.js';
import { workspace } from '../../state/workspace.js';
import { macro, type Word, word } from '../vocabulary.js';
import { moveCards } from './piles.js';
import { forPlayers, YOU } from './players.js';
import { playerFlagWord } from './switches.js';
import { createTokens, tokenFactor } from './tokens.js';

const s = workspace;

const MAX_CREDITS: number = 255;

/** An effect that changes a count that each player has. `room` is how far it can go. */
function counting(
  name: string,
  says: string,
  room: (player: number) => number,
  change: (player: number, by: number) => void,
): Word {
  return word('effect', name, ['number', 'players?'], says, (c, count, players = YOU) => {
    const hasRoom = (player: number): boolean => room(player) > 0;
    const apply = (player: number): boolean => {
      const by = Math.min(count(Id.None), room(player));
      if (by > 0) change(player, by);
      return by > 0;
    };
    c.scope.guard(() => forPlayers(players(), hasRoom));
    c.act(() => forPlayers(players(), apply));
  });
}

function resourceWord(name: string, says: string, isReady: boolean): Word {
  return word('effect', name, ['cards', 'players?'], says, (c, cards, players = YOU) =>
    moveCards(c, cards, 0, (card) => {
      const player = lowestBit(players() & s.game[Game.Living]);
      makeResource(card, player < 0 ? s.owner[card] : player, isReady);
    }),
  );
}

function createCredits(player: number, count: number): void {
  s.credits[player] += count;
  if (s.log !== null)
    narrate('credit', player, `${playerName(player)} creates ${tokens(count, 'Credit')}`, Id.None, count);
  emitMoment(Moment.CreatedMarker, player, count);
}

function takeCreditFrom(player: number): boolean {
  if (s.credits[player] === 0 || s.credits[cx.you] === MAX_CREDITS) return false;
  s.credits[player]--;
  s.credits[cx.you]++;
  if (s.log !== null) narrate('credit', cx.you, `${playerName(cx.you)} takes a Credit from ${playerName(player)}`);
  return true;
}

/** This is not a use of the Force, so nothing answers it. */
function defeatForce(): boolean {
  if (s.force[cx.you] === 0) return false;
  s.force[cx.you] = 0;
  if (s.log !== null) narrate('force', cx.you, `${playerName(cx.you)} defeats their Force token`);
  return true;
}

export const RESOURCE_WORDS: readonly Word[] = [
  word('effect', 'pay', ['number'], 'pay {0#resource}', (c, amount) => {
    const { inCost } = c.scope;
    const due = (): number => (inCost ? dueFor(cx.you, amount(Id.None)) : amount(Id.None));
    c.scope.guard(() => due() <= fundsOf(cx.you));
    c.act(() => {
      const affordable = due() <= fundsOf(cx.you);
      if (affordable) pay(cx.you, due());
      return affordable;
    });
  }),
  word('number', 'funds', [], 'the most that you can pay', () => () => fundsOf(cx.you)),
  resourceWord('toResources', "put {0} into play as a resource[ under {1's} control]", false),
  resourceWord('toReadyResources', "put {0} into play as a ready resource[ under {1's} control]", true),
  counting(
    'readyResource',
    'ready {0#resource}[ that {1:control}]',
    (player) => sizeOf(player, Zone.Resource) - s.readyResources[player],
    (player, by) => {
      s.readyResources[player] += by;
    },
  ),
  counting(
    'exhaustResource',
    'exhaust {0#resource}[ that {1:control}]',
    (player) => s.readyResources[player],
    (player, by) => {
      s.readyResources[player] -= by;
    },
  ),
  word('effect', 'createCredit', ['number', 'players?'], '{1} create {0#Credit token}', (c, count, players = YOU) => {
    const factor = tokenFactor(c);
    const createFor = (player: number): boolean => {
      const made = Math.min(count(Id.None) * factor(), MAX_CREDITS - s.credits[player]);
      if (made > 0) createCredits(player, made);
      return made > 0;
    };
    createTokens(
      c,
      players,
      () => count(Id.None) > 0,
      () => c.act(() => forPlayers(players(), createFor)),
    );
  }),
  counting(
    'defeatCredit',
    'defeat {0#Credit token} that {1:control}',
    (player) => s.credits[player],
    (player, by) => {
      s.credits[player] -= by;
    },
  ),
  word('effect', 'moveResource', ['cards', 'players'], '{1} take control of {0}', (c, cards, players) => {
    const receiver = (): number => lowestBit(players() & s.game[Game.Living]);
    const applies = (card: number): boolean =>
      s.zone[card] === Zone.Resource && receiver() >= 0 && receiver() !== s.controller[card];
    c.onCards(cards, applies, (card) => makeResource(card, receiver(), releaseResource(card, cx.you)));
  }),
  word('effect', 'gainForce', [], 'the Force is with you', (c) =>
    c.act(() => {
      if (s.force[cx.you] !== 0) return false;
      s.force[cx.you] = 1;
      if (s.log !== null) narrate('force', cx.you, `The Force is with ${playerName(cx.you)}`);
      emitMoment(Moment.CreatedMarker, cx.you, 1);
      return true;
    }),
  ),
  word('effect', 'useForce', [], 'use the Force', (c) => {
    c.scope.guard(() => s.force[cx.you] !== 0);
    c.act(() => {
      if (s.force[cx.you] === 0) return false;
      s.force[cx.you] = 0;
      if (s.log !== null) narrate('force', cx.you, `${playerName(cx.you)} uses the Force`);
      emitMoment(Moment.UsedForce, cx.you, 1);
      return true;
    });
  }),
  word('effect', 'defeatForce', [], 'defeat your Force token', (c) => {
    c.scope.guard(() => s.force[cx.you] !== 0);
    c.act(defeatForce);
  }),
  word('effect', 'takeCredit', ['players'], 'take control of a Credit token that {0:control}', (c, players) =>
    c.act(() => forPlayers(players(), takeCreditFrom)),
  ),
  macro(
    'players',
    'aCreditHolder',
    ['players'],
    'a chosen one of {0} who has a Credit',
    'oneOf(playersWhere($1, credits > 0))',
  ),
  playerFlagWord('blankCredits', 'your Credit tokens lose all abilities', PlayerFlag.BlankCredits),
  macro(
    'effect',
    'payOrExhaust',
    ['cards'],
    'must, for {0}, either pay 1 resource or exhaust that unit',
    '$_spared = upTo(funds, $1); pay(count($_spared)); exhaust($1 !$_spared)',
  ),
  macro(
    'effect',
    'replaceResources',
    ['cards'],
    'defeat {0}. For each one defeated, the player who controlled it puts the top card of their deck into play as a resource',
    'together: forEachPlayer(everyone): defeat($1 resource(they)); $_lost = count(those); toResources(top($_lost, they), they)',
  ),
  macro(
    'effect',
    'creditCostGap',
    ['cards', 'cards'],
    'whoever took control of the one that costs less creates Credit tokens equal to the difference in their costs',
    'if($2 friendly, createCredit(cost($1) - cost($2))); if($1 enemy): createCredit(cost($2) - cost($1), controller($1))',
  ),
];
