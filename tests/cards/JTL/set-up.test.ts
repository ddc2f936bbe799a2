// Cards that change how a game starts, which a position cannot show.
import { expect, test } from 'vitest';
import { bundledCards, cardsForGame } from '../../../datasets/unlimited/card-pool.js';
import { unlimited } from '../../../engine/unlimited/game.js';

const PLAIN_BASE = 'SOR_023';

/** Takes the first answer until the first action. Gives the first player's hand sizes on the way, and their answers. */
function start(base, leader = 'SOR_005') {
  const decks = [base, PLAIN_BASE].map((id, seat) => ({
    name: id,
    leaders: [seat === 0 ? leader : 'SOR_005'],
    base: id,
    cards: Array(30).fill('SOR_247'),
  }));
  const cards = cardsForGame(bundledCards(), [base, PLAIN_BASE, leader, 'SOR_005', 'SOR_247']);
  const options = { initiative: 'first', maxRounds: 100, room: 1 };
  const rules = unlimited.create({ game: 'unlimited', options, decks, content: { cards } });
  const state = new Int32Array(rules.size);
  const moves = new Int32Array(rules.maxMoves);
  rules.setUp(state, 'set-up');
  const hands = [];
  const prompts = [];
  for (;;) {
    const { players, question } = rules.view(state, 0);
    hands.push(players[0].hand.length);
    if (question === undefined) return { hands, offersMulligan: /mulligan/i.test(prompts.join()), players };
    if (question.player === 1) prompts.push(question.prompt);
    rules.legalMoves(state, moves);
    rules.step(state, moves[0]);
  }
}

test.each([
  ['a plain base', PLAIN_BASE, 6, true, 4, 24],
  ['Colossus', 'JTL_021', 5, true, 3, 25],
  ['Nabat Village', 'JTL_028', 9, false, 4, 24],
])('the start of a game with %s', (_name, base, dealt, mulligan, hand, deck) => {
  const { hands, offersMulligan, players } = start(base);
  expect(Math.max(...hands)).toBe(dealt);
  expect(offersMulligan).toBe(mulligan);
  expect(players[0].hand).toHaveLength(hand);
  expect(players[0].deck).toHaveLength(deck);
  expect(players[1].hand).toHaveLength(4);
});

test('IC27_006 Luke Skywalker starts with two more cards', () => {
  const { hands, players } = start(PLAIN_BASE, 'IC27_006');
  expect(Math.max(...hands)).toBe(8);
  expect(players.map(({ hand }) => hand.length)).toEqual([6, 4]);
});
