// The stored run was written by the first release, with the invented cards beside it. It is never written again.
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { playPositionFile } from '../../../datasets/position-file.js';
import { legalTexts } from '../../../datasets/unlimited/position/play.js';
import { openRun, replay } from '../../../index.js';
import { fileOf } from '../../datasets/unlimited/support.js';

const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));
const BARE = /^(yes|no|done|p\d|\d+|option \d+)$/;

function after(moves) {
  const players = [
    {
      leaders: ['SOR_005'],
      base: 'SOR_029',
      resources: 2,
      credits: 0,
      hand: ['Dealer', 'Chooser', 'Counter', 'Namer'],
    },
    { leaders: ['SOR_010'], base: 'SOR_023' },
  ];
  const game = `unlimited:cards=${fixture('asking.cards')}`;
  return playPositionFile(fileOf(JSON.stringify({ game, players, moves }), 'position.json'));
}
const exact = (...texts) => after(texts.map((move) => ({ move })));

test.each([
  [['play Dealer'], ['choose to draw a card', 'decline to draw a card']],
  [
    ['play Chooser'],
    [
      'choose the first effect: deal 2 damage to your base',
      "choose the second effect: deal 3 damage to each opponent's base",
    ],
  ],
  [
    ['play Namer'],
    ['Vigilance', 'Command', 'Aggression', 'Cunning', 'Heroism', 'Villainy'].map((name) => `name ${name}`),
  ],
  [
    ['play Counter', 'choose the number 2'],
    ['p1', 'p2'].map((player) => `choose ${player}: deal up to 3 damage to a player's base`),
  ],
  [
    ['play Dealer', 'decline to draw a card', 'pass', 'play Namer'],
    ['pay with no Credits', 'pay with 1 Credit'],
  ],
])('after %j, the moves say what they do', async (moves, texts) => {
  const { rules, state } = await exact(...moves);
  expect(legalTexts(rules, state)).toEqual(texts);
});

describe('a stored position', () => {
  const damage = ({ result }) => result.players.map(({ base }) => base.damage);

  test('may hold the bare answers of version 1', async () => {
    expect(damage(await exact('play Chooser', 'option 2'))).toEqual([0, 3]);
    expect(damage(await exact('play Counter', '2', 'p1'))).toEqual([2, 0]);
    expect((await exact('play Dealer', 'yes')).result.players[0].hand).toHaveLength(4);
    expect((await exact('play Dealer', 'no', 'pass', 'play Chooser', '1')).result.players[0].credits).toBe(1);
  });

  test('is read whatever wording follows the stem of a move', async () => {
    expect(damage(await exact('play Chooser', 'choose the first effect: hurt your base'))).toEqual([2, 0]);
  });

  test('may quote a mode in the wording of version 1', async () => {
    expect(damage(await after([{ play: 'Chooser', choose: ['deal 3 damage to the base of each opponent'] }]))).toEqual([
      0, 3,
    ]);
  });

  test.each(['option 3', 'yes', 'choose the third effect: draw a card'])(
    'is refused at %s, which was never legal',
    (text) => expect(exact('play Chooser', text)).rejects.toThrow(/is not legal.*choose the first effect/),
  );
});

test("a run with the bare answers of version 1 replays, in today's words", async () => {
  const folder = fixture('bare-answers-v1');
  const stored = (await openRun(folder)).decisions.array('move');
  expect([...stored]).toEqual(expect.arrayContaining(['yes', 'no', 'done', 'p2', '1', 'option 2']));
  const games = [await replay(folder, { game: 0 }), await replay(folder, { game: 1 })];
  const moves = games.flatMap((game) => game.moves.map(({ move }) => move));
  expect(games.map(({ divergence }) => divergence)).toEqual([null, null]);
  expect(moves).toHaveLength(stored.length);
  expect(moves.filter((move) => BARE.test(move))).toEqual([]);
});
