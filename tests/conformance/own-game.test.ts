import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { check } from '../../experiments/commands/check.js';
import { report } from '../../experiments/run/report.js';
import { play } from '../experiments/run/support.js';

const GAME = fileURLToPath(new URL('./fixtures/high-card.mjs', import.meta.url));

test.each(['examples/games/nim.mjs', GAME, `${GAME}:hand=20`])('check passes %s', async (spec) => {
  expect(await check(spec)).toMatchObject({ passed: true, summary: expect.stringContaining('pass  no peeking') });
});

test.each([
  ['fault=leak', 'no peeking', /true cards/],
  // No two deals look alike here.
  ['fault=leak,hand=20', 'no peeking', /true cards/],
  ['fault=leak-one', 'no peeking', /different samples/],
  ['fault=luck', 'reproducibility', /same seed/],
  ['fault=endless', 'termination', /has not ended/],
  ['fault=hang', 'termination', /had not returned/],
])('check fails a game with %s', async (options, name, fault) => {
  const { passed, checks } = await check(`${GAME}:${options}`, { timeout: options === 'fault=hang' ? 0.05 : 60 });
  expect(passed).toBe(false);
  expect(checks.filter((result) => result.fault !== null)).toEqual([{ name, fault: expect.stringMatching(fault) }]);
});

test.each(['none', 'leak', 'leak-one'])(
  'a match warns of a sampler that leaks, and so does its report: %s',
  async (fault) => {
    const warnings = [];
    const { folder } = await play({
      game: `${GAME}:fault=${fault}`,
      games: 2,
      onWarning: (line) => warnings.push(line),
    });
    expect(warnings).toEqual(fault === 'none' ? [] : [expect.stringContaining('fails the no-peeking check')]);
    expect((await report(folder)).notices).toEqual(warnings);
  },
);

test("a game's options are refused for any other file", async () => {
  await expect(check('examples/positions/unlimited.yaml', { deals: 3 })).rejects.toThrow('--deals applies only');
});
