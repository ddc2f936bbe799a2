/** Words that say which cards, or where to look for them. */

import { type Amount, Kind, type Test } from '../../model.js';
import {
  baseOf,
  cardBehind,
  hasStatus,
  isGone,
  isInPlay,
  isLeader,
  isUpgrade,
  ofAttack,
} from '../../rules/attributes.js';
import {
  addObjects,
  addPiles,
  addToPool,
  addUnits,
  firstOf,
  gather,
  pool,
  poolTop,
  someOf,
} from '../../rules/card-sets.js';
import { Quality } from '../../rules/qualities.js';
import { cx } from '../../state/context.js';
import { Attack, Game, Id, Status, Zone } from '../../state/fields.js';
import { firstIn, MAX_CARDS } from '../../state/piles.js';
import { workspace } from '../../state/workspace.js';
import { affecting, anyOf } from '../compiler.js';
import { allOf, among, filter, Rank, type Selection, unitsWith } from '../filters.js';
import { singleCard } from '../scope.js';
import { BOARD, fact, macro, type Players, Reads, type Word, word } from '../vocabulary.js';
import { bound } from './operators.js';
import { YOU } from './players.js';

const s = workspace;

function ofType(name: string, says: string, test: Test, source: (() => void) | null): Word {
  const cards = source === null ? filter(test) : allOf(Rank.Type, test, source);
  return word('test', name, [], says, () => cards, BOARD);
}

function one(name: string, says: string, card: () => number, reads: Reads): Word {
  return word('test', name, [], says, () => singleCard(card), { reads });
}

function addUpgrades(): void {
  addObjects(Zone.Upgrade, s.game[Game.Objects]);
}

function addBases(players: number): void {
  const living = players & s.game[Game.Living];
  for (let player = 0; living >> player !== 0; player++) if ((living >> player) & 1) addToPool(baseOf(player));
}

function addLeaders(): void {
  for (let object = 1; object <= s.game[Game.Objects]; object++)
    if (isInPlay(object) && isLeader(object)) addToPool(object);
}

/** An object that has left play counts as being where its card now lies. */
function isInPile(id: number, zone: Zone, players: number): boolean {
  const card = cardBehind(id);
  return card !== Id.None && s.zone[card] === zone && ((players >> s.controller[card]) & 1) !== 0;
}

function pile(name: string, says: string, zone: Zone): Word {
  return word('test', name, ['players?'], says, (_c, players = YOU) =>
    allOf(
      Rank.Pile,
      (id) => isInPile(id, zone, players()),
      () => addPiles(players(), zone, MAX_CARDS),
    ),
  );
}

function depthInDeck(card: number): number {
  let depth = 0;
  for (let above = firstIn(s.controller[card], Zone.Deck); above !== card; above = s.next[above]) depth++;
  return depth;
}

function basesOf(players: Players): Selection {
  return allOf(
    Rank.Pile,
    (id) => s.zone[id] === Zone.Base && ((players() >> s.controller[id]) & 1) !== 0,
    () => addBases(players()),
  );
}

/** The upgrades on a named unit that has left play are those that left with it. */
function upgradesOn(hosts: Selection): Selection {
  const recalls = hosts.rank === Rank.Named;
  const isOnHost: Test = (id) => (isGone(id) ? recalls && hasStatus(id, Status.LeftWithHost) : !isGone(s.host[id]));
  const test: Test = (id) => id < s.firstCard && isUpgrade(id) && isOnHost(id) && hosts.test(s.host[id]);
  const source = (): void => {
    addUpgrades();
    addObjects(Zone.Upgrade + Zone.Gone, s.game[Game.Objects]);
  };
  return among(Rank.Pile, test, source);
}

function hostsOf(cards: Selection): Selection {
  let weighed: number = Id.None;
  const isOnIt: Test = (id) => s.host[id] === weighed;
  const test: Test = (id) => {
    weighed = id;
    return someOf(cards, isOnIt);
  };
  return among(Rank.Pile, test, () => {
    addUnits();
    addBases(s.game[Game.Living]);
  });
}

const DEFENDERS: Selection = allOf(
  Rank.Named,
  (id) => id === ofAttack(Attack.Defender) || id === ofAttack(Attack.SecondDefender),
  () => {
    if (ofAttack(Attack.Defender) !== Id.None) addToPool(ofAttack(Attack.Defender));
    if (ofAttack(Attack.SecondDefender) !== Id.None) addToPool(ofAttack(Attack.SecondDefender));
  },
);

export const THIS: Selection = allOf(
  Rank.Named,
  (id) => id === cx.self,
  () => {
    if (cx.self !== Id.None) addToPool(cx.self);
  },
  { isSelf: true, isOnlySelf: true },
);

