import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lockFolder } from '../../../datasets/runs/lock.js';
import { readManifest, writeManifest } from '../../../datasets/runs/manifest.js';
import { listShards } from '../../../datasets/runs/shards.js';
import { openRun, report, resume } from '../../../index.js';
import { AUCTION, BIDDER, inline, interruptedAfter, play, scratch } from './support.js';

/** A finished run of 60 games in three or more shards. */
async function inThreeParts() {
  const { folder } = await play({ games: 20 });
  await resume(folder, { games: 40, ...inline() });
  return resume(folder, { games: 60, ...inline() });
}

async function unfinished(options = {}) {
  const out = scratch('my run');
  await expect(play({ games: 200, out, ...interruptedAfter(3), ...options })).rejects.toMatchObject({
    exitCode: 130,
    message: expect.stringContaining(`kessel resume '${out}'`),
  });
  return out;
}

const results = ({ digest, games, decisions, entrants, seats }) => ({ digest, games, decisions, entrants, seats });

test('an interrupted run reads, and resumes to the results of an unbroken one', async () => {
  const out = await unfinished();
  const partial = await report(out);
  expect(partial.complete).toBe(false);
  expect(partial.games).toBeGreaterThan(0);
  expect(results(await resume(out, inline()))).toEqual(results(await play({ games: 200 })));
  expect(readdirSync(out).sort()).toEqual(['decisions', 'games', 'manifest.json']);
});

test('a run is extended, and never shortened', async () => {
  const extended = await inThreeParts();
  expect(results(extended)).toEqual(results(await play({ games: 60 })));
  await expect(resume(extended.folder, { games: 10 })).rejects.toThrow(/must be at least 60/);
});

test.each([
  ['games', 'cut short', (path) => truncateSync(path, statSync(path).size - 40)],
  ['games', 'zeroed', (path) => writeFileSync(path, readFileSync(path).fill(0, 1500, 2500))],
  ['games', 'deleted', (path) => rmSync(path)],
  ['games', 'left half written', (path) => renameSync(path, `${path}.partial`)],
  ['decisions', 'emptied', (path) => truncateSync(path, 0)],
  ['decisions', 'deleted', (path) => rmSync(path)],
])('a %s shard that was %s is played again, and only that one', async (table, _how, damage) => {
  const whole = await inThreeParts();
  const { folder } = whole;
  const [first, middle] = listShards(folder, table);
  const last = listShards(folder, table).at(-1);
  damage(middle.path);
  expect((await report(folder)).games).toBe(table === 'games' ? 60 - (middle.end - middle.first) : 60);
  expect(results(await resume(folder, inline()))).toEqual(results(whole));
  const { games, decisions, warnings } = await openRun(folder);
  expect([...games.array('game')]).toEqual([...Array(60).keys()]);
  expect([decisions.numRows(), warnings]).toEqual([whole.decisions, []]);
  expect(listShards(folder, table)).toEqual(expect.arrayContaining([first, last]));
});

test('a report warns of a torn shard', async () => {
  const { folder } = await play();
  truncateSync(listShards(folder, 'games')[0].path, 100);
  const warnings = [];
  expect((await report(folder, { onWarning: (text) => warnings.push(text) })).complete).toBe(false);
  expect(warnings).toEqual([expect.stringContaining('is torn')]);
});

test('a write that fails stops the run with advice, and loses nothing', async () => {
  const out = await unfinished();
  renameSync(join(out, 'decisions'), join(out, 'aside'));
  const { executor } = inline();
  const run = (job, signal) => {
    writeFileSync(join(out, 'decisions'), 'in the way');
    return executor.run(job, signal);
  };
  await expect(resume(out, { executor: { concurrency: 1, run } })).rejects.toThrow(
    /could not be written.*kessel resume/,
  );
  rmSync(join(out, 'decisions'));
  expect((await resume(out, inline())).digest).toBe((await play({ games: 200 })).digest);
});

test('two writers cannot hold one run, but a dead one and a copied lock are ignored', async () => {
  const out = await unfinished();
  const unlock = lockFolder(out);
  await expect(resume(out, inline())).rejects.toThrow(`being written by process ${process.pid}`);
  const copy = scratch();
  cpSync(out, copy, { recursive: true });
  expect((await resume(copy, inline())).complete).toBe(true);
  const held = readdirSync(out).find((name) => name.endsWith('.lock'));
  unlock();
  const { pid } = spawnSync(process.execPath, ['--version']);
  writeFileSync(join(out, held.replace(`.${process.pid}.`, `.${pid}.`)), '');
  expect((await resume(out, inline())).complete).toBe(true);
});

test('changed rules are refused by name, and the results still read', async () => {
  const game = scratch('auction.mjs');
  copyFileSync(AUCTION, game);
  const out = await unfinished({ game, agents: [BIDDER] });
  appendFileSync(game, '// a new rule\n');
  await expect(resume(out, inline())).rejects.toThrow(`the file ${game} changed`);
  rmSync(game);
  expect((await report(out)).games).toBeGreaterThan(0);
});

test.each(['the rules', 'the bundled models', 'the agents'])(
  'a run is not extended once %s have changed',
  async (part) => {
    const { folder, digest } = await play({ game: 'duels:variant=quick', games: 2 });
    const manifest = readManifest(folder);
    expect(manifest.fingerprints).toHaveProperty([part]);
    writeManifest(folder, { ...manifest, fingerprints: { ...manifest.fingerprints, [part]: 'older' } });
    await expect(resume(folder, { games: 4 })).rejects.toThrow(`because ${part} changed`);
    expect((await resume(folder)).digest).toBe(digest);
  },
);

test('a folder that is not a sound run is refused with the reason', async () => {
  const { folder } = await play({ games: 2 });
  const file = join(folder, 'manifest.json');
  const text = readFileSync(file, 'utf8');
  for (const [changed, message] of [
    [text.replace('"goal": 20', '"goal": 21'), /has been changed/],
    [text.replace('"formatVersion": 2', '"formatVersion": 99'), /format version 99/],
    [text.slice(0, 50), /cannot be read/],
    ['null', /not the manifest of a Kessel run/],
  ]) {
    writeFileSync(file, changed);
    await expect(report(folder)).rejects.toThrow(message);
  }
  const empty = scratch();
  await expect(report(empty)).rejects.toThrow(/no such folder/);
  mkdirSync(empty);
  await expect(resume(empty)).rejects.toThrow(/has no manifest.json/);
  await expect(report(file)).rejects.toThrow(/this is a file/);
});
