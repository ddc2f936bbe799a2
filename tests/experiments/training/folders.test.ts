// `resume` and `report` on the folders that keep a checkpoint.
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { lockFolder } from '../../../datasets/runs/lock.js';
import { describerOf } from '../../../experiments/run/report.js';
import { deckPractice, htmlReport, report, resume, trainValue, tune } from '../../../index.js';
import { inline, interruptedAfter, scratch } from '../run/support.js';

const stored = (path) => fileURLToPath(new URL(path, import.meta.url));
const textOf = async (summary) => (await describerOf(summary))(summary);
const TUNING = {
  game: 'pig:goal=10',
  agent: 'flat:iterations=9',
  vary: ['iterations=2..40'],
  steps: 6,
  games: 2,
  checkGames: 8,
};

function copyOf(fixture) {
  const copy = scratch();
  cpSync(stored(fixture), copy, { recursive: true });
  return copy;
}

function agentFile(choose) {
  const file = scratch('agent.mjs');
  const options = "{ x: { type: 'number', default: 0, min: 0, max: 1, summary: 'Not used' } }";
  writeFileSync(file, `export default { options: ${options}, create: () => ({ choose: ${choose} }) };`);
  return file;
}

const PRACTICE = '../games/unlimited/practice/fixtures/practice-v1';
const FIXTURES = [
  ['./fixtures/training-v1', 'training.json', 'train', 'Training for kuhn-poker'],
  ['./value/fixtures/training-v1', 'checkpoint.msgpack', 'train-value', 'Training for kuhn-poker'],
  ['../../release/fixtures/tune-v1', 'tune.json', 'tune', 'Tuning for pig:goal=10'],
  ['./fixtures/tuning-v1', 'tuning.json', 'tune', 'Tuning for pig:goal=10'],
];

test.each(FIXTURES)('%s is reported, even while it is being written', async (fixture, _file, kind, title) => {
  const folder = copyOf(fixture);
  const unlock = lockFolder(folder);
  const summary = await report(folder);
  const { parts } = await htmlReport(folder, { to: scratch('report.html') });
  unlock();
  expect(summary).toMatchObject({ kind, folder });
  expect(await textOf(summary)).not.toMatch(/undefined|NaN/);
  expect(parts[0].title).toContain(title);
});

test.each([...FIXTURES, [PRACTICE, 'practice.json']].filter(([, file]) => file.endsWith('.json')))(
  '%s is refused at a later version',
  (fixture, name) => {
    const folder = copyOf(fixture);
    const file = join(folder, name);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), formatVersion: 2 }));
    return expect(resume(folder, inline())).rejects.toThrow(new RegExp(`${name}: .*format version 2`));
  },
);

test('a training is extended by generations, and not by games', async () => {
  const options = { game: 'kuhn-poker', games: 20, hidden: 32, matchGames: 2, generations: 1 };
  const { folder } = await trainValue({ ...options, ...inline(), out: scratch() });
  await expect(resume(folder, { games: 40 })).rejects.toThrow('Give --generations or --minutes');
  const notes = [];
  const summary = await resume(folder, { ...inline(), generations: 2, onNote: (note) => notes.push(note) });
  expect(summary.games).toBe(40);
  expect(notes).toEqual([expect.stringContaining('After 40 games')]);
  expect(await report(folder)).toEqual(summary);
});

test.each([1, 4, 7])('a tuning that is interrupted after %i jobs ends as a whole one does', async (jobs) => {
  const whole = await tune({ ...TUNING, ...inline(), out: scratch() });
  const out = scratch();
  await expect(tune({ ...TUNING, ...interruptedAfter(jobs), out })).rejects.toThrow(`kessel resume ${out}`);
  const partial = await report(out);
  expect(partial).toMatchObject({ check: null, improved: false, path: whole.path.slice(0, partial.path.length) });
  expect(partial.path.length).toBeGreaterThanOrEqual(jobs - 1);
  expect(await textOf(partial)).toContain('have not been checked');
  expect(await resume(out, inline())).toEqual({ ...whole, folder: out });
  expect(await report(out)).toEqual({ ...whole, folder: out });
  expect(readdirSync(out).sort()).toEqual(['tune.json', 'tuning.json']);
});

test('a tuning is not resumed by a second writer, or once its agent has changed', async () => {
  const [agent, out] = [agentFile('({ moves }) => moves[0]'), scratch()];
  await expect(tune({ ...TUNING, agent, vary: ['x=0..1'], ...interruptedAfter(1), out })).rejects.toThrow(
    'Interrupted',
  );
  const unlock = lockFolder(out);
  await expect(resume(out, inline())).rejects.toThrow('is being written');
  unlock();
  appendFileSync(agent, 'Math.random();');
  await expect(resume(out, inline())).rejects.toThrow(`the file ${agent} changed`);
});

test.each([
  ['() => { throw new Error("no idea"); }', 'no idea'],
  ['() => 99', 'not among the legal moves'],
  ['() => { for (;;); }', 'no move after 0.05 seconds'],
])('the agent %s stops a tuning, and no step is taken', async (choose, reason) => {
  const options = { ...TUNING, agent: agentFile(choose), vary: ['x=0..1'], moveTimeout: 0.05, out: scratch() };
  await expect(tune({ ...options, ...inline() })).rejects.toThrow(new RegExp(`p\\d's agent failed: .*${reason}`));
  expect((await report(options.out)).path).toEqual([]);
});

test('a practice that is interrupted before its check is finished, and its folder reports the gain', async () => {
  const options = { decks: ['sor-luke'], against: ['sor-vader'], games: 4, checkGames: 8, out: scratch() };
  await expect(deckPractice({ ...options, ...interruptedAfter(1) })).rejects.toThrow(`kessel resume ${options.out}`);
  const warnings = [];
  expect((await report(options.out, { onWarning: (text) => warnings.push(text) })).kind).toBe('train-value');
  expect(warnings).toEqual([expect.stringContaining('has not been measured')]);
  const summary = await resume(options.out, inline());
  expect(summary).toMatchObject({ kind: 'deck-practice', model: options.out, practiceGames: 4, games: 8, failed: 0 });
  expect(await report(options.out)).toEqual(summary);
});

test("a practice's plan of version 1 begins its check", async () => {
  const training = { game: 'unlimited', decks: ['sor-luke', 'sor-vader'], hidden: 32, games: 1, generations: 1 };
  const { folder } = await trainValue({ ...training, matchGames: 0, ...inline(), out: scratch() });
  cpSync(stored(PRACTICE), folder, { recursive: true });
  expect(await resume(folder, inline())).toMatchObject({ kind: 'deck-practice', games: 8, failed: 0 });
});
