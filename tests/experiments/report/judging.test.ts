import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playPositionFile } from '../../../datasets/position-file.js';
import { loadGame } from '../../../datasets/setup.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { State } from '../../../engine/core/state.js';
import { loadJudge, turningPointsOf } from '../../../experiments/report/replay/chances.js';
import { findMistakes } from '../../../experiments/report/replay/mistakes.js';
import { createRules } from '../../../games/create.js';
import { scratch } from '../run/support.js';

async function judged(rules, start, moves) {
  const judge = await loadJudge(rules);
  const states = [start];
  for (const move of moves) states.push(states.at(-1).apply(move));
  return states.map((state, at) => ({
    state: state.toStruct(),
    move: moves[at - 1],
    chances: rules.actor(state.toStruct()) === GAME_OVER ? state.scores() : judge.chances(state.toStruct()),
  }));
}

async function fromPosition(players, moves) {
  const file = scratch('position.json');
  writeFileSync(file, JSON.stringify({ game: 'unlimited', players }));
  const { setup, state } = await playPositionFile(file);
  const rules = await createRules(setup);
  return { rules, moments: await judged(rules, new State(rules, state), moves) };
}

test.each([
  ['a change that lasts', [0.5, 0.52, 0.8, 0.78, 0.82, 1], [2]],
  ['a swing that the reply undoes', [0.5, 0.52, 0.8, 0.5, 0.52, 0.5, 1], []],
  ['a dip, and then a small gain', [0.8, 0.85, 0.45, 0.97, 0.98, 1], []],
  ['an action of several moves', [0.5, 0.5, null, null, 0.2, 0.2, 0], [4]],
  ['the result', [0.5, 0.5, 1], []],
])('the turning points of %s', (_, chances, frames) => {
  expect(
    turningPointsOf(chances.map((chance) => chance && [chance, 1 - chance]).map((one) => (one === 0 ? [0, 1] : one))),
  ).toEqual(frames);
});

test('a Pilot leader is not judged until it has its ship', async () => {
  const { moments } = await fromPosition(
    [
      { leaders: ['JTL_006'], base: 'SOR_029', resources: 6, units: ['TIE/ln Fighter', 'Imperial Interceptor'] },
      { leaders: ['SOR_005'], base: 'SOR_023', resources: 6, units: ['Wampa'] },
    ],
    ['deploy p1 Darth Vader | Victor Squadron Leader as a Pilot'],
  );
  expect(moments.map(({ chances }) => chances?.length)).toEqual([2, undefined]);
});

test('passing up a winning attack is a mistake, and making one is not', async () => {
  const side = (leader) => ({ leaders: [leader], base: { card: 'SOR_029', damage: 28 }, units: ['Wampa'] });
  const moves = ['pass', 'attack p1 base with p2 Wampa'];
  const { rules, moments } = await fromPosition([side('SOR_005'), side('SOR_010')], moves);
  expect(await findMistakes(rules, moments)).toMatchObject([
    { frame: 0, better: 'attack p2 base with p1 Wampa', betterChance: expect.closeTo(1), chance: expect.closeTo(0, 1) },
  ]);
});

test('in a game with no network, leaving three in a column unblocked is a mistake', async () => {
  const game = await loadGame('connect-four');
  const moments = await judged(game.rules, game.start('1'), ['4', '3', '4', '3', '4', '7', '4']);
  expect(await findMistakes(game.rules, moments)).toContainEqual(expect.objectContaining({ frame: 5, better: '4' }));
});
