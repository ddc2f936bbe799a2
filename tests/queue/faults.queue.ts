import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { activeJobs, install, scratch, startRedis, until } from './rig.js';

const kessel = install('kessel');
const AGENTS = ['ismcts:iterations=20', 'heuristic', 'random'];
const TOURNAMENT = ['tournament', 'duels:variant=quick', '--agents', ...AGENTS, '--games', '1000', '--json', '--quiet'];
let local: { games; digest; pairings };

beforeAll(async () => {
  local = await kessel([...TOURNAMENT, '--out', 'local']).json();
  expect(local.games).toBe(3000);
});

const worker = (url) => kessel(['worker', '--queue', url, '--workers', '1']);
const queued = (url, out) => kessel([...TOURNAMENT, '--queue', url, '--out', out]);

/** Waits until some games are saved and others are being played. */
async function midRun(out, client) {
  const games = join(scratch, out, 'games');
  await until(() => expect(existsSync(games) && readdirSync(games).some((name) => name.endsWith('.arrow'))).toBe(true));
  await until(async () => expect(await activeJobs(client)).toBeGreaterThan(0));
}

async function expectAsLocal(run, client) {
  const { digest, games, pairings } = await run.json();
  expect({ digest, games, pairings }).toEqual({ digest: local.digest, games: 3000, pairings: local.pairings });
  await until(async () => expect(await client.keys('*')).toEqual([]));
}

test('a worker killed in mid-batch changes nothing', async () => {
  const { url, connect } = await startRedis();
  const [client, doomed, run] = [connect(), worker(url), queued(url, 'worker-killed')];
  await midRun('worker-killed', client);
  await doomed.kill();
  expect(await activeJobs(client)).toBeGreaterThan(0);
  worker(url);
  await expectAsLocal(run, client);
});

test('a coordinator that is killed and resumed gives the same games, and its keys are cleared', async () => {
  const { url, connect } = await startRedis();
  const [client, run] = [connect(), queued(url, 'resumed')];
  worker(url);
  await midRun('resumed', client);
  await run.kill();
  expect((await kessel(['report', 'resumed', '--json']).json()).complete).toBe(false);
  await expectAsLocal(kessel(['resume', 'resumed', '--queue', url, '--json']), client);
});

test('a run and its worker outlast a Redis that restarts empty', async () => {
  const { url, port, server, connect } = await startRedis();
  const [client, serving, run] = [connect(), worker(url), queued(url, 'restarted')];
  await midRun('restarted', client);
  await server.kill();
  await Promise.all([run.says(/cannot be reached/), serving.says(/cannot be reached/)]);
  await startRedis([], port);
  await run.says(/is back/);
  await expectAsLocal(run, client);
});

test('a batch that is delivered twice counts once', async () => {
  const { url, connect } = await startRedis();
  const [client, run] = [connect(), queued(url, 'twice')];
  worker(url);
  await midRun('twice', client);
  const replies = `kessel:${(await client.smembers('kessel:offers'))[0]}:replies`;
  // Replies pile up while the coordinator is paused, and each is then sent again.
  let unread: Buffer[] = [];
  while (unread.length === 0) {
    await until(async () => expect(await activeJobs(client)).toBeGreaterThan(1));
    run.child.kill('SIGSTOP');
    await until(async () => expect(await activeJobs(client)).toBe(0));
    unread = await client.lrangeBuffer(replies, 0, -1);
    if (unread.length > 0) await client.rpush(replies, ...unread);
    run.child.kill('SIGCONT');
  }
  await expectAsLocal(run, client);
});

test('two runs share a queue while workers come and go, with few jobs in Redis', async () => {
  const { url, connect } = await startRedis();
  const [client, leaving] = [connect(), worker(url)];
  const runs = [queued(url, 'first'), queued(url, 'second')];
  await Promise.all([midRun('first', client), midRun('second', client)]);
  worker(url);
  expect(await leaving.kill('SIGTERM')).toBe(0);
  let most = 0;
  while (runs.some(({ child }) => child.exitCode === null)) {
    most = Math.max(most, (await client.keys('kessel:*:job-*[0-9]')).length);
    await sleep(50);
  }
  // Each run sends two jobs for each thread and one more, and a job may outlast its reply by a moment.
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThanOrEqual(2 * (5 + 2));
  for (const run of runs) await expectAsLocal(run, client);
});

test('Ctrl-C stops a run and a worker while Redis is down', async () => {
  const { url, server, connect } = await startRedis();
  const [serving, run] = [worker(url), queued(url, 'stopped')];
  await midRun('stopped', connect());
  await server.kill();
  await run.says(/cannot be reached/);
  expect(await Promise.all([run.kill('SIGINT'), serving.kill('SIGINT')])).toEqual([130, 0]);
  expect(run.stderr).toContain('kessel resume stopped');
});
