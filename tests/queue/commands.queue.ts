import { expect, test } from 'vitest';
import { install, startRedis } from './rig.js';

const kessel = install('kessel');

/** Folders and timings differ from run to run. */
const withoutAccidents = (summary) =>
  JSON.stringify(summary, (key, value) => (/folder|seconds|^ms|Ms/i.test(key) ? undefined : value), 1);

// Between them these send every task that a queue takes.
test.each([
  'sprt pig --agents heuristic random --elo0 0 --elo1 20',
  'study twin-stars --scenarios outrun-the-flare --pairs 1 --agents random --games 10 --max-states 20000',
  'study twin-suns --players 3 --games 3 --decks ts26-blood-brothers --sample 0.05',
  'deck cards sor-luke --against sor-vader --games 40',
])('%s gives the same results on a queue', async (line) => {
  const { url } = await startRedis();
  const args = [...line.split(' '), '--json', '--quiet'];
  const worker = kessel(['worker', '--queue', url, '--workers', '2', '--json']);
  const [local, queued] = await Promise.all([kessel(args).json(), kessel([...args, '--queue', url]).json()]);
  expect(withoutAccidents(queued)).toBe(withoutAccidents(local));
  await worker.kill('SIGTERM');
  expect((await worker.json()).jobs).toBeGreaterThan(0);
});
