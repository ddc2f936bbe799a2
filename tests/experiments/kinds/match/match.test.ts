import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeSummary } from '../../../../experiments/run/describe.js';
import { loadGame, openRun, report } from '../../../../index.js';
import { SUNS_DECKS } from '../../report/support.js';
import { AUCTION, BIDDER, fixture, play, scratch } from '../../run/support.js';

const rowsOf = async (summary, table = 'games') => (await openRun(summary.folder))[table].objects();

describe('a match', () => {
  test('credits each entrant, whatever its seat', async () => {
    const summary = await play({ game: AUCTION, agents: [`${BIDDER}:bid=1`, `${BIDDER}:bid=2`], games: 20 });
    expect(summary).toMatchObject({ games: 20, decisions: 40, simulations: 200, failed: 0, complete: true });
    expect(summary.entrants.map(({ games, score }) => [games, score])).toEqual([
      [20, 0],
      [20, 1],
    ]);
    expect(summary.seats.map(({ score }) => score)).toEqual([0.5, 0.5]);
    expect(summary.effort[0]).toMatchObject({ choices: 20, simulations: 100 });
    expect(summary.effort[0].cpuSeconds).toBeGreaterThan(0);
    // Ten blocks that all agree: Wilson's bound for 10 of 10 is 0.722, where 20 of 20 would give 0.839.
    expect(summary.entrants[1].interval[0]).toBeCloseTo(0.722, 1);
    expect((await rowsOf(summary)).slice(0, 2).map((row) => row.fact_firstBid)).toEqual([1, 2]);
    expect(await report(summary.folder)).toEqual(summary);
  });

  test.each([
    [3, 2],
    [4, 6],
  ])('of %i players takes its %i orders in turn, and every seating once', async (players, orders) => {
    const summary = await play({ game: `${AUCTION}:players=${players}`, games: players * orders });
    const rows = await rowsOf(summary);
    const seatings = rows.map((row) => Array.from({ length: players }, (_, seat) => row[`p${seat + 1}_entrant`]));
    expect(new Set(seatings.map(String)).size).toBe(players * orders);
    for (let block = 0; block < orders; block++) {
      expect(new Set(seatings.filter((_, game) => rows[game].block === block).map(([first]) => first)).size).toBe(
        players,
      );
    }
    expect(summary.entrants.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1, 7);
  });

  test('plays one deal in a block, and another in the next', async () => {
    const summary = await play({ game: 'duels:variant=quick', agents: ['random'], games: 4 });
    const [games, decisions] = [await rowsOf(summary), await rowsOf(summary, 'decisions')];
    expect(games.map(({ seed }) => seed)).toEqual(['1/0', '1/0', '1/1', '1/1']);
    const duels = await loadGame('duels:variant=quick');
    for (const { game, seed, p1_score, p2_score } of games) {
      const moves = decisions.filter((row) => row.game === game);
      expect(moves.reduce((state, { move }) => state.apply(move), duels.start(seed)).scores()).toEqual([
        p1_score,
        p2_score,
      ]);
    }
  });

  test('depends on the seed, and not on which moves are kept', async () => {
    const [all, some, other] = [
      await play({ keepMoves: 'all' }),
      await play({ keepMoves: 3 }),
      await play({ seed: 11 }),
    ];
    expect(some.digest).toBe(all.digest);
    expect(other.digest).not.toBe(all.digest);
    expect(await rowsOf(all, 'decisions')).toHaveLength(all.decisions);
    expect(new Set((await rowsOf(some, 'decisions')).map(({ game }) => game))).toEqual(new Set([0, 1, 2]));
  });

  test('rounds up to whole blocks, and says so', async () => {
    const warnings = [];
    expect((await play({ games: 5, onWarning: (text) => warnings.push(text) })).games).toBe(6);
    expect(warnings).toEqual([expect.stringContaining('5 games become 6')]);
  });

  test('says that an oracle sees everything', async () => {
    const summary = await play({ game: 'kuhn-poker', agents: ['oracle:iterations=2', 'random'], games: 2 });
    expect(describeSummary(summary)).toContain('oracle:iterations=2 sees every hidden card');
  });
});

