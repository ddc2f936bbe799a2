import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeShard, listShards, soundBytes, writeShard } from '../../../datasets/runs/shards.js';
import { readNotes, writeNotes } from '../../../experiments/games/unlimited/lab/notes.js';
import { exportRun, openRun, report, resume } from '../../../index.js';
import { fixture, inline, play, scratch } from './support.js';

/** A run whose games 0 to 3, 4 to 7 and 8 to 11 lie in different shards. */
async function inThreeParts(seed = 'own') {
  const { folder } = await play({ games: 4, seed });
  await resume(folder, { games: 8, ...inline() });
  return resume(folder, { games: 12, ...inline() });
}

function removeShards(folder, table, first, end) {
  for (const shard of listShards(folder, table)) if (shard.first >= first && shard.end <= end) rmSync(shard.path);
}

function copyShards(from, to) {
  for (const table of ['games', 'decisions']) cpSync(join(from, table), join(to, table), { recursive: true });
}

async function told(act) {
  const warnings = [];
  return { ...(await act({ onWarning: (warning) => warnings.push(warning) })), warnings };
}

const exported = (folder, table) => told((options) => exportRun(folder, { table, to: scratch('a.csv'), ...options }));

describe('a run that lacks a shard', () => {
  test.each([
    ['games', 'games', 0],
    ['games', 'games', 4],
    ['games', 'games', 8],
    ['games', 'decisions', 4],
    ['decisions', 'decisions', 4],
  ])('of %s says so on export of %s, from game %i', async (lacking, table, first) => {
    const { folder } = await inThreeParts();
    expect(await exported(folder, table)).toMatchObject({ complete: true, warnings: [] });
    removeShards(folder, lacking, first, first + 4);
    const warning = expect.stringContaining(`the ${table} table lacks the rows of 4 games (${first} to ${first + 3})`);
    expect(await exported(folder, table)).toMatchObject({ complete: false, warnings: [warning] });
    expect((await openRun(folder)).warnings).toContainEqual(warning);
  });

  test('is not one that kept few moves, or that met its stopping rule', async () => {
    const { folder, games, plannedGames } = await play({ games: 100_000, precision: 0.2, keepMoves: 3 });
    expect(games).toBeLessThan(plannedGames);
    expect((await openRun(folder)).warnings).toEqual([]);
  });
});

describe("another run's files", () => {
  test('are left out, even where they fill a gap, and resuming leaves them be', async () => {
    const [own, other] = [await inThreeParts(), await inThreeParts('other')];
    removeShards(own.folder, 'games', 4, 8);
    copyShards(other.folder, own.folder);
    const { games, complete, warnings } = await told((options) => report(own.folder, options));
    expect([games, complete]).toEqual([8, false]);
    expect(warnings).toEqual(listShards(other.folder, 'games').map(() => expect.stringContaining('another run')));
    expect((await resume(own.folder, inline())).digest).toBe(own.digest);
    expect((await openRun(own.folder)).decisions.numRows()).toBe(own.decisions);
    const strays = readdirSync(join(other.folder, 'games'));
    expect(readdirSync(join(own.folder, 'games'))).toEqual(expect.arrayContaining(strays));
  });

  test('do not stand for its analysis', async () => {
    const [own, other] = [await play({ games: 2 }), await play({ games: 2 })];
    writeNotes(other.folder, 'findings');
    cpSync(join(other.folder, 'analysis.json'), join(own.folder, 'analysis.json'));
    expect([readNotes(other.folder), readNotes(own.folder)]).toEqual(['findings', null]);
  });

  test('are told from those of version 1 by their stamp, their range or their results', async () => {
    const folder = scratch();
    cpSync(fixture('run-v1'), folder, { recursive: true });
    const { digest } = await report(folder);
    const columns = decodeShard(soundBytes(listShards(folder, 'games')[0]));
    copyShards(fixture('run-v2'), folder);
    writeShard(folder, 'games', 6, 12, columns, undefined);
    const mixed = await told((options) => report(folder, options));
    expect(mixed).toMatchObject({ games: 6, digest, warnings: { length: 2 } });
    writeShard(folder, 'games', 0, 6, { ...columns, p1_score: columns.p1_score.map((score) => 1 - score) }, undefined);
    await expect(report(folder)).rejects.toThrow('different results for the same games');
  });
});
