import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { loadGame } from '../../../../../datasets/setup.js';
import { handRecords } from '../../../../../experiments/games/unlimited/lab/mulligan/advice.js';
import { handsOf } from '../../../../../experiments/games/unlimited/lab/mulligan/hands.js';
import { KINDS_OF_HAND } from '../../../../../experiments/games/unlimited/lab/mulligan/kinds-of-hand.js';
import { deckMulligan, report, resume } from '../../../../../index.js';
import { fileOf } from '../../../../datasets/unlimited/support.js';
import { droppedSentences } from '../../../report/dropped.js';
import { inline } from '../../../run/support.js';
import { deckWith, lab, textOf } from './support.js';

test('keeps a hand with the one card that wins, from games that differ first at the mulligan', async () => {
  const deck = deckWith('2 Titan, 18 Dud');
  const summary = await deckMulligan(lab({ deck, against: [deckWith('10 Twin One, 10 Dud', 'rival')], games: 100 }));
  const [{ cards, kinds, mulligan }] = summary.matchups;
  expect(mulligan.games).toBe(200);
  // Every hand has a Dud. Six cards miss both Titans 14 × 13 times in 20 × 19.
  expect(cards).toMatchObject([{ name: 'Titan', advice: 'keep', share: expect.closeTo(1 - 182 / 380, 0.7) }]);
  expect(cards[0].gain).toBeCloseTo(cards[0].score - mulligan.score);
  expect(cards[0].branches.change).toBeGreaterThan(0);
  expect(kinds.find(({ name }) => name === 'no unit for round 1').advice).toBe('mulligan');
  expect(await textOf(summary)).toMatch(/Keep a hand with.*Titan.*Send back a hand with.*no unit for round 1/s);
  expect(await droppedSentences(summary)).toEqual([]);

  const run = new StoredRun(summary.folder);
  const moves = [...run.decisions()].flatMap((table) => table.objects());
  const answersOf = (entrant) => moves.filter((row) => row.entrant === entrant && /^(keep|mulligan)$/.test(row.move));
  expect([0, 1].map((entrant) => [...new Set(answersOf(entrant).map(({ move }) => move))])).toEqual([
    ['keep'],
    ['mulligan'],
  ]);
  expect([0, 1].map((entrant) => answersOf(entrant).length)).toEqual([100, 100]);

  rmSync(join(summary.folder, 'analysis.json'));
  expect(await report(summary.folder)).toMatchObject({ complete: false, field: null });
  expect((await resume(summary.folder, inline())).matchups).toEqual(summary.matchups);
});

test.each([0, 1])(
  'the hands of seat %i are those that the game deals, whatever the other player does',
  async (seat) => {
    const game = await loadGame('unlimited:initiative=first', { decks: ['sor-luke', 'sor-vader'] });
    const seed = 'hands';
    const dealt = ['keep', 'mulligan'].map((answer) => {
      let state = game.start(seed);
      const answers = seat === 0 ? [answer, 'keep'] : ['keep', answer];
      while (answers.length > 0) {
        const move = state.legalMoves().find((one) => state.moveText(one) === answers[0]);
        if (move !== undefined) answers.shift();
        state = state.apply(move ?? state.legalMoves()[0]);
      }
      return game.rules.view(state.toStruct(), seat).players[seat].hand.toSorted();
    });
    expect(handsOf(game.rules, seed, seat).map((hand) => hand.toSorted())).toEqual(dealt);
  },
);

test('a gain is over a mulligan, which may deal such a hand again', () => {
  // A quarter of hands have the trait and always win, and the rest never do. So a mulligan scores 1/4.
  const forks = Array.from({ length: 160 }, (_, deal) => {
    const has = [deal % 4 === 0, Math.floor(deal / 4) % 4 === 0];
    return { deal, lineup: 0, traits: has.map((one) => (one ? [0] : [])), scores: has.map(Number) };
  });
  const [record, unseen] = handRecords(forks, ['lucky', 'never dealt']);
  expect(record).toMatchObject({ share: 0.25, score: 1, gain: 0.75, advice: 'keep', branches: { change: 0.75 } });
  expect(unseen).toBeNull();
});

test('the kinds of a hand go by what its units cost', () => {
  const kindsOf = (prices, events = []) => {
    const units = prices.map((price) => ({ type: 'unit', arena: 'ground', price }));
    const hand = [...units, ...events.map((price) => ({ type: 'event', price }))];
    return Object.keys(KINDS_OF_HAND).filter((kind) => KINDS_OF_HAND[kind](hand) && kind !== 'no space unit');
  };
  expect(kindsOf([5, 3, 2, 7])).toEqual(['one unit for round 1', 'units for rounds 1 and 2']);
  expect(kindsOf([4, 6], [1, 6, 9])).toEqual([
    'no unit for round 1',
    'no unit before round 3',
    'at most two units',
    'three or more cards that cost 6 or more',
  ]);
});

test('a base that allows no mulligan is refused', async () => {
  const deck = fileOf('1 Captain\n1 Nabat Village\n20 Twin One', 'village.txt');
  await expect(deckMulligan(lab({ deck }))).rejects.toThrow('allows no mulligan');
});
