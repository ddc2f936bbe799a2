import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dealSeed } from '../../../../../datasets/runs/plan.js';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { loadGame } from '../../../../../datasets/setup.js';
import { deckCheck } from '../../../../../experiments/games/unlimited/deck-check.js';
import { deckCards } from '../../../../../experiments/games/unlimited/lab/card-study.js';
import { deckOf } from '../../../../../experiments/games/unlimited/lab/field.js';
import { openingsOf } from '../../../../../experiments/games/unlimited/lab/first-cards.js';
import { deckGauntlet } from '../../../../../experiments/games/unlimited/lab/gauntlet.js';
import { deckMatrix } from '../../../../../experiments/games/unlimited/lab/matrix.js';
import { deckOptimize } from '../../../../../experiments/games/unlimited/lab/optimize.js';
import { deckSwap } from '../../../../../experiments/games/unlimited/lab/swap.js';
import { report } from '../../../../../experiments/run/report.js';
import { resume } from '../../../../../experiments/run/resume.js';
import { fileOf } from '../../../../datasets/unlimited/support.js';
import { inline, interruptedAfter, scratch } from '../../../run/support.js';
import { deckWith, fixture, lab, PLANTED, textOf } from './support.js';

describe('deck gauntlet', () => {
  test('scores each opponent, splits by initiative, and weighs the field', async () => {
    const against = [deckWith('20 Dud', 'duds'), deckWith('20 Titan', 'titans')];
    const summary = await deckGauntlet(
      lab({ deck: deckWith('20 Twin One'), against, weights: ['duds=3'], games: 10, bestOfThree: true }),
    );
    expect(summary.matchups).toMatchObject([
      {
        name: 'duds',
        weight: 0.75,
        games: 10,
        score: 1,
        withInitiative: { games: 5 },
        withoutInitiative: { games: 5 },
      },
      { name: 'titans', weight: 0.25, score: 0, bestOfThree: { score: 0 } },
    ]);
    expect(summary.field).toMatchObject({ games: 20, score: 0.75, bestOfThree: { score: 0.75 } });
    expect(await report(summary.folder)).toEqual(summary);
    expect(await textOf(summary)).toMatch(/the field +1.00 +20 +0.750/);
  });

  test('a ladder flags a verdict that the agent decides, and no other', async () => {
    // Under an agent that never acts, the deck that runs out of cards last wins.
    const idle = fileOf(
      `export default { create: ({ rules }) => ({ choose(decision) {
        const moves = [...decision.moves.subarray(0, decision.moveCount)];
        return moves.find((move) => /^pass/.test(decision.moveText(move))) ?? moves[0];
      } }) };`,
      'idle.mjs',
    );
    const against = [deckWith('40 Dud', 'long'), deckWith('8 Dud', 'short')];
    const summary = await deckGauntlet(
      lab({ deck: deckWith('14 Titan'), against, ladder: [idle, 'heuristic'], agents: undefined, games: 24 }),
    );
    expect(summary.ladder.map(({ matchups }) => matchups.map(({ score }) => score))).toEqual([
      [0, 1],
      [1, 1],
    ]);
    expect(summary.flips).toEqual([{ name: 'long', agents: [idle, 'heuristic'], scores: [0, 1] }]);
  });

  test('a deck with two leaders plays Twin Suns tables', async () => {
    const deck = deckWith('1 Mate, 20 Titan');
    const against = ['a', 'b', 'c'].map((name) => deckWith('1 Mate, 20 Dud', name));
    const summary = await deckGauntlet(lab({ deck, against, players: 3, games: 3 }));
    expect(summary).toMatchObject({ game: 'twin-suns', games: 9, failed: 0, field: { withInitiative: { games: 3 } } });
    expect(summary.matchups.map(({ games }) => games)).toEqual([6, 6, 6]);
    expect(summary.field.score).toBeGreaterThan(1 / 3);
  });

  test.each([
    [{ weights: [1, 2] }, '2 weights for 1 opponents'],
    [{ weights: ['plane=2'] }, 'Did you mean "plain"?'],
    [{ game: 'duels' }, 'Decks are played in unlimited or twin-suns'],
    [{ players: 3 }, 'players is 3'],
  ])('bad input %# is refused', async (options, message) => {
    await expect(deckGauntlet(lab({ deck: 'sor-luke', ...options }))).rejects.toThrow(message);
  });
});

