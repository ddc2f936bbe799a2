import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gauntletTables, roundRobinTables } from '../../../../experiments/kinds/tournament/tables.js';
import { describerOf } from '../../../../experiments/run/report.js';
import { ladder, openRun, report, resume, sprt, tournament } from '../../../../index.js';
import { AUCTION, BIDDER, inline, interruptedAfter, play, scratch } from '../../run/support.js';

const bidders = (...bids) => bids.map((bid) => `${BIDDER}:bid=${bid}`);
const run = (command, options) => command({ game: AUCTION, out: scratch(), ...inline(), ...options });
const text = async (summary) => (await describerOf(summary))(summary);
const halfWidth = ({ interval }) => (interval[1] - interval[0]) / 2;

function written(name, content) {
  const file = scratch(name);
  writeFileSync(file, content);
  return file;
}

describe('tables', () => {
  test.each([2, 3, 4].flatMap((players) => [2, 3, 4, 6].map((entrants) => [entrants, players])))(
    '%i entrants at tables of %i all sit, and all meet, equally often',
    (entrants, players) => {
      const tables = roundRobinTables(entrants, players);
      const field = [...Array(entrants).keys()];
      const seats = (table, entrant) => table.filter((other) => other === entrant).length;
      const total = (count) => tables.reduce((sum, table) => sum + count(table), 0);
      const meetings = field.flatMap((a) => field.slice(a + 1).map((b) => total((t) => seats(t, a) * seats(t, b))));
      expect(new Set(tables.map((table) => table.length))).toEqual(new Set([players]));
      expect(new Set(field.map((entrant) => total((table) => seats(table, entrant)))).size).toBe(1);
      expect(new Set(meetings).size).toBe(1);
      expect(meetings[0]).toBeGreaterThan(0);
    },
  );

  test('a gauntlet seats one challenger at each table', () => {
    expect(gauntletTables(4, 2, 2).map(String)).toEqual(['0,2', '0,3', '1,2', '1,3']);
    expect(gauntletTables(4, 3, 1).map(String)).toEqual(['0,1,2', '0,1,3', '0,2,3']);
  });

  test('a field with too many tables is refused', () => {
    expect(() => roundRobinTables(400, 4)).toThrow(/1050739900 tables/);
  });
});

