import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wholeNumberOrAll } from '../../../cli/options.js';
import { contentPath, PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { describeBench } from '../../../experiments/commands/bench/describe.js';
import { bench, check, list, position } from '../../../index.js';
import { AUCTION, fixture, scratch } from './support.js';

function written(name, text) {
  const file = scratch(name);
  writeFileSync(file, text);
  return file;
}

function kessel(...args) {
  const main = join(PACKAGE_ROOT, 'dist', 'cli', 'main.js');
  return spawnSync(process.execPath, [main, ...args], { encoding: 'utf8', cwd: PACKAGE_ROOT });
}

test('the command prints only JSON, whatever an agent logs, and exits 1 after a failed game', () => {
  const agent = written(
    'noisy.mjs',
    "console.log('loaded'); export default { create: () => ({ choose() { console.log('hmm'); return 0; } }) };",
  );
  const { status, stdout } = kessel(
    'match',
    `${AUCTION}:odd=throw`,
    '--agents',
    agent,
    '--games',
    '10',
    '--workers',
    '1',
    '--out',
    scratch(),
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ games: 10, failed: 2 });
  expect(status).toBe(1);
});

test('bad input exits 2 with a message alone', () => {
  const { status, stdout, stderr } = kessel('list', 'gmaes');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^kessel: There is no list of "gmaes". Did you mean "games"\?.*\n$/);
});

test('list gives names and options', async () => {
  expect((await list('games')).find(({ name }) => name === 'pig').options.goal.default).toBe(100);
  expect((await list('agents')).map(({ name }) => name)).toContain('ismcts');
  expect(await list('decks')).toContainEqual(expect.objectContaining({ game: 'duels', invented: true }));
});

test('position and check find the game that a file belongs to', async () => {
  const file = written(
    'p.yaml',
    'game: duels\nplayers:\n  - hand: [Lookout]\n  - hand: [Master Hunter]\nmoves: [Lookout]\n',
  );
  expect((await position(file)).narration.join('\n')).toContain('Lookout');
  expect((await check(file)).summary).toContain('position of duels');
  expect((await check(contentPath('duels', 'invented.yaml'))).summary).toContain('54 cards');
  await expect(position(written('p.yaml', '\ngame: deuls'))).rejects.toThrow(/p.yaml:2: .*Did you mean "duels"/);
  await expect(position(written('p.yaml', 'players: []'))).rejects.toThrow('needs a "game"');
  await expect(check(written('p.yaml', 'shopping: [milk]'))).rejects.toMatchObject({ name: 'InputError' });
});

test('bench compares with a saved result of format version 1', async () => {
  const result = await bench({ games: ['pig'], seconds: 0.001, compare: fixture('bench-v1.json') });
  expect(result.games).toMatchObject([{ game: 'pig', stateBytes: 40, before: { stateBytes: 40 } }]);
  expect(describeBench(result)).toContain('40 (1.00x)');
  await expect(bench({ compare: written('b.json', '{}') })).rejects.toThrow('not the output of');
});

test('a flag that would do nothing is refused, and one that takes "all" says so', () => {
  expect(kessel('soak', '--games', '1', '--html', scratch('soak.html')).stderr).toContain("unknown option '--html'");
  expect(() => wholeNumberOrAll(0)('al')).toThrow('a whole number, or "all"');
  expect(['all', '0'].map(wholeNumberOrAll(0))).toEqual(['all', 0]);
});
