import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playPositionFile } from '../../../datasets/position-file.js';
import { loadGame } from '../../../datasets/setup.js';
import { comparable } from '../../../datasets/unlimited/position/save.js';
import { describeMoment, replayMoment } from '../../../experiments/commands/replay-moment.js';
import { replay } from '../../../experiments/run/replay.js';
import { play, scratch } from '../run/support.js';
import { SUNS_DECKS } from './support.js';

test.each([
  ['unlimited', ['sor-luke', 'sor-vader']],
  ['twin-suns:blastDamage=2', SUNS_DECKS],
])('a moment of %s is shown, and saved, as it stood before the move of that number', async (spec, decks) => {
  const { folder } = await play({ game: spec, agents: ['heuristic'], decks, games: decks.length });
  const { moves } = await replay(folder, { game: 0 });
  const game = await loadGame(spec, { decks });
  const states = [game.start('1/0')];
  for (const { move } of moves) states.push(states.at(-1).apply(move));
  const texts = [];
  for (const move of [0, 3, Math.floor(moves.length / 2), moves.length - 1]) {
    const save = scratch('moment.yaml');
    const moment = await replayMoment(folder, { game: 0, move, save });
    const view = game.rules.view(states[move].toStruct(), -1) as { players };
    expect(comparable((await playPositionFile(save)).result)).toBe(comparable({ format: 1, game: spec, ...view }));
    expect(moment.table.areas.map(({ gauge }) => gauge.most - gauge.value)).toEqual(
      view.players.map(({ base }, at) => Math.min(base.damage, moment.table.areas[at].gauge.most)),
    );
    expect(describeMoment(moment)).toContain(
      `Played next:\n${String(move).padStart(4)}. p${moves[move].seat}: ${moves[move].move}`,
    );
    await expect(replayMoment(folder, { game: 0, move: 0, save })).rejects.toThrow(/exists already/);
    texts.push(readFileSync(save, 'utf8'));
  }
  expect(texts[1]).toContain('phase: setup');
  expect(texts[2]).toMatch(/^round: [2-9]/m);
  const end = { game: 0, move: moves.length };
  await expect(replayMoment(folder, { ...end, save: scratch('end.yaml') })).rejects.toThrow(/The game is over/);
});

test('a moment that cannot be shown or saved is refused, with the reason', async () => {
  const { folder } = await play({ games: 2 });
  const { length } = (await replay(folder, { game: 0 })).moves;
  const at = (move, save?) => replayMoment(folder, { game: 0, move, save });
  expect(await at(length)).toMatchObject({ next: null, file: null });
  await expect(at(length + 1)).rejects.toThrow(`The most is --move ${length}`);
  await expect(at(-1)).rejects.toMatchObject({ name: 'InputError' });
  await expect(at(0, scratch('moment.txt'))).rejects.toThrow(/must end in .yaml/);
  await expect(at(0, scratch('moment.yaml'))).rejects.toThrow(/pig cannot be saved/);
});
