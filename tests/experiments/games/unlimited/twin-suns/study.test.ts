import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { resolveAgent } from '../../../../../agents/registry.js';
import { takeMove } from '../../../../../agents/unlimited/priority.js';
import { readManifest, writeManifest } from '../../../../../datasets/runs/manifest.js';
import { adviceFrom } from '../../../../../experiments/games/unlimited/twin-suns/advice.js';
import { Brancher, PLAY_ON } from '../../../../../experiments/games/unlimited/twin-suns/branching.js';
import { CounterTotals } from '../../../../../experiments/games/unlimited/twin-suns/counters.js';
import { describeStudy } from '../../../../../experiments/games/unlimited/twin-suns/describe.js';
import { designStudy } from '../../../../../experiments/games/unlimited/twin-suns/design.js';
import { toColumns } from '../../../../../experiments/games/unlimited/twin-suns/rows.js';
import { studyTwinSuns, type TwinSunsStudy } from '../../../../../experiments/games/unlimited/twin-suns/study.js';
import { report } from '../../../../../experiments/run/report.js';
import { resume } from '../../../../../experiments/run/resume.js';
import { InlineExecutor } from '../../../../../workers/jobs.js';
import { play, positionOf } from '../../../../cards/table.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-twin-suns-study-'));
const executor = new InlineExecutor();
const decks = ['ts26-blood-brothers'];
const quick = { agent: 'heuristic', finisher: 'heuristic' };
afterAll(() => rmSync(folder, { recursive: true }));

const overall = ({ differences }, first, second, moment = 'took a counter') =>
  differences.find((one) => one.by === 'all' && one.moment === moment && one.first === first && one.second === second);

describe('the branching estimator', () => {
  const brancherAt = async (setUp, finisher, horizon) => {
    const { rules, state } = play(positionOf(setUp, ''));
    return { state, brancher: await Brancher.create(rules, await resolveAgent(finisher), 60, horizon) };
  };

  test.each(['heuristic', 'random'])('identical branches differ by exactly 0, finished by %s', async (finisher) => {
    const side = 'damage 20; resources 2; deck Wampa, AT-ST, Open Fire, Snowspeeder, Vanquish, Battlefield Marine';
    const { state, brancher } = await brancherAt([side, side, side].join(' // '), finisher);
    const moves = [takeMove('plan'), takeMove('blast'), takeMove('plan')];
    const scores = Array.from({ length: 30 }, (_, seed) => brancher.scores(state, moves, `${seed}`));
    expect(scores.map(([first, , again]) => first - again)).toEqual(scores.map(() => 0));
    // The seeds do matter, so the agreement is not that of a foregone game.
    expect(new Set(scores.map(([first]) => first)).size).toBeGreaterThan(1);
  });

  test('playing on is the best move that takes no counter', async () => {
    // The attack eliminates p2 and heals to 6, above p3's 3. After the initiative, a blast puts the player out.
    const { state, brancher } = await brancherAt('units Wampa; damage 29 // damage 26 // damage 27', 'heuristic');
    expect(brancher.scores(state, [PLAY_ON, takeMove('initiative')], 'seed')).toEqual([1, 0]);
  });

  test('a branch is judged when its horizon is reached, unless the game ends first', async () => {
    // Nobody can attack, so the bases fall only to blasts and, after the regroup, to 6 damage for each empty deck.
    const side = (damage) => `damage ${damage}; resources 0; deck Wampa, Wampa`;
    const scoreWithin = async (horizon) => {
      const { state, brancher } = await brancherAt([0, 26, 26].map(side).join(' // '), 'heuristic', horizon);
      return brancher.scores(state, [takeMove('initiative')], 'seed')[0];
    };
    const judged = await scoreWithin(0);
    expect(judged).toBeGreaterThan(0.5);
    expect(judged).toBeLessThan(1);
    expect(await scoreWithin(2)).toBe(1);
  });

  test('finds the effect when blast deals 10', async () => {
    const options = { ...quick, decks, players: [3], rules: 'blastDamage=10', games: 3, horizon: 30, executor };
    const [table] = (await studyTwinSuns({ ...options, out: join(folder, 'ten') })).tables;
    expect(overall(table, 'blast', 'initiative').interval[0]).toBeGreaterThan(0.05);
    expect(overall(table, 'blast', 'plan').interval[0]).toBeGreaterThan(0.05);
    expect(table.advice[0]).toMatch(/blast beat initiative by .* blast beat plan by/);
    expect(table.repeats.played).toBeGreaterThan(0);
    expect(table.repeats.differed).toBe(0);
  });
});