test('deck matrix ranks a folder of decks, and finds the one that nothing beats', async () => {
  const folder = dirname(deckWith('20 Dud', 'duds'));
  const decks = [folder, deckWith('20 Titan', 'titans'), deckWith('20 Twin One', 'twins')];
  const real = fileOf('a,b,score\ntitans,duds,0.9\ntwins,duds,0.8\ntwins,titans,0.3', 'real.csv');
  const summary = await deckMatrix(lab({ decks, real, games: 30 }));
  expect(summary.matrix).toEqual([
    [null, 0, 0],
    [1, null, 1],
    [1, 0, null],
  ]);
  expect(summary.decks.map(({ tier, equilibrium }) => [tier, equilibrium])).toEqual([
    [3, 0],
    [1, 1],
    [2, 0],
  ]);
  expect(summary.real.meanError).toBeCloseTo(0.2);
  expect(await textOf(summary)).toContain('mean error is 20.0 points');
});

describe('deck swap', () => {
  const swap = (remove, add, games) =>
    deckSwap(lab({ deck: deckWith('12 Twin One, 8 Twin Two'), remove: [remove], add: [add], games }));

  test('a card for itself is exactly 0', async () => {
    const options = {
      deck: 'sor-luke',
      against: ['sor-vader'],
      remove: ['Yoda'],
      add: ['SOR_045'],
      games: 20,
      agents: ['random'],
    };
    const { field } = await deckSwap(lab(options));
    expect(field).toMatchObject({ games: 20, change: 0, error: 0 });
    expect(field.unpairedError).toBeGreaterThan(0);
  });

  test('finds a card that is far too strong, and one that does nothing', async () => {
    expect((await swap('3 Twin Two', '3 Titan', 40)).field.interval[0]).toBeGreaterThan(0);
    const duds = await deckSwap(
      lab({ deck: deckWith('4 Titan, 16 Dud'), remove: ['3 Titan'], add: ['3 Dud'], games: 100 }),
    );
    expect(await textOf(duds)).toContain('The swap hurts');
  });

  test('each opponent has deals of its own, which both decks play', async () => {
    const against = [deckWith('20 Twin One', 'a'), deckWith('20 Twin Two', 'b')];
    const { folder, matchups } = await deckSwap(
      lab({ deck: deckWith('20 Twin One'), against, remove: ['Twin One'], add: ['Dud'], games: 4 }),
    );
    expect([...new StoredRun(folder).blocks()].map(({ deal }) => deal)).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
    expect(matchups.map(({ games }) => games)).toEqual([4, 4]);
  });

  test('the new card takes the place of the old', async () => {
    const { plan } = new StoredRun((await swap('2x Twin One', '2 Dud', 2)).folder).manifest;
    expect(deckOf(plan, 1).cards).toEqual(['LAB_011', 'LAB_011', ...deckOf(plan, 0).cards.slice(2)]);
  });

  test.each([
    ['Titan', 'Dud', 'mine has no Titan'],
    ['9 Twin Two', '9 Dud', 'too few copies'],
    ['2 Twin Two', 'Dud', 'removes 2 and adds 1'],
    ['Twin Two', 'Camp', 'cannot replace the unit'],
  ])('%s for %s is refused', async (remove, add, message) => {
    await expect(swap(remove, add, 2)).rejects.toThrow(message);
  });
});

describe('deck cards', () => {
  test('the first cards are those that the game deals', async () => {
    const decks = ['sor-luke', 'sor-vader'];
    const run = new StoredRun(
      (await deckGauntlet(lab({ deck: decks[0], against: [decks[1]], games: 2, agents: ['random'] }))).folder,
    );
    const { plan } = run.manifest;
    const openings = [...openingsOf(run, 8, (entrant) => entrant === 0)];
    for (const seat of [0, 1]) {
      const game = await loadGame('unlimited:initiative=first', { decks: seat === 0 ? decks : decks.toReversed() });
      const drawn = [];
      const observe = ({ kind, player, subject }) => kind === 'draw' && player === seat && drawn.push(subject);
      let state = game.start(dealSeed(plan, 0), observe);
      while (drawn.length < 8) {
        const moves = state.legalMoves();
        state = state.apply(moves.find((move) => /^(no|pass|keep)/.test(state.moveText(move))) ?? moves[0], observe);
      }
      expect(openings[seat].first.map((place) => deckOf(plan, 0).cards[place])).toEqual(drawn);
    }
  });

  test('finds a card that is far too strong, and accounts for every card drawn', async () => {
    const summary = await deckCards(
      lab({
        deck: deckWith('2 Titan, 2 Dud, 4 Twin One, 4 Twin Two, 4 Twin Three'),
        against: [deckWith('2 Titan, 14 Twin One', 'rival')],
        games: 200,
        first: 6,
      }),
    );
    const [titan, dud] = ['Titan', 'Dud'].map((name) => summary.cards.find((card) => card.name === name));
    expect(summary.cards[0]).toBe(titan);
    expect(titan.found).toBe(true);
    expect(titan.effect).toBeCloseTo(titan.early.score - titan.late.score);
    expect(titan.round).toBeGreaterThanOrEqual(1);
    expect(dud.played).toBe(0);
    // Nothing here discards or returns a card.
    for (const card of summary.cards) expect(card.played + card.resourced + card.leftInHand).toBeCloseTo(card.drawn);
    rmSync(join(summary.folder, 'analysis.json'));
    expect(await report(summary.folder)).toMatchObject({ complete: false, cards: [] });
    expect((await resume(summary.folder, inline())).cards).toEqual(summary.cards);
  });
});