describe('a tournament', () => {
  test('gives each pairing its games, and rates sweeps finitely and in order', async () => {
    const summary = await run(tournament, { agents: bidders(0, 2, 1), games: 10 });
    expect(summary.pairings).toMatchObject([
      { a: 0, b: 1, games: 10, score: 0 },
      { a: 0, b: 2, games: 10, score: 0 },
      { a: 1, b: 2, games: 10, score: 1 },
    ]);
    const [low, high, middle] = summary.entrants;
    expect([low.elo + high.elo, middle.elo]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
    expect(high.elo).toBeGreaterThan(200);
    expect(high.eloInterval.every(Number.isFinite)).toBe(true);
    expect([low.nash, high.nash]).toEqual([
      { weight: 0, average: -1 },
      { weight: 1, average: 0 },
    ]);
    expect(await text(summary)).toMatch(/^1 .*bid=2 +- +1\.000 +1\.000$/m);
    expect(await report(summary.folder)).toEqual(summary);
  });

  test('rates tables of three', async () => {
    const summary = await run(tournament, { game: `${AUCTION}:players=3`, agents: bidders(2, 2, 1, 0), games: 6 });
    expect(summary.games).toBe(4 * 6);
    // Each bid of 2 shares two of its three tables, and wins the other.
    expect(summary.entrants.map(({ score }) => score)).toEqual([2 / 3, 2 / 3, 0, 0].map((s) => expect.closeTo(s)));
    expect(summary.pairings[0]).toMatchObject({ a: 0, b: 1, games: 12, score: 0.5 });
    expect(summary.entrants[0].elo).toBeCloseTo(summary.entrants[1].elo);
    expect(summary.terms.seats).toHaveLength(3);
  });

  test('compares solo entrants on the same deals', async () => {
    const summary = await run(tournament, { game: `${AUCTION}:players=1`, agents: bidders(2, 0, 1), games: 5 });
    expect(summary.pairings.map(({ games, score }) => `${games}: ${score}`)).toEqual(['5: 1', '5: 1', '5: 0.5']);
  });

  test('crosses agents with decks, and separates their terms', async () => {
    // A seat wins in proportion to its deck's number, doubled by a bid of 2.
    const game = written(
      'decks.mjs',
      `import auction from ${JSON.stringify(AUCTION)};
      export default { decks: { min: 2, max: 2 }, create: ({ decks }) => ({
        ...auction.create({ options: { players: 2 } }),
        scores(state, scores) {
          const [a, b] = decks.map(({ name }, seat) => name * state[2 + seat]);
          scores.set([a / (a + b), b / (a + b)]);
        },
      }) };`,
    );
    const { entrants, terms } = await run(tournament, {
      game,
      agents: bidders(2, 1),
      decks: ['1', '3', '9'],
      games: 2,
    });
    const elos = (ratings) => ratings.map(({ elo }) => elo);
    const gaps = (odds, steps) => steps.map((step) => expect.closeTo(step * 400 * Math.log10(odds)));
    expect(entrants.map(({ deck }) => deck)).toEqual(['1', '3', '9', '1', '3', '9']);
    expect(elos(terms.agents)).toEqual(gaps(2, [0.5, -0.5]));
    expect(elos(terms.decks)).toEqual(gaps(3, [-1, 0, 1]));
  });

  test('leaves failed games out of the ratings', async () => {
    const summary = await run(tournament, { game: `${AUCTION}:odd=throw`, agents: bidders(1, 1), games: 10 });
    expect(summary).toMatchObject({ failed: 2, pairings: [{ games: 8, score: 0.5 }] });
  });

  test('begins from start positions in turn', async () => {
    const starts = [1, 2].map((active) =>
      written('p.yaml', `game: duels:variant=quick\nactive: ${active}\nplayers: [{}, {}]`),
    );
    const summary = await run(tournament, { game: 'duels', agents: ['random', 'heuristic'], starts, games: 4 });
    const { decisions } = await openRun(summary.folder);
    expect([...decisions.filter('d => d.ply === 0').array('seat')]).toEqual([1, 1, 2, 2]);
    await expect(run(tournament, { game: 'duels:variant=full', agents: ['random', 'random'], starts })).rejects.toThrow(
      /does not have variant=full/,
    );
  });

  test.each([
    [{ agents: ['random'] }, /needs 2 to 500 entrants/],
    [{ gauntlet: 2 }, /must be from 1 to 1/],
    [{ players: 3 }, /seats 2/],
    [{ precision: 5 }, /0.01 is ± one point/],
  ])('refuses %j', async (options, message) => {
    await expect(run(tournament, { agents: bidders(0, 1), ...options })).rejects.toThrow(message);
  });
});

describe('a precision', () => {
  test('ends a match with the first block that reaches it', async () => {
    const summary = await play({ games: undefined, precision: 0.05 });
    expect(summary).toMatchObject({ complete: true, precision: { target: 0.05, reached: true } });
    expect(halfWidth(summary.entrants[0])).toBeLessThanOrEqual(0.05);
    const shorter = await play({ games: summary.games - 2, precision: 0.05 });
    expect(shorter.precision.reached).toBe(false);
    expect((await resume(shorter.folder, { games: 5000, ...inline() })).digest).toBe(summary.digest);
  });

  test("holds for each of a tournament's pairings", async () => {
    const { pairings } = await run(tournament, {
      game: 'pig:goal=20',
      agents: ['random', 'random', 'heuristic'],
      precision: 0.1,
    });
    expect(new Set(pairings.map(({ games }) => games)).size).toBe(1);
    expect(Math.max(...pairings.map(halfWidth))).toBeLessThanOrEqual(0.1);
    expect(Math.max(...pairings.map(halfWidth))).toBeGreaterThan(0.09);
  });
});

describe('the SPRT', () => {
  // 400 log10 3 Elo is a score of 3/4, so a swept pair adds ln 1.5 to the ratio and a lost one ln 0.5. The bound is 3.44.
  const hypotheses = { elo0: 0, elo1: 400 * Math.log10(3) };

  test.each([
    [[2, 1], 'H1', 9, Math.log(1.5)],
    [[1, 2], 'H0', 5, Math.log(0.5)],
    [[1, 1], 'H0', 5, Math.log(0.5)],
  ])('with the bids %j accepts %s after %i pairs', async (bids, accepted, pairs, step) => {
    const summary = await run(sprt, { agents: bidders(...bids), ...hypotheses });
    expect(summary).toMatchObject({ accepted, complete: true, games: 2 * pairs, llr: expect.closeTo(pairs * step, 1) });
    expect(await text(summary)).toContain(`${accepted} accepted`);
  });

  test('ends when every pair is split and the hypotheses lie evenly on either side', async () => {
    const summary = await run(sprt, { agents: bidders(1, 1), elo0: -100, elo1: 100, games: 1000 });
    expect(summary).toMatchObject({ accepted: 'H0', llr: expect.closeTo(0) });
    expect(await text(summary)).toContain('The lead lies between -100 and 100.');
  });

  test('reaches the same verdict after an interruption, or after running out of games', async () => {
    const options = { game: 'pig:goal=20', agents: ['random', 'random'], elo0: 0, elo1: 40 };
    const { accepted, llr, digest } = await run(sprt, options);
    const out = scratch();
    await expect(run(sprt, { ...options, out, ...interruptedAfter(3) })).rejects.toThrow(/Interrupted/);
    expect(await resume(out, inline())).toMatchObject({ accepted, llr, digest });
    const short = await run(sprt, { ...options, games: 4 });
    expect(short.accepted).toBeNull();
    expect(await resume(short.folder, { games: 100_000, ...inline() })).toMatchObject({ accepted, llr, digest });
  });

  test.each([
    [{ elo1: 0 }, /more than elo0/],
    [{ elo1: 0.001 }, /at least 0.1 apart/],
    [{ alpha: 5 }, /between 0 and 0.5/],
    [{ game: `${AUCTION}:players=3` }, /needs two seats/],
  ])('refuses %j', async (options, message) => {
    await expect(run(sprt, { agents: bidders(1), ...hypotheses, ...options })).rejects.toThrow(message);
  });
});

test('a ladder rates each budget, and shows what it spent', async () => {
  const summary = await run(ladder, {
    game: 'connect-four',
    agent: 'uct',
    budgets: [100, 2],
    against: 'uct:iterations=15',
    games: 20,
  });
  expect(summary.rungs.map(({ budget }) => budget)).toEqual([2, 100]);
  expect(summary.effort.map(({ simulations, choices }) => simulations / choices)).toEqual([2, 100, 15]);
  expect(summary.pairings.map(({ b }) => b)).toEqual([2, 2]);
  expect(summary.entrants[1].elo).toBeGreaterThan(summary.entrants[0].elo);
  expect(await text(summary)).toContain('Elo per doubling');
});