describe('totals', () => {
  const row = {
    round: 1,
    seat: 1,
    deck: 0,
    lead: 0,
    hand: 2,
    actions: 3,
    available: 3,
    secondScores: [],
    repeat: Number.NaN,
    error: null,
  };
  const findingsOf = (rows, finishers = 1) => {
    const totals = new CounterTotals(3, ['a deck'], finishers);
    totals.add(toColumns(rows.map((given) => ({ ...row, ...given }))), 0);
    return totals.findings();
  };
  /** Blast wins and the others lose in even games, and the reverse in odd ones. */
  const alternating = (games, each) =>
    Array.from({ length: games * each }, (_, index) => Math.floor(index / each)).map((game) => ({
      game,
      taken: 1,
      scores: game % 2 ? [1, 0, 1, Number.NaN] : [0, 1, 0, Number.NaN],
    }));

  test('decisions of one game count as one piece of evidence', () => {
    const [single, repeated] = [1, 10].map((each) => overall(findingsOf(alternating(400, each)), 'blast', 'plan'));
    expect([repeated.decisions, repeated.games, repeated.difference]).toEqual([4000, 400, 0]);
    expect(repeated.interval[1]).toBeCloseTo(single.interval[1], 12);
    // Differences of ±1 in 400 games have a standard error of 1/20.
    expect(single.interval[1]).toBeCloseTo(1.96 / 20, 2);
    expect(single.detectable).toBeCloseTo(2.8 / 20, 2);
  });

  test('advice claims nothing where the interval holds zero', () => {
    const advice = adviceFrom(findingsOf(alternating(400, 1)), ['fast']);
    expect(advice.join(' ')).not.toMatch(/beat/);
    expect(advice[0]).toMatch(/No counter was shown to be better .* under 14\.3 points/);
  });

  test('advice claims only what holds with both finishers', () => {
    // Both put blast above plan. One puts the initiative above both, and the other below both.
    const rows = alternating(400, 1).map((row) => ({ ...row, scores: [1, 0.5, 0.25], secondScores: [0, 0.75, 0.25] }));
    const [advice, ...rest] = adviceFrom(findingsOf(rows, 2), ['weak', 'good']);
    expect(advice.match(/\w+ beat \w+/g)).toEqual(['blast beat plan']);
    expect(advice).toMatch(/by 25\.0 points \(.*\) with weak and 50\.0 points \(.*\) with good/);
    expect(rest).toEqual([]);
    expect(adviceFrom(findingsOf(rows), ['weak'])[0].match(/ beat /g)).toHaveLength(3);
  });

  test('advice singles out no situation that both finishers played alike', () => {
    // Plan beats the initiative in round 1, and loses by as much in round 3.
    const adviceWith = (early) => {
      const rows = alternating(400, 1).map(({ game, taken }) =>
        game % 2
          ? { game, taken, round: 1, scores: [0, 1, 0.5], secondScores: [0, 1, early] }
          : { game, taken, round: 3, scores: [0.5, 1, 0], secondScores: [early, 1, 0] },
      );
      return adviceFrom(findingsOf(rows, 2), ['weak', 'good']).join(' ');
    };
    expect(adviceWith(0.4)).toMatch(/In rounds 1-2, plan beat initiative/);
    expect(adviceWith(0.5)).not.toMatch(/In rounds/);
  });

  test('shares are by situation, and leave out decisions to play on', () => {
    const scores = [0, 0, 0, 0];
    const { taken, timing } = findingsOf([
      { game: 0, taken: 1, scores },
      { game: 0, taken: 2, scores, available: 2, round: 3, actions: 5 },
      { game: 1, taken: 1, scores, round: 4, lead: -5, actions: 1 },
      { game: 1, taken: 3, scores },
    ]);
    const slice = (by, level) => taken.find((one) => one.by === by && one.level === level);
    expect(slice('all', 'all').all.blast).toMatchObject({ games: 3, score: expect.closeTo(2 / 3) });
    expect(slice('round', '3-4').all.plan).toMatchObject({ games: 2, score: 0.5 });
    expect(slice('round', '3-4').firstPick.blast).toMatchObject({ games: 1, score: 1 });
    expect(slice('base HP', '5+ behind').all.blast.games).toBe(1);
    expect(timing.map(({ actions }) => actions.mean)).toEqual([null, 2, 5]);
  });
});