describe('deck optimize', () => {
  const options = () => ({
    deck: deckWith('28 Twin One, 12 Dud, Sideboard, 2 Titan, 2 Twin Two'),
    against: [deckWith('2 Titan, 38 Twin One', 'rival')],
    format: 'limited',
    swaps: 2,
    searchGames: 380,
    games: 300,
  });

  test('takes the best of the sideboard, and gives the same deck after an interruption', async () => {
    const to = scratch('better.json');
    const summary = await deckOptimize(lab({ ...options(), to }));
    expect(summary).toMatchObject({
      improved: true,
      complete: true,
      swaps: Array(2).fill({ remove: { name: 'Dud' }, add: { name: 'Titan' } }),
    });
    const written = await deckCheck(to, { cards: PLANTED });
    expect(written.cards).toContainEqual({ id: 'LAB_010', count: 2 });
    expect(written.sideboard.map(({ id }) => id)).not.toContain('LAB_010');
    expect(await textOf(summary)).toContain('The new deck is better');
    await expect(deckOptimize(lab({ ...options(), to }))).rejects.toThrow('never overwritten');

    const out = scratch();
    await expect(deckOptimize(lab({ ...options(), out, ...interruptedAfter(70) }))).rejects.toThrow();
    expect((await report(out)).complete).toBe(false);
    expect((await resume(out, inline())).confirmation).toEqual(summary.confirmation);
    expect(readFileSync(join(out, 'deck.json'), 'utf8')).toBe(readFileSync(to, 'utf8'));
  });

  test('a cheap agent screens, and the chosen one surveys and confirms', async () => {
    const summary = await deckOptimize(lab({ ...options(), agents: ['random'], searchGames: 200, games: 4 }));
    const agentsIn = (name) => {
      const { entrants } = new StoredRun(join(summary.folder, name)).manifest.plan;
      return [...new Set(entrants.map(({ agent }) => agent.label))].join();
    };
    expect(['survey', 'stage-1', 'confirmation'].map(agentsIn)).toEqual(['random', 'heuristic', 'random']);
    expect(await textOf(summary)).toContain('screened by heuristic, and the result is judged by random');
  });

  test('a search that runs out of time ends as a whole run', async () => {
    const summary = await deckOptimize(lab({ ...options(), searchGames: undefined, seconds: 0.001, games: 2 }));
    expect(summary).toMatchObject({ complete: true, improved: false });
    expect(await textOf(summary)).toContain('The search played few games');
  });

  test('says so when a collection has nothing better', async () => {
    const from = fileOf('Set,CardNumber,Count\nLAB,011,3\n', 'collection.csv');
    const summary = await deckOptimize(lab({ deck: deckWith('20 Twin One'), from, searchGames: 40, games: 20 }));
    expect(summary.improved).toBe(false);
    expect(await textOf(summary)).toMatch(/Best candidates.*\n {2}Dud .*Nothing better/s);
    expect((await deckCheck(summary.file, { cards: PLANTED })).cards).toEqual([{ id: 'LAB_001', count: 20 }]);
  });
});

test('an analysis and a deck stored in format 1 still open', async () => {
  const { cards, complete } = await report(fixture('cards-format-1'));
  expect(complete).toBe(true);
  expect(cards.find(({ name }) => name === 'Dud')).toMatchObject({ count: 4, played: 0, round: null });
  expect(await deckCheck(fixture('deck-format-1.json'))).toMatchObject({
    leaders: ['SOR_005'],
    cards: [{ id: 'SOR_164', count: 2 }],
  });
});

test('a slip in --players or --from is told what is valid', async () => {
  const deck = deckWith('20 Twin One');
  await expect(deckGauntlet(lab({ deck, players: 4 }))).rejects.toThrow('seats 2. For more, use --game twin-suns.');
  await expect(deckOptimize(lab({ deck, from: 'sidebord' }))).rejects.toThrow('takes sideboard, pool or a collection');
});
