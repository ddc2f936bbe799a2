import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableFromIPC } from '@uwdata/flechette';
import { parse } from 'csv-parse/sync';
import { asyncBufferFromFile, parquetReadObjects } from 'hyparquet';
import { describe, expect, test } from 'vitest';
import { readManifest, writeManifest } from '../../../datasets/runs/manifest.js';
import { describeReplay } from '../../../experiments/run/replay.js';
import { exportRun, openRun, replay, report, resume } from '../../../index.js';
import { AUCTION, BIDDER, fixture, inline, play, scratch } from './support.js';

const READERS = {
  csv: async (file) =>
    parse(readFileSync(file), {
      columns: true,
      cast: (text) => (text === '' ? null : Number.isNaN(+text) ? text : +text),
    }),
  parquet: async (file) => parquetReadObjects({ file: await asyncBufferFromFile(file) }),
  arrow: async (file) => tableFromIPC(readFileSync(file)).toArray(),
};

describe('a run of format version 1', () => {
  const folder = fixture('run-v1');

  test('is reported', async () => {
    // By its games table: the first seat won only game 1, and `heuristic` won games 0, 1, 2 and 4.
    const summary = await report(folder);
    expect(summary).toMatchObject({ game: 'pig', games: 6, decisions: 31, complete: true });
    expect(summary.digest).toMatch(/^ceb020d9e9283c91/);
    expect(summary.seats[0].score).toBeCloseTo(1 / 6, 8);
    expect(summary.entrants[1].score).toBeCloseTo(4 / 6, 8);
    expect(await resume(folder)).toEqual(summary);
  });

  test('opens as tables and replays', async () => {
    const { games, decisions } = await openRun(folder);
    expect([games.numRows(), decisions.numRows()]).toEqual([6, 10]);
    expect(await replay(folder, { game: 1 })).toMatchObject({
      divergence: null,
      playedAgain: false,
      moves: { length: 6 },
    });
  });

  test.each(Object.keys(READERS))('exports to %s as it always has', async (format) => {
    const to = scratch(`games.${format}`);
    await exportRun(folder, { to });
    expect(await READERS[format](to)).toMatchObject(await READERS[format](fixture(`games-v1.${format}`)));
  });
});

test('a run of format version 2 opens whole', async () => {
  const { manifest, games, decisions, warnings } = await openRun(fixture('run-v2'));
  expect([manifest.formatVersion, games.numRows(), warnings]).toEqual([2, 6, []]);
  expect(decisions.numRows()).toBe(games.get('decisions', 0) + games.get('decisions', 1));
  expect(await replay(fixture('run-v2'), { game: 1 })).toMatchObject({ divergence: null, caveat: null });
});

describe('export', () => {
  test.each(Object.keys(READERS))(
    'to %s joins shards, leaves failed scores empty, and keeps text as text',
    async (format) => {
      const { folder } = await play({ game: `${AUCTION}:odd=throw`, agents: [BIDDER], games: 4, keepMoves: 0 });
      await resume(folder, { games: 8, ...inline() });
      const to = scratch(`table.${format}`);
      expect((await exportRun(folder, { to })).rows).toBe(8);
      const rows = await READERS[format](to);
      expect(rows.map((row) => row.p1_score)).toEqual([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, null, null]);
      const error = format === 'csv' ? "'=the gavel broke" : '=the gavel broke';
      expect(rows[7]).toMatchObject({ game: 7, seed: '1/3', status: 'failed', p1_deck: null, start: -1, error });
      await exportRun(folder, { table: 'decisions', to });
      expect(await READERS[format](to)).toEqual([]);
    },
  );

  test('refuses an unknown table or format, and the folders of the log', async () => {
    const { folder } = await play({ games: 2 });
    await expect(exportRun(folder, { table: 'game', to: scratch('a.csv') })).rejects.toThrow('Did you mean "games"');
    await expect(exportRun(folder, { to: scratch('a.parqet') })).rejects.toThrow('Did you mean ".parquet"');
    await expect(exportRun(folder, { to: join(folder, 'games', 'a.arrow') })).rejects.toThrow('own log');
  });
});

describe('replay', () => {
  test('plays a game again when its moves were not kept', async () => {
    const [kept, dropped] = [await play({ games: 4 }), await play({ games: 4, keepMoves: 0 })];
    expect(await replay(dropped.folder, { game: 3 })).toEqual({
      ...(await replay(kept.folder, { game: 3 })),
      playedAgain: true,
    });
  });

  test('says what a move of one word answers', async () => {
    const { folder } = await play({ game: 'unlimited:maxRounds=1', decks: ['sor-luke', 'sor-vader'], games: 2 });
    const replayed = await replay(folder, { game: 0 });
    expect(replayed.moves[1].move).toMatch(/^(keep|mulligan)$/);
    expect(describeReplay(replayed)).toMatch(/ 1\. p[12]: \w+ \(asked to decide whether to take a mulligan\)\n/);
  });

  test("never runs a user's agent, and refuses a game that is not there", async () => {
    const { folder } = await play({ game: AUCTION, agents: [BIDDER], games: 4, keepMoves: 1 });
    await expect(replay(folder, { game: 1 })).rejects.toThrow('--keep-moves 2');
    await expect(replay(folder, { game: 4 })).rejects.toThrow('from 0 to 3');
  });

  test('says where a stored game diverges from changed rules', async () => {
    const { folder } = await play({ games: 2 });
    const { moves } = await replay(folder, { game: 0 });
    const manifest = readManifest(folder);
    manifest.plan.setups[0].options.goal = 1000;
    writeManifest(folder, manifest);
    const replayed = await replay(folder, { game: 0 });
    expect(replayed.divergence).toEqual({ ply: moves.length, reason: 'the log ends here, but the game goes on.' });
    expect(describeReplay(replayed)).toContain(`diverges from the log at move ${moves.length}`);
  });

  test('follows a failed game up to its error', async () => {
    const { folder } = await play({ game: `${AUCTION}:odd=throw`, agents: [BIDDER], games: 8 });
    expect(await replay(folder, { game: 6 })).toMatchObject({
      status: 'failed',
      divergence: null,
      moves: [{ move: 'bid 2' }],
    });
  });
});
