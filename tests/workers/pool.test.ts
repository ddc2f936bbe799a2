import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { designMatch } from '../../experiments/kinds/match/match.js';
import { planOf } from '../../experiments/run/start.js';
import { runTasks } from '../../experiments/run/tasks.js';
import { inOrder } from '../../workers/in-order.js';
import { PoolExecutor } from '../../workers/pool.js';
import { formatDuration } from '../../workers/progress.js';
import { AUCTION, BIDDER, play, scratch } from '../experiments/run/support.js';

function poolOf(threads, source?, gradual?) {
  const file = scratch('thread.mjs');
  if (source) writeFileSync(file, source);
  const pool = new PoolExecutor(threads, {
    gradual,
    threadFile: source === undefined ? undefined : pathToFileURL(file),
  });
  onTestFinished(() => pool.close());
  return pool;
}

test('threads give the digest of one, run study tasks, and pass on errors', async () => {
  const executor = poolOf(2);
  const options = { game: 'connect-four', agents: ['uct:iterations=10', 'random'], games: 200 };
  expect((await play({ ...options, executor })).digest).toBe((await play(options)).digest);

  const plan = planOf(await designMatch({ game: AUCTION, agents: [BIDDER] }), {});
  const [{ games, decisions }] = await runTasks('bench/measure', [{ plan, seconds: 0.001, size: 4 }], { executor });
  expect(decisions / games).toBeCloseTo(2, 9);
  await expect(runTasks('../index', [1], { executor })).rejects.toThrow('not the name of a task');
  await expect(play({ game: 'kuhn-poker', agents: ['uct'], executor })).rejects.toMatchObject({ name: 'InputError' });
  await expect(play({ game: AUCTION, agents: [`${BIDDER}:fault=exit`], executor })).rejects.toThrow(
    /worker thread died.*kessel resume/,
  );
});

test.each([
  ['is missing', ''],
  ['throws on loading', 'throw new Error("no")'],
  ['exits on loading', 'process.exit(1)'],
  ['throws from a timer', 'export default () => new Promise(() => setTimeout(() => { throw new Error("no"); }))'],
])('a thread that %s gives an error, not a hang', async (_fault, source) => {
  const pool = poolOf(1, source);
  const jobs = await Promise.allSettled([1, 2, 3].map((input) => pool.run({ task: 'any', input })));
  expect(jobs.map(({ reason }) => reason.name)).toEqual(['StoppedError', 'StoppedError', 'StoppedError']);
});

test('a job in an endless loop can be aborted', async () => {
  const job = poolOf(1, 'export default (job) => { while (job); }').run(
    { task: 'any', input: 0 },
    AbortSignal.timeout(100),
  );
  await expect(job).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('outputs come in order, with few jobs in flight', async () => {
  let [begun, running, most] = [0, 0, 0];
  const work = async (index) => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, index % 3 === 0 ? 4 : 0));
    running--;
    return index;
  };
  const outputs = [];
  for await (const output of inOrder(
    () => 2,
    () => (begun < 20 ? work(begun++) : undefined),
  ))
    outputs.push(output);
  expect(outputs).toEqual([...Array(20).keys()]);
  expect(most).toBe(3);
});

test('time remaining is in the units that matter', () => {
  expect([0.2, 61, 7260].map(formatDuration)).toEqual(['1 s', '1 min 1 s', '2 h 1 min']);
});

test('a job that is aborted just after it finished leaves the pool working', async () => {
  const pool = poolOf(1, 'export default (job) => ({ output: job?.input })');
  await pool.run({ task: 'any', input: 1 });
  const leaving = new AbortController();
  const late = pool.run({ task: 'any', input: 2 }, leaving.signal);
  // This thread is held, so that the reply is already waiting when the job is aborted.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  leaving.abort();
  await expect(late).rejects.toThrow(/aborted/);
  expect(await pool.run({ task: 'any', input: 3 })).toBe(3);
});

test('a gradual pool gives brief jobs to its first thread, and adds another when jobs wait', async () => {
  const source = `import { threadId } from 'node:worker_threads';
    export default (job) => {
      // A job that is given a counter ends only when another is running beside it.
      if (job?.input) for (Atomics.add(job.input, 0, 1); Atomics.load(job.input, 0) < 2; ) Atomics.wait(job.input, 0, 1, 5);
      return { output: threadId };
    }`;
  const pool = poolOf(2, source, true);
  const run = (input) => pool.run({ task: 'any', input });
  const first = await run(null);
  expect(await Promise.all([null, null, null].map(run))).toEqual([first, first, first]);
  const counter = new Int32Array(new SharedArrayBuffer(4));
  expect(new Set(await Promise.all([run(counter), run(counter)])).size).toBe(2);
});
