import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.js';
import { rateResults } from '../../../experiments/statistics/ratings.js';
import { addGame, emptyResults, named, resultsOfWins, simulate } from './simulate.js';

const elosOf = (ratings) => ratings.map(({ elo }) => elo);
const near = (values) => values.map((value) => expect.closeTo(value, 5));
const width = ({ interval }) => interval[1] - interval[0];
const gap = (odds) => 400 * Math.log10(odds);

describe('ratings', () => {
  it.each([1, 20, 20_000])('stay finite and wide after a sweep of %i games', (games) => {
    // biome-ignore format: a matrix
    const { entrants, prior } = rateResults(resultsOfWins([[0, games], [0, 0]]), named(2), false);
    expect(prior).toBe(true);
    expect(entrants[0].elo).toBeGreaterThan(0);
    expect(entrants[0].elo).toBeLessThan(gap(4 * games));
    expect(width(entrants[0])).toBeGreaterThan(300);
    expect(width(entrants[0])).toBeLessThan(1000);
  });

  it('rank a sweep above one loss', () => {
    // biome-ignore format: matrices
    const [swept, oneLoss] = [[[0, 100], [0, 0]], [[0, 99], [1, 0]]].map(
      (wins) => rateResults(resultsOfWins(wins), named(2), false).entrants[0].elo,
    );
    expect(oneLoss).toBeCloseTo(gap(99) / 2, 5);
    expect(swept).toBeGreaterThan(oneLoss);
  });

  it('keep their doubt when the first seat wins every game', () => {
    const results = emptyResults(2);
    for (let game = 0; game < 100; game++) addGame(results, game >> 1, game % 2 ? [0, 1] : [1, 0], [1, 0]);
    const { entrants, terms } = rateResults(results, named(2), true);
    expect(elosOf(entrants)).toEqual(near([0, 0]));
    expect(width(entrants[0])).toBeGreaterThan(20);
    expect(terms.seats[0].interval[0]).toBeGreaterThan(100);
  });

  it('separate the seat from strength when seats are unevenly shared', () => {
    // Odds of 2 for the entrant and 3 for the first seat: 6 to 1 from that seat, and 2 to 3 from the other.
    const results = emptyResults(2);
    for (let game = 0; game < 70; game++) addGame(results, game, [0, 1], game < 60 ? [1, 0] : [0, 1]);
    for (let game = 70; game < 75; game++) addGame(results, game, [1, 0], game < 73 ? [1, 0] : [0, 1]);
    const { entrants, terms } = rateResults(results, named(2), true);
    expect(elosOf(entrants)).toEqual(near([gap(2) / 2, -gap(2) / 2]));
    expect(elosOf(terms.seats)).toEqual(near([gap(3) / 2, -gap(3) / 2]));
  });

  it('separate agents from decks, unless each agent has its own deck', () => {
    const field = ['x', 'y'].flatMap((agent) => ['d', 'e'].map((deck) => ({ agent, deck })));
    // Agent x doubles a strength, and deck d triples it.
    const strengths = [6, 2, 3, 1];
    const wins = strengths.map((strength, a) => strengths.map((_, b) => (a === b ? 0 : strength)));
    const { agents, decks } = rateResults(resultsOfWins(wins), field, false).terms;
    expect(elosOf(agents)).toEqual(near([gap(2) / 2, -gap(2) / 2]));
    expect(elosOf(decks)).toEqual(near([gap(3) / 2, -gap(3) / 2]));
    // biome-ignore format: a matrix
    expect(rateResults(resultsOfWins([[0, 6], [1, 0]]), [field[0], field[3]], false).terms.agents).toBeNull();
  });

  it('rate a table of three by the odds of winning it', () => {
    const results = emptyResults(3);
    for (const [game, winner] of [0, 0, 0, 0, 1, 1, 2].entries()) {
      addGame(results, game, [0, 1, 2], [+(winner === 0), +(winner === 1), +(winner === 2)]);
    }
    const { entrants, pairings } = rateResults(results, named(3), false);
    expect(elosOf(entrants)).toEqual(near([gap(2), 0, -gap(2)]));
    expect(pairings[0]).toMatchObject({ a: 0, b: 1, games: 7, score: expect.closeTo((1 + 4 / 7 - 2 / 7) / 2) });
  });

  it('centre groups that never met on their own, and give them no Nash average', () => {
    // biome-ignore format: a matrix
    const wins = [[0, 2, 0, 0], [1, 0, 0, 0], [0, 0, 0, 3], [0, 0, 1, 0]];
    const { entrants, nash } = rateResults(resultsOfWins(wins), named(4), false);
    expect(elosOf(entrants)).toEqual(near([gap(2) / 2, -gap(2) / 2, gap(3) / 2, -gap(3) / 2]));
    expect(entrants.map(({ group }) => group)).toEqual([0, 0, 1, 1]);
    expect(nash).toBeNull();
  });

  it('widen when the games of a block agree, and narrow when they cancel', () => {
    const [independent, agreeing, cancelling] = ['none', 'entrant', 'seat'].map((luck) => {
      const field = { tables: [[0, 1]], elos: [0, 0], seatElos: [0, 0], blocks: 2000, luck };
      return width(rateResults(simulate(new Random(luck), field), named(2), true).entrants[0]);
    });
    expect(agreeing).toBeGreaterThan(1.2 * independent);
    expect(cancelling).toBeLessThan(0.7 * independent);
  });
});
