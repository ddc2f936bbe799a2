import { describe, expect, test } from 'vitest';
import { loadGame } from '../../../datasets/setup.js';

const STARTERS = { decks: ['sor-luke', 'sor-vader'] };
const TABLE = { decks: ['ts26-against-the-odds', 'ts26-blood-brothers', 'ts26-master-and-apprentice'] };
const texts = (state) => state.legalMoves().map((move) => state.moveText(move));

function openingOf(game, first) {
  let state = game.start('deal').apply(first);
  while (state.view(0).phase === 'setup')
    state = state.apply(texts(state).includes('keep') ? 'keep' : state.legalMoves()[0]);
  return state;
}

describe('setting up (CR 5.2)', () => {
  test('either player may be the one who chooses who has the initiative', async () => {
    const game = await loadGame('unlimited', STARTERS);
    const starts = Array.from({ length: 20 }, (_, seed) => game.start(seed));
    expect(new Set(starts.map(({ player }) => player))).toEqual(new Set([0, 1]));
    expect(texts(starts[0])).toEqual(['give p1 the initiative', 'give p2 the initiative']);
  });

  test('a mulligan gives six new cards, once, and the first player decides first', async () => {
    const dealt = (await loadGame('unlimited', STARTERS)).start('deal').apply('p2');
    expect(dealt.player).toBe(1);
    const redealt = dealt.apply('mulligan');
    expect(redealt.player).toBe(0);
    expect(redealt.view(1).players[1].hand).toHaveLength(6);
    expect(redealt.view(1).players[1].hand).not.toEqual(dealt.view(1).players[1].hand);
    expect(redealt.view(0).players[0].hand).toEqual(dealt.view(0).players[0].hand);
    expect(texts(redealt.apply('keep')).every((text) => text.startsWith('resource '))).toBe(true);
  });

  test('each player starts with four cards and two ready resources', async () => {
    const view = openingOf(await loadGame('unlimited', STARTERS), 'p2').view(0);
    expect(view).toMatchObject({ round: 1, active: 2, initiative: 2 });
    for (const { hand, deck, resources } of view.players)
      expect([hand.length, deck.length, resources.ready]).toEqual([4, 44, 2]);
  });

  test('Rule 12.4: both leaders start in play, and all three counters are available', async () => {
    const state = openingOf(await loadGame('twin-suns', TABLE), 'p1');
    for (const { leaders } of state.view(0).players)
      expect(leaders.map(({ deployed }) => deployed)).toEqual([false, false]);
    expect(texts(state)).toEqual(expect.arrayContaining(['take initiative', 'take blast', 'take plan']));
  });
});

test('a two-player position is at most 4 KB', async () => {
  expect((await loadGame('unlimited', STARTERS)).rules.size * 4).toBeLessThanOrEqual(4096);
});

test('a game that reaches the round cap is unfinished', async () => {
  let state = openingOf(await loadGame('unlimited:maxRounds=1', STARTERS), 'p1');
  for (const move of ['pass', 'pass', 'done', 'done']) state = state.apply(move);
  expect([state.isOver, state.isUnfinished]).toEqual([true, true]);
});