describe('a study', () => {
  const out = join(folder, 'study');
  let study: TwinSunsStudy;
  beforeAll(async () => {
    const agents = { agent: 'heuristic', finisher: ['heuristic', 'random'] };
    study = await studyTwinSuns({ ...agents, decks, rules: 'blastDamage=15', games: 4, sample: 0.2, out, executor });
  });

  test('covers both table sizes, and accounts for every win', () => {
    expect(study).toMatchObject({ complete: true, failed: 0 });
    expect(study.tables.map(({ players, games, watchedGames }) => [players, games, watchedGames])).toEqual([
      [4, 64, 32],
      [3, 72, 36],
    ]);
    for (const { seats, decks: byDeck, priorities, players, games: played } of study.tables) {
      expect(seats.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1, 6);
      expect(byDeck[0].score).toBeCloseTo(1 / players, 6);
      expect(priorities.map(({ games }) => games)).toEqual(Array(3).fill(played / 4));
    }
    expect(describeStudy(study)).toMatch(
      /== 4 players[\s\S]*Smallest detectable[\s\S]*== 3 players[\s\S]*With 3 players:/,
    );
  });

  test('has both finishers compare the counters at the same decisions', () => {
    const [table] = study.tables;
    const [first, second] = [table.differences, table.secondDifferences].map((differences) =>
      overall({ differences }, 'blast', 'plan'),
    );
    expect(first.decisions).toBeGreaterThan(0);
    expect(second.decisions).toBe(first.decisions);
    expect(second.difference).not.toBe(first.difference);
  });

  test('is incomplete with a torn shard or a missing size, and resumes to the same findings', async () => {
    const copy = join(folder, 'copy');
    cpSync(out, copy, { recursive: true });
    const shards = join(copy, 'counters', 'decisions');
    writeFileSync(join(shards, readdirSync(shards)[0]), 'torn');
    expect((await report(copy)).complete).toBe(false);
    rmSync(join(copy, '3-players'), { recursive: true });
    const resumed = await resume(copy, { executor });
    const findings = ({ tables }) => tables.map((table) => ({ ...table, folder: '' }));
    expect(findings(resumed)).toEqual(findings(study));
    expect(resumed.complete).toBe(true);
  });

  test('branches no more games once the rules have changed', async () => {
    const copy = join(folder, 'older');
    cpSync(out, copy, { recursive: true });
    rmSync(join(copy, 'counters'), { recursive: true });
    const manifest = readManifest(copy);
    writeManifest(copy, { ...manifest, fingerprints: { ...manifest.fingerprints, 'the rules': 'older' } });
    await expect(resume(copy, { executor })).rejects.toThrow('because the rules changed');
  });

  test('seats every deck equally, with and without each priority', async () => {
    const { tables, entrants } = await designStudy({ players: [3] });
    const seated = entrants.map((_, entrant) => tables.filter((table) => table.entrants.includes(entrant)).length);
    // A deck is in 3 of the 4 line-ups. Each has 12 tables, at 3 of which that deck has a priority.
    expect(seated).toEqual([...Array(4).fill(27), ...Array(12).fill(3)]);
  });

  test.each([
    [{ players: [2] }, /3 or 4 players/],
    [{ sample: 2 }, /from 0 to 1/],
    [{ decks: [] }, /1 to 6 decks/],
    [{ finisher: 'uct' }, /cannot play twin-suns/],
    [{ finisher: ['fast', 'standard', 'strong'] }, /one finisher or two/],
    [{ horizon: -1 }, /horizon/],
    [{ finisher: 'heuristc' }, /Did you mean/],
  ])('refuses %j', (options, message) => expect(designStudy(options)).rejects.toThrow(message));

  test.each([
    [1, { secondFinisher: null, horizon: null, tables: [{ players: 3, games: 36, watchedGames: 9 }] }],
    [2, { secondFinisher: 'random', horizon: 1, tables: [{ players: 3, games: 36, watchedGames: 18 }] }],
  ])('of format %i still reads', async (version, expected) => {
    const stored = await report(fileURLToPath(new URL(`./fixtures/study-format-${version}`, import.meta.url)));
    expect(stored).toMatchObject({ complete: true, ...expected });
    expect(stored.tables[0].branches).toBeGreaterThan(0);
  });
});
