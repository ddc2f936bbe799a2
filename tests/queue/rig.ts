// Real processes for the queue's tests: a redis-server on loopback, and the built command line.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Redis } from 'ioredis';
import { afterAll, afterEach, expect, vi } from 'vitest';

const REDIS_SERVER = process.env.REDIS_SERVER ?? 'redis-server';
if (spawnSync(REDIS_SERVER, ['--version']).status !== 0) {
  throw new Error('These tests need redis-server 6.2 or later on the PATH, or its path in REDIS_SERVER.');
}

export const scratch = mkdtempSync(join(tmpdir(), 'kessel-queue-'));
const running = new Set<Started>();
const clients = new Set<Redis>();

afterEach(async () => {
  for (const client of clients) client.disconnect();
  clients.clear();
  await Promise.all([...running].map((started) => started.kill()));
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });

export class Started {
  stdout = '';
  stderr = '';
  readonly child;
  readonly ended: Promise<number | null>;

  constructor(program, args, { cwd = scratch, env = {} } = {}) {
    this.child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
    for (const stream of ['stdout', 'stderr']) this.child[stream].on('data', (text) => (this[stream] += text));
    running.add(this);
    this.ended = once(this.child, 'close').then(([code]) => {
      running.delete(this);
      return code;
    });
  }

  says(pattern) {
    return until(() => expect(this.stdout + this.stderr).toMatch(pattern));
  }

  kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    return this.ended;
  }

  async json() {
    expect(await this.ended, this.stderr).toBe(0);
    return JSON.parse(this.stdout);
  }
}

/** A copy of the built package, as another machine would have it. Gives a function that runs its command line. */
export function install(name) {
  const root = join(scratch, name);
  cpSync(process.env.KESSEL_DIST ?? 'dist', join(root, 'dist'), { recursive: true });
  for (const part of ['content', 'package.json']) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const kessel = (args, options?) => new Started(process.execPath, [join(root, 'dist/cli/main.js'), ...args], options);
  return Object.assign(kessel, { root });
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

export async function startRedis(extra: string[] = [], chosenPort?: number) {
  const port = chosenPort ?? (await freePort());
  const server = new Started(REDIS_SERVER, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...extra]);
  await server.says(/Ready to accept connections/);
  const connect = () => {
    const client = new Redis({ host: '127.0.0.1', port, maxRetriesPerRequest: null }).on('error', () => {});
    clients.add(client);
    return client;
  };
  return { server, port, url: `redis://127.0.0.1:${port}`, connect };
}

/** How many BullMQ jobs are in a worker's hands. */
export async function activeJobs(client) {
  const offers = await client.smembers('kessel:offers');
  const counts = await Promise.all(offers.map((id) => client.llen(`kessel:${id}:active`)));
  return counts.reduce((sum, count) => sum + count, 0);
}
