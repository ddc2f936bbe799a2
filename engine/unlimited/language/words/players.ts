/** Words for players, and for what is true of them. */
import type { Amount } from '../../model.js';
import { ofAttack, opponentsOf } from '../../rules/attributes.js';
import { bitCount, unionOver } from '../../rules/card-sets.js';
import { eliminate, endGame } from '../../rules/ending.js';
import { cx } from '../../state/context.js';
import { Attack, Game, Id, Phase, Seat, Zone } from '../../state/fields.js';
import { sizeOf } from '../../state/piles.js';
import { workspace } from '../../state/workspace.js';
import { BOARD, fact, macro, type Players, Reads, type Word, word } from '../vocabulary.js';
import { bound } from './operators.js';

const s = workspace;

export const YOU: Players = () => 1 << cx.you;

/** Calls `act` for each living player of the mask, and says whether it was true of any. */
export function forPlayers(players: number, act: (player: number) => boolean): boolean {
  const living = players & s.game[Game.Living];
  let happened = false;
  for (let player = 0; living >> player !== 0; player++) if ((living >> player) & 1 && act(player)) happened = true;
  return happened;
}

function group(name: string, says: string, players: Players, reads: Reads = Reads.Board): Word {
  return word('players', name, [], says, () => players, { reads });
}

/** A number that each player has, added up over those given. */
function holding(name: string, says: string, of: (player: number) => number): Word {
  return word('number', name, ['players?'], `${says} of {0|you}`, (_c, players) => () => {
    if (players === undefined) return of(cx.you);
    const mask = players();
    let sum = 0;
    for (let player = 0; mask >> player !== 0; player++) if ((mask >> player) & 1) sum += of(player);
    return sum;
  });
}

const controllerBit: Amount = (id) => 1 << s.controller[id];
const ownerBit: Amount = (id) => 1 << s.owner[id];

/** The next living player round the table, in the direction of play (1) or against it (-1). */
function neighbour(direction: number): number {
  const count = s.players;
  let player = cx.you;
  do player = (player + direction + count) % count;
  while (((s.game[Game.Living] >> player) & 1) === 0 && player !== cx.you);
  return 1 << player;
}

function highestFor(players: Players, amount: Amount): Amount {
  return () => {
    const { you } = cx;
    const mask = players() & s.game[Game.Living];
    let highest = 0;
    for (let player = 0; mask >> player !== 0; player++) {
      cx.you = player;
      if ((mask >> player) & 1) highest = Math.max(highest, amount(Id.None));
    }
    cx.you = you;
    return highest;
  };
}

export const PLAYER_WORDS: readonly Word[] = [
  group('you', 'you', YOU),
  group('opponents', 'each opponent', () => opponentsOf(cx.you)),
  group('everyone', 'each player', () => s.game[Game.Living]),
  group('caster', "this ability's controller", () => 1 << cx.controller),
  group('nextPlayer', 'your left-hand neighbour', () => neighbour(1)),
  group('previousPlayer', 'your right-hand neighbour', () => neighbour(-1)),
  group(
    'defendingPlayer',
    'the defending player',
    () => (s.game[Game.Attacks] === 0 ? 0 : 1 << ofAttack(Attack.DefendingPlayer)),
    Reads.Changing,
  ),
  group(
    'thatPlayer',
    'the player responsible',
    () => (cx.event.player === Seat.Nobody ? 0 : 1 << cx.event.player),
    Reads.Event,
  ),
  group('initiativeHolder', 'the player with the initiative', () => 1 << s.game[Game.Initiative], Reads.Changing),
  word(
    'players',
    'they',
    [],
    'that player',
    (c) => {
      const { value } = bound(c, 'they');
      return () => value(Id.None);
    },
    BOARD,
  ),
  word(
    'players',
    'controller',
    ['cards'],
    'the controller of {0}',
    (_c, cards) => () => unionOver(cards, controllerBit),
    BOARD,
  ),
  word('players', 'owner', ['cards'], 'the owner of {0}', (_c, cards) => () => unionOver(cards, ownerBit), BOARD),
  word('players', 'except', ['players', 'players'], '{0} except {1}', (_c, all, left) => () => all() & ~left(), BOARD),
  word(
    'players',
    'playersWhere',
    ['players', 'condition'],
    '{0} for whom {1}',
    (_c, players, holds) => () => {
      const { you } = cx;
      const mask = players() & s.game[Game.Living];
      let passing = 0;
      for (let player = 0; mask >> player !== 0; player++) {
        cx.you = player;
        if ((mask >> player) & 1 && holds()) passing |= 1 << player;
      }
      cx.you = you;
      return passing;
    },
    BOARD,
  ),

  holding('resources', 'the number of resources', (player) => sizeOf(player, Zone.Resource)),
  holding('readyResources', 'the number of ready resources', (player) => s.readyResources[player]),
  holding('handSize', 'the number of cards in the hand', (player) => sizeOf(player, Zone.Hand)),
  holding('credits', 'the number of Credits', (player) => s.credits[player]),
  holding('actionsTaken', 'the number of earlier actions this phase', (player) => s.actionsTaken[player]),
  word('number', 'playerCount', ['players'], 'the number of {0}', (_c, players) => () => bitCount(players()), BOARD),

  fact(
    'includes',
    ['players', 'players'],
    '{0} includes {1}',
    (_c, first, second) => () => (first() & second()) !== 0,
    Reads.Board,
  ),
  macro('test', 'anyOpponent', ['condition'], 'for some opponent, {0}', 'playerCount(playersWhere(opponents, $1)) > 0'),
  fact('hasInitiative', [], 'you have the initiative', () => () => s.game[Game.Initiative] === cx.you),
  fact('hasForce', [], 'the Force is with you', () => () => s.force[cx.you] !== 0),
  fact('inActionPhase', [], 'it is the action phase', () => () => s.game[Game.Phase] === Phase.Action),
  fact('inRegroup', [], 'it is the regroup phase', () => () => s.game[Game.Phase] === Phase.Regroup),
  fact('baseJustAttacked', [], 'an opponent attacked your base in their latest action this phase', () => () => {
    let attacked = 0;
    for (let player = 0; player < s.players; player++) if (player !== cx.you) attacked |= s.basesLastAttacked[player];
    return ((attacked >> cx.you) & 1) !== 0;
  }),

  word('effect', 'winGame', [], 'win the game', (c) =>
    c.act(() => {
      endGame(1 << cx.you);
      return true;
    }),
  ),
  word('effect', 'loseGame', [], 'lose the game', (c) =>
    c.act(() => {
      if ((s.game[Game.Living] >> cx.you) & 1) eliminate(1 << cx.you);
      return true;
    }),
  ),
  word('effect', 'extraAction', [], 'take an extra action after this one', (c) =>
    c.act(() => ++s.game[Game.ExtraActions] > 0),
  ),
  word(
    'number',
    'highestFor',
    ['players', 'number'],
    'the highest {1} among {0}',
    (_c, players, amount) => highestFor(players, amount),
    BOARD,
  ),
  word('players', 'inSeat', ['number'], 'player {0}', (_c, seat) => () => 1 << (seat(0) - 1), BOARD),
];