const ANYWHERE: Selection = allOf(
  Rank.Pile,
  () => true,
  () => {
    for (let object = 1; object <= s.game[Game.Objects]; object++) if (isInPlay(object)) addToPool(object);
    for (let card = s.firstCard; card < s.ids; card++) addToPool(card);
  },
);

function cardsOf(objects: Selection): Selection {
  let weighed: number = Id.None;
  const isBehind: Test = (object) => cardBehind(object) === weighed;
  const test: Test = (id) => {
    weighed = id;
    return id !== Id.None && someOf(objects, isBehind);
  };
  return among(Rank.Named, test, () => {
    for (let at = gather(objects); at < poolTop; at++) pool[at] = cardBehind(pool[at]);
  });
}

function topCards(count: Amount, players: Players): Selection {
  const test: Test = (id) =>
    id >= s.firstCard && isInPile(id, Zone.Deck, players()) && depthInDeck(id) < count(Id.None);
  return allOf(Rank.Pile, test, () => addPiles(players(), Zone.Deck, count(Id.None)));
}

function captives(guards: Selection | undefined): Selection {
  const test: Test = (id) => {
    const card = cardBehind(id);
    return s.zone[card] === Zone.Captive && (guards === undefined || guards.test(s.host[card]));
  };
  return among(Rank.Pile, test, () => addPiles(s.game[Game.Living], Zone.Captive, MAX_CARDS));
}

export const CARD_WORDS: readonly Word[] = [
  word('test', 'unit', [], 'unit', () => unitsWith(Quality.None), BOARD),
  ofType('upgrade', 'upgrade', isUpgrade, addUpgrades),
  ofType(
    'base',
    'base',
    (id) => s.zone[id] === Zone.Base,
    () => addBases(s.game[Game.Living]),
  ),
  ofType('leader', 'leader', isLeader, addLeaders),
  ofType('event', 'event', (id) => s.face[id].kind === Kind.Event, null),
  ofType('card', 'card', () => true, null),

  word('test', 'this', [], 'this card', () => THIS, BOARD),
  one('host', 'the attached unit', () => (cx.self < s.firstCard ? s.host[cx.self] : Id.None), Reads.Board),
  word('test', 'it', [], 'it', (c) => bound(c, 'it').cards, BOARD),
  word('test', 'those', [], 'those cards', (c) => bound(c, 'those').cards, BOARD),
  one('that', 'that card', () => cx.event.subject, Reads.Event),
  one('cause', 'the other card', () => cx.event.cause, Reads.Event),
  one('attacker', 'the attacker', () => ofAttack(Attack.Attacker), Reads.Combat),
  word('test', 'defender', [], 'the defender', () => DEFENDERS, { reads: Reads.Combat }),
  word('test', 'baseOf', ['players'], 'the base of {0}', (_c, players) => basesOf(players), BOARD),
  macro('test', 'yourBase', [], 'your base', 'baseOf(you)'),
  word('test', 'upgradesOn', ['cards'], 'upgrade on {0}', (_c, hosts) => upgradesOn(hosts), BOARD),
  word('test', 'hostOf', ['cards'], 'the host of {0}', (_c, cards) => hostsOf(cards), BOARD),

  pile('inHand', 'in the hand of {0|you}', Zone.Hand),
  pile('inDiscard', 'in the discard pile of {0|you}', Zone.Discard),
  pile('inDeck', 'in the deck of {0|you}', Zone.Deck),
  pile('resource', 'resource of {0|you}', Zone.Resource),
  word('test', 'top', ['number', 'players?'], 'the top {0} of the deck of {1|you}', (_c, count, players = YOU) =>
    topCards(count, players),
  ),
  word('test', 'captive', ['cards?'], 'captive[ guarded by {0}]', (_c, guards) => captives(guards)),

  fact('exists', ['cards'], 'there is {0}', (_c, cards) => anyOf(cards), Reads.Board),
  fact('none', ['cards'], 'there is no {0}', (_c, cards) => () => firstOf(cards) === Id.None, Reads.Board),
  word('test', 'anywhere', [], 'card in or out of play', () => ANYWHERE, BOARD),
  word('test', 'cardOf', ['cards'], 'the card of {0}, which has left play', (_c, objects) => cardsOf(objects)),
  word('test', 'recipient', [], 'the card being acted on', () => singleCard(() => affecting)),
  macro(
    'effect',
    'discardDownTo',
    ['players', 'number'],
    '{0} discard all but {1#card} of their choice from their hand',
    'as($1, $_kept += exactly($2, inHand)); as($1): discard(inHand !$_kept)',
  ),
];