describe('every game is accounted for', () => {
  const agents = [`${BIDDER}:bid=2`, `${BIDDER}:bid=0`];

  test('an unfinished game is a draw, or 0 if it is solo', async () => {
    const duel = await play({ game: `${AUCTION}:odd=cap`, agents, games: 10 });
    expect([duel.unfinished, duel.entrants[0].score]).toEqual([2, 0.9]);
    const solo = await play({ game: `${AUCTION}:odd=cap,players=1`, agents: [BIDDER], games: 10 });
    expect([solo.unfinished, solo.entrants[0].score]).toEqual([1, 0.9]);
  });

  test.each([
    ['throw', 'the gavel broke'],
    ['score', 'scores() gave 7'],
    ['hang', 'no move after 0.2 seconds'],
  ])('a game that fails (%s) is not scored and keeps its seed', async (odd, error) => {
    const summary = await play({ game: `${AUCTION}:odd=${odd}`, agents, games: 10, moveTimeout: 0.2 });
    expect(summary).toMatchObject({ games: 10, failed: 2, forfeited: 0 });
    expect(summary.entrants[0]).toMatchObject({ games: 8, score: 1 });
    expect(summary.incidents[0]).toMatchObject({ game: 6, seed: '1/3', error: expect.stringContaining(error) });
  });

  test.each([
    ['throw', 'lost its nerve'],
    ['illegal', 'gave 99'],
    ['tamper', 'gave 99'],
    ['async', 'gave a promise'],
    ['hang', 'no move after 0.2 seconds'],
  ])("a user's agent at fault (%s) forfeits, and the run goes on", async (fault, error) => {
    const summary = await play({
      game: AUCTION,
      agents: [`${BIDDER}:fault=${fault}`, agents[1]],
      games: 2,
      moveTimeout: 0.2,
    });
    expect(summary).toMatchObject({ failed: 0, forfeited: 1 });
    expect(summary.entrants.map(({ score, forfeits }) => [score, forfeits])).toEqual([
      [0.5, 1],
      [0.5, 0],
    ]);
    expect(summary.incidents).toMatchObject([{ game: 0, entrant: 0, error: expect.stringContaining(error) }]);
  });

  test('a module inside priority has the same time for a move', async () => {
    const summary = await play({
      game: 'twin-suns:maxRounds=1',
      agents: [`priority:agent=${fixture('sleeper.mjs')}`, 'random', 'random'],
      decks: SUNS_DECKS,
      games: 3,
      moveTimeout: 0.5,
    });
    expect(summary.incidents[0]).toMatchObject({ status: 'forfeited', entrant: 0, error: 'no move after 0.5 seconds' });
  });
});

describe('bad input', () => {
  test.each([
    [{ game: 'pgi' }, /no game "pgi". Did you mean "pig"/],
    [{ game: 'pig:gaol=5' }, /Did you mean "goal"/],
    [{ game: './missing.mjs' }, /missing.mjs: there is no such file/],
    [{ game: BIDDER }, /lack setUp/],
    [{ agents: ['random', 'random', 'random'] }, /seats 2, but 3 agents/],
    [{ decks: ['sor-luke'] }, /bring no decks/],
    [{ game: 'kuhn-poker', agents: ['uct'] }, /hidden/],
    [{ games: 0 }, /games is 0/],
    [{ games: 1e15 }, /from 1 to/],
    [{ keepMoves: -1 }, /keepMoves is -1/],
  ])('%j is refused and leaves no folder', async (options, message) => {
    const out = scratch();
    await expect(play({ out, ...options })).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
    expect(existsSync(out)).toBe(false);
  });

  test('an empty folder is used, and any other is never overwritten', async () => {
    const [empty, used] = [scratch(), scratch()];
    for (const folder of [empty, used]) mkdirSync(folder);
    writeFileSync(join(used, 'notes.txt'), 'mine');
    await play({ out: empty });
    await expect(play({ out: empty })).rejects.toThrow(/never overwritten.*kessel resume/);
    await expect(play({ out: used })).rejects.toThrow(/never overwritten/);
    await expect(play({ out: join(used, 'notes.txt', 'run') })).rejects.toThrow(/cannot be written here/);
    expect(readdirSync(used)).toEqual(['notes.txt']);
  });
});
