import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playPositionFile } from '../../../datasets/position-file.js';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import { loadGame } from '../../../datasets/setup.js';
import { comparable } from '../../../datasets/unlimited/position/save.js';
import { positionFileAt } from '../../../experiments/report/browser/viewer.js';
import { recordGame } from '../../../experiments/report/replay/record.js';
import { play, scratch } from '../run/support.js';
import { SUNS_DECKS } from './support.js';

test.each([
  ['unlimited', ['sor-luke', 'sor-vader']],
  ['twin-suns:blastDamage=2', SUNS_DECKS],
])('a saved moment of %s opens as the position in the game', async (spec, decks) => {
  const run = new StoredRun((await play({ game: spec, agents: ['heuristic'], decks, games: decks.length })).folder);
  const recording = await recordGame(run, run.gameRow(0));
  const game = await loadGame(spec, { decks });
  const states = [game.start('1/0')];
  for (const { move } of recording.frames.slice(1)) states.push(states.at(-1).apply(move.text));
  const file = scratch('moment.yaml');
  const last = states.length - 1;
  for (const step of [0, 3, Math.floor(last / 3), Math.floor(last / 2), last - 1, last]) {
    writeFileSync(file, positionFileAt(recording, step));
    const { result } = await playPositionFile(file);
    const expected = { format: 1, game: spec, ...(game.rules.view(states[step].toStruct(), -1) as object) };
    expect(comparable(result)).toBe(comparable(expected));
  }
  expect(positionFileAt(recording, 3)).toContain('phase: setup');
  expect(positionFileAt(recording, Math.floor(last / 2))).toMatch(/^round: [2-9]/m);
});
