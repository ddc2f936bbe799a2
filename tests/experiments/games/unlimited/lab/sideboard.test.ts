import { describe, expect, test } from 'vitest';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { deckOf } from '../../../../../experiments/games/unlimited/lab/field.js';
import { gainsOf } from '../../../../../experiments/games/unlimited/lab/search/draws.task.js';
import { confirmedAmong } from '../../../../../experiments/games/unlimited/lab/sideboard/guide.js';
import { seriesScore } from '../../../../../experiments/games/unlimited/lab/sideboard/series.js';
import { deckSideboard, report, resume } from '../../../../../index.js';
import { droppedSentences } from '../../../report/dropped.js';
import { inline, interruptedAfter } from '../../../run/support.js';
import { deckWith, lab, textOf } from './support.js';

const decksIn = (folder) => {
  const { plan } = new StoredRun(folder).manifest;
  return plan.tables.map(({ entrants }) => entrants.map((entrant) => deckOf(plan, entrant).cards));
};
const titansIn = (cards) => cards.filter((id) => id === 'LAB_010').length;

describe('deck sideboard', () => {
  test('brings in a far stronger card, within the limit on copies, and so does the opponent in a series', async () => {
    const options = lab({
      deck: deckWith('12 Twin One, 8 Dud, Sideboard, 5 Titan'),
      against: [deckWith('20 Twin One, Sideboard, 2 Titan', 'rival')],
      format: 'premier',
      bestOfThree: true,
      searchGames: 216,
      games: 60,
    });
    await expect(deckSideboard({ ...options, ...interruptedAfter(40) })).rejects.toThrow('Interrupted');
    expect(await report(options.out)).toMatchObject({ complete: false, games: 60, matchups: [] });
    const summary = await resume(options.out, inline());
    const [plan] = summary.matchups;
    expect(plan).toMatchObject({
      add: [{ name: 'Titan', count: 3 }],
      confirmed: true,
      gain: { games: 60, before: plan.main.score },
      theirs: { add: [{ name: 'Titan', count: 2 }], remove: [{ name: 'Twin One', count: 2 }] },
      series: { games: 60 },
    });
    const [confirmation, second] = ['confirmation', 'game-2'].map((name) => decksIn(`${summary.folder}/${name}`)[0]);
    expect(confirmation.map(titansIn)).toEqual([3, 0]);
    expect(second.map(titansIn)).toEqual([3, 2]);
    expect(second.map(({ length }) => length)).toEqual([20, 20]);
    expect(await textOf(summary)).toMatch(/rival: .* confirmed\n {2}Out .*\n {2}In +3 Titan\n/);
    expect(await droppedSentences(summary)).toEqual([]);
  });

  test('finds nothing in a sideboard of dead cards, and the network that screens it says why', async () => {
    const deck = deckWith('10 Twin One, 10 Titan, Sideboard, 3 Dud');
    const against = [deckWith('10 Twin One, 10 Titan', 'rival')];
    const summary = await deckSideboard(
      lab({ deck, against, agents: undefined, practice: 0, searchGames: 1, games: 2 }),
    );
    expect(summary).toMatchObject({ complete: true, screen: 'fast', entrants: [{ agent: 'fast' }, { agent: 'fast' }] });
    expect(summary.matchups).toMatchObject([{ add: [], gain: null, confirmed: false, candidates: [{ name: 'Dud' }] }]);
    expect(summary.matchups[0].candidates[0].value).toBeLessThan(0);
    expect(await textOf(summary)).toMatch(/no confirmed gain.*not the faults of fast/s);
  });

  test.each([
    ['20 Twin One', {}, 'has no sideboard'],
    ['1 Mate, 20 Twin One, Sideboard, 1 Titan', {}, 'sideboards are for unlimited'],
    ['20 Twin One, Sideboard, 1 Twin One', {}, 'can take no card from "sideboard"'],
    ['20 Dud, Sideboard, 1 Titan', { bestOfThree: true, game: 'unlimited:initiative=random' }, 'leave initiative out'],
  ])('%s is refused', async (cards, options, message) => {
    await expect(deckSideboard(lab({ deck: deckWith(cards), ...options }))).rejects.toThrow(message);
  });
});

test('a gain that would be confirmed alone is not, as the best of eight', () => {
  const shift = (change) => ({ games: 1000, change, error: 0.02, interval: [change - 0.04, change + 0.04] });
  // p is about 0.025, and Holm's bound for the first of eight is 0.00625.
  expect(confirmedAmong([shift(0.045), null], 2)).toEqual([true, false]);
  expect(confirmedAmong([0.045, 0, 0, 0, 0, 0, 0, 0].map(shift), 2)).not.toContain(true);
  expect(confirmedAmong([0.2, -0.2].map(shift), 2)).toEqual([true, false]);
});

test('the loser of a game starts the next, and a series ends with two wins', () => {
  const [starterWins, wins, loses, draws, fails] = [[1, 0], ...[1, 0, 0.5, Number.NaN].map((score) => [score, score])];
  expect([0, 1].map((start) => seriesScore([starterWins, starterWins, starterWins], start))).toEqual([1, 0]);
  expect(seriesScore([loses, starterWins, starterWins], 0)).toBe(0);
  expect(seriesScore([wins, wins, fails], 0)).toBe(1);
  expect(seriesScore([wins, loses, fails], 0)).toBeNaN();
  expect(seriesScore([wins, draws, loses], 0)).toBe(0.5);
});

test("a draw's gain leaves out the luck of later draws", () => {
  // The network is never wrong here: the second draw is worth 0.4, and nothing else changes the chance.
  const draws = [
    { cards: [], before: 0, after: 0.6 },
    { cards: [], before: 0.6, after: 1 },
  ];
  const [opening, second] = gainsOf({ table: 0, draws, score: 1 });
  expect(opening).toBeCloseTo(0.6);
  expect(second).toBeCloseTo(0.4);
});
