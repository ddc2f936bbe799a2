import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { readManifest, writeManifest } from '../../../datasets/runs/manifest.js';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import { recordGame } from '../../../experiments/report/replay/record.js';
import { describeReplay, replay } from '../../../experiments/run/replay.js';
import { SUNS_DECKS } from '../report/support.js';
import { AUCTION, BIDDER, fixture, play } from './support.js';

const UNLIMITED = { game: 'unlimited', decks: ['sor-luke', 'sor-vader'] };

function changeManifest(folder, change) {
  const manifest = readManifest(folder);
  change(manifest);
  writeManifest(folder, manifest);
}

const changeAgents = (folder) => changeManifest(folder, ({ fingerprints }) => (fingerprints['the agents'] = 'other'));

/** What `replay` says, which the report's viewer must say too. */
async function caveatOf(folder, game = 1) {
  const run = new StoredRun(folder);
  const { caveat } = await replay(folder, { game });
  expect((await recordGame(run, run.gameRow(game))).caveat).toBe(caveat);
  return caveat;
}

describe('a replay is shown to be the logged game', () => {
  test.each([
    { game: 'pig' },
    { game: 'connect-four' },
    { game: 'kuhn-poker' },
    { game: 'duels' },
    { game: 'twin-stars' },
    UNLIMITED,
    { game: 'twin-suns:maxRounds=4', decks: SUNS_DECKS },
  ])('of $game by its positions, whatever has happened to the agents', async (options) => {
    const { folder } = await play({ ...options, games: 2 });
    changeAgents(folder);
    expect(await caveatOf(folder)).toBeNull();
  });

  test('without its moves, if nothing that played it has changed', async () => {
    expect(await caveatOf((await play({ games: 2, keepMoves: 0 })).folder)).toBeNull();
  });
});

describe('a replay says why it may not be the logged game', () => {
  test('where every move is legal and the result the same, but the damage is not', async () => {
    const { folder } = await play({ ...UNLIMITED, game: 'unlimited:maxRounds=2', agents: ['heuristic'], games: 6 });
    const replayAll = () => Promise.all([0, 1, 2, 3, 4, 5].map((game) => replay(folder, { game })));
    const logged = await replayAll();
    changeManifest(folder, ({ plan }) => {
      for (const card of plan.setups[0].content.cards) if (card.type === 'unit') card.power++;
    });
    const unlike = (await replayAll()).filter(
      ({ game, moves, divergence }) => divergence === null && !isDeepStrictEqual(moves, logged[game].moves),
    );
    expect(unlike).not.toEqual([]);
    for (const replayed of unlike) {
      expect(await caveatOf(folder, replayed.game)).toMatch(/^This may not be the logged game: its .* not as logged/);
      expect(describeReplay(replayed)).toContain(replayed.caveat);
    }
  });

  test('where changed agents play it again', async () => {
    const { folder } = await play({ games: 2, keepMoves: 0 });
    changeAgents(folder);
    expect(await caveatOf(folder)).toMatch(/its moves were not kept, and the agents changed/);
  });

  test('where an agent with a budget of time plays it again', async () => {
    const { folder } = await play({ agents: ['flat:ms=0.1'], games: 2, keepMoves: 0 });
    expect(await caveatOf(folder)).toMatch(/budget of time/);
  });

  test('where it broke down, so that its last position is unknown, and the rules have changed', async () => {
    const { folder } = await play({ game: `${AUCTION}:odd=throw`, agents: [BIDDER], games: 8 });
    expect((await replay(folder, { game: 6 })).caveat).toBeNull();
    changeManifest(folder, ({ fingerprints }) => (fingerprints['the rules'] = 'other'));
    expect((await replay(folder, { game: 6 })).caveat).toMatch(/the rules changed/);
  });

  test('where the run has format version 1', async () => {
    expect(await caveatOf(fixture('run-v1'))).toMatch(/an earlier Kessel played it/);
  });
});
