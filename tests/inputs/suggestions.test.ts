import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSetup } from '../../datasets/setup.js';
import { nearest } from '../../engine/core/nearest.js';
import { scratch } from '../experiments/run/support.js';

test.each([
  ['SRO', ['SEC', 'SHD', 'SOR'], ['SOR']],
  ['tournament', ['ash-luke', 'sor-vader'], []],
  ['luke', ['sor-vader', 'sor-luke'], ['sor-luke']],
  ['Luke Skywaker', ['Snowspeeder', 'Luke Skywalker | Faithful Friend'], ['Luke Skywalker | Faithful Friend']],
])('for %s, of %j, the suggestion is %j', (text, candidates, expected) => {
  expect(nearest(text, candidates)).toEqual(expected);
});

test('a folder given as a deck is called a folder', async () => {
  await expect(loadSetup('unlimited', ['docs'])).rejects.toThrow('docs: this is a folder, and a file is needed.');
});

test.each([
  ["{ type: 'interger' }", /game.mjs: .*"goal".*Did you mean "integer"/],
  ["{ type: 'choice' }", /game.mjs: .*"goal".*needs "choices"/],
])("a game's option %s is refused", async (option, reason) => {
  const file = scratch('game.mjs');
  writeFileSync(file, `export default { options: { goal: ${option} }, create() {} };`);
  await expect(loadSetup(file)).rejects.toThrow(reason);
});
