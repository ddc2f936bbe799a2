import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { install, scratch, startRedis } from './rig.js';

const kessel = install('kessel');
const luke = readFileSync('content/unlimited/decks/sor-luke.txt', 'utf8');
writeFileSync(join(scratch, 'luke.txt'), `${luke}\nSideboard\n3 SOR_164\n`);

/** Folders and timings differ from run to run. */
const withoutAccidents = (summary) =>
  JSON.stringify(summary, (key, value) => (/folder|seconds|^ms|Ms/i.test(key) ? undefined : value), 1);

test.each([
  'sprt pig --agents heuristic random --elo0 0 --elo1 20',
  'study twin-stars --scenarios outrun-the-flare --pairs 1 --agents random --games 10 --max-states 20000',
  'study twin-suns --players 3 --games 3 --decks ts26-blood-brothers --sample 0.05',
  'deck cards sor-luke --against sor-vader --agents heuristic --games 40',
  'deck sideboard luke.txt --against sor-vader --practice 8 --search-games 1 --games 4',
  'deck mulligan sor-luke --against sor-vader --agents heuristic --games 20',
  'soak --games 4',
  'train kuhn-poker --method value --hidden 32 --games 200 --generations 2 --match-games 8',
  'tune pig --agent ismcts:iterations=5 --vary exploration=0.1..2 --steps 3 --games 4 --check-games 8',
])('%s gives the same results on a queue', async (line) => {
  const { url } = await startRedis();
  const args = [...line.split(' '), '--json', '--quiet'];
  const worker = kessel(['worker', '--queue', url, '--workers', '2', '--json']);
  const [local, queued] = await Promise.all([kessel(args).json(), kessel([...args, '--queue', url]).json()]);
  expect(withoutAccidents(queued)).toBe(withoutAccidents(local));
  await worker.kill('SIGTERM');
  expect((await worker.json()).jobs).toBeGreaterThan(0);
});

test('training on a queue gives the same model, which then reaches the workers of a match', async () => {
  const { url } = await startRedis();
  kessel(['worker', '--queue', url, '--workers', '1']);
  const train =
    'train connect-four --generations 1 --games 8 --iterations 5 --match-games 4 --backend wasm --json'.split(' ');
  const match = 'match connect-four --agents neural:model=far,iterations=5 random --games 20 --json'.split(' ');
  await Promise.all([
    kessel([...train, '--out', 'near']).json(),
    kessel([...train, '--out', 'far', '--queue', url]).json(),
  ]);
  const [near, far] = ['near', 'far'].map((folder) => readFileSync(join(scratch, folder, 'model.json'), 'utf8'));
  expect(far).toBe(near);
  const [local, queued] = await Promise.all([kessel(match).json(), kessel([...match, '--queue', url]).json()]);
  expect(queued.digest).toBe(local.digest);
});
