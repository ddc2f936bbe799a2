import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readManifest } from '../../../datasets/runs/manifest.js';
import { commandLine, commandOf } from '../../../experiments/report/command-line.js';
import { resume } from '../../../experiments/run/resume.js';
import { inline, play } from '../run/support.js';

test.skipIf(process.platform === 'win32')('a shell reads back the very arguments', () => {
  const args = [
    'deck',
    'swap',
    '--against=./mine.txt',
    '--remove=2 Repair',
    '--elo0',
    '-5',
    "Vader's",
    '',
    '~',
    '$HOME',
  ];
  args.push('a;b', '*', 'Luke | Faithful Friend', 'two\nlines', '#1', '{a,b}', 'é\\');
  const script = `kessel() { printf '%s\\0' "$@"; }; ${commandLine(args)}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1)).toEqual(args);
});

test.each([
  ['match pig --games 4 --seed 2', 'match pig --games 10 --seed 2'],
  ['match pig --games=4 --out here', 'match pig --games 10'],
  ['match pig', 'match pig --games 10'],
  ['match --agents random --out here pig', 'match --agents random --games 10 pig'],
  ['match --agents random -- pig', 'match --agents random --games 10 -- pig'],
])('after a resume to 10 games, "%s" becomes "%s"', async (typed, shown) => {
  const { folder } = await play({ games: 4, command: typed.split(' ') });
  await resume(folder, { games: 10, ...inline() });
  expect(await commandOf([readManifest(folder)])).toBe(`kessel ${shown}`);
});
