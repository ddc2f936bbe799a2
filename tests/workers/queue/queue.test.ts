import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { kesselVersion } from '../../../datasets/version.js';
import { TASK_OWNERS } from '../../../experiments/registry.js';
import { share } from '../../../workers/executor.js';
import { inOrder } from '../../../workers/in-order.js';
import { parseAddress, withoutPassword } from '../../../workers/queue/address.js';
import { Admission, localise } from '../../../workers/queue/admission.js';
import { parcelOf } from '../../../workers/queue/parcel.js';
import { pack, unpack } from '../../../workers/queue/protocol.js';
import { Roster } from '../../../workers/queue/roster.js';
import { participantsOf } from '../../../workers/queue/tasks.js';
import { findTask } from '../../../workers/registry.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-queue-'));
afterAll(() => rmSync(folder, { recursive: true }));

const planWith = (name, options = {}) => ({
  seed: '1',
  setups: [{ game: 'pig', options: {}, decks: [], content: null }],
  entrants: [{ agent: { name, options, label: name, seesEverything: false }, deck: null }],
  tables: [{ entrants: [0, 0] }],
  starts: [],
  sharedDeals: false,
  keepMoves: 0,
  moveTimeout: 60,
});

describe('a queue URL', () => {
  test('gives its parts, and a label with no password', () => {
    expect(parseAddress('rediss://me:p%40ss@[::1]:7000/3')).toEqual({
      label: 'rediss://[::1]:7000/3',
      host: '::1',
      port: 7000,
      database: 3,
      isSecure: true,
      username: 'me',
      password: 'p@ss',
    });
    expect(parseAddress('redis://localhost')).toMatchObject({ port: 6379, database: 0, isSecure: false });
  });

  test.each([
    ':sesame@localhost',
    'http://:sesame@localhost',
    'redis://:sesame@',
    'redis://me:12/sesame@localhost',
    'redis://:sesame%@localhost',
    'redis://localhost?password=sesame',
    'redis://:sesame@localhost:99999',
  ])('%s is refused without being quoted', (url) => {
    expect(() => parseAddress(url)).toThrow(/^The queue's URL is not valid(?!.*sesame)/);
  });

  test('loses its password in any text', () => {
    expect(withoutPassword('--queue=REDIS://me:se@sa me@localhost:1')).toBe('--queue=REDIS://localhost:1');
    expect(withoutPassword('decks/me@home.txt')).toBe('decks/me@home.txt');
  });
});

test('packing keeps typed arrays, parts of them, NaN and null', () => {
  const value = {
    scores: Float64Array.of(1 / 3, Number.NaN),
    part: Int32Array.of(1, 2, -3, 4).subarray(1, 3),
    ms: Float32Array.of(0.5),
    rest: [null, 'é', Number.NaN, 2 ** 40, 0.1],
  };
  expect(unpack(pack(value))).toEqual(value);
});

test('every task is in a descriptor, and all but the local benchmarks can run on a queue', async () => {
  const local = [];
  let count = 0;
  for (const [owner, load] of Object.entries(TASK_OWNERS)) {
    for (const name of Object.keys((await load()).tasks ?? {})) {
      const { run, queued } = await findTask(`${owner}/${name}`);
      expect(await run()).toBeTypeOf('function');
      if ((await queued?.())?.input === undefined) local.push(`${owner}/${name}`);
      count++;
    }
  }
  expect(local).toEqual(['bench/measure', 'bench/steps']);
  const files = readdirSync('experiments', { recursive: true, encoding: 'utf8' });
  expect(files.filter((name) => name.endsWith('.task.ts'))).toHaveLength(count);
});

describe('a worker with no --allow flag', () => {
  const nothing = { modules: new Map(), programs: new Set<string>() };

  test.each([
    [planWith('/agents/mine.mjs'), 'is not allowed'],
    [planWith('external', { command: 'python3 mine.py' }), 'is not allowed'],
    [planWith('priority', { agent: '/agents/mine.mjs:depth=2' }), 'must be built in'],
    [planWith('priority', { agent: 'external:command=python3 mine.py' }), 'must be built in'],
    [planWith('priority', { agent: 'priority:agent=mine.mjs' }), 'must be built in'],
    [planWith('priority', { agent: 'neural:model=/never/sent' }), 'must be built in'],
    [planWith('priority', { agent: 'standard:model=/never/sent' }), 'must be built in'],
    [planWith('neural', { model: '/never/sent' }), 'no file or model'],
    [planWith('ismcts', { iterations: -1 }), 'must be at least'],
    [{ ...planWith('random'), tables: [] }, 'not valid at tables'],
  ])('refuses the job %#', async (plan, reason) => {
    await expect(async () => localise(await participantsOf('play', plan), nothing, new Map())).rejects.toThrow(reason);
  });

  test('says why it cannot take an offer of a later format', () => {
    const offer = JSON.stringify({ formatVersion: 2, kessel: kesselVersion(), other: 'fields' });
    expect(new Admission([], []).consider(offer)).toEqual({ refusal: expect.stringContaining('(queue format 2)') });
  });
});

test('a parcel holds the plan and the files that options name, but no code', async () => {
  const [agent, model] = [join(folder, 'agent.mjs'), join(folder, 'model.bin')];
  writeFileSync(agent, '');
  writeFileSync(model, 'abc');
  const shared = share(planWith(agent, { model, depth: 2 }));
  const { guests, files, blobs } = await parcelOf({ task: 'play', input: null, shared });
  // The published SHA-256 of "" and of "abc", cut to 64 bits.
  expect(guests).toEqual([{ kind: 'module', name: agent, hash: 'e3b0c44298fc1c14' }]);
  expect(files).toEqual({ [model]: 'ba7816bf8f01cfea' });
  expect([...blobs.keys()]).toEqual([shared.hash, 'ba7816bf8f01cfea']);
});

test('the roster counts the threads of live workers that accept, and says when there are none', () => {
  const told: string[] = [];
  const roster = new Roster('redis://localhost', (message) => told.push(message));
  const answers = { a: '{"threads":4,"refusal":null}', b: '{"threads":8,"refusal":"it is old"}', c: 'junk' };
  for (const now of [0, 250]) roster.hear(answers, true, now);
  expect([roster.threads, told]).toEqual([4, ['The worker b is refused: it is old.']]);
  for (const now of [11_000, 14_000, 20_000, 74_000]) roster.hear({}, true, now);
  expect(roster.threads).toBe(0);
  expect(told.slice(1)).toEqual(Array(2).fill(expect.stringContaining('No worker is present')));
});

test('jobs are begun for workers that join while none ends', async () => {
  let concurrency = 0;
  const finishers: (() => void)[] = [];
  const begin = () => {
    if (finishers.length === 3) return undefined;
    return new Promise<void>((resolve) => {
      if (finishers.push(resolve) === 3) for (const finish of finishers) finish();
    });
  };
  setImmediate(() => (concurrency = 2));
  let ended = 0;
  for await (const _ of inOrder(() => concurrency, begin)) ended++;
  expect(ended).toBe(3);
});
