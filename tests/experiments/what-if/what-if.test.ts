import { expect, test } from 'vitest';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import { loadSetup } from '../../../datasets/setup.js';
import { describerOf, report } from '../../../experiments/run/report.js';
import { whatIf } from '../../../experiments/what-if/what-if.js';
import { inline, scratch } from '../run/support.js';

const STARTERS = { game: 'unlimited', decks: ['sor-luke', 'sor-vader'] };
const play = (options) => whatIf({ agents: ['random'], games: 40, out: scratch(), ...inline(), ...options });
const changedSetup = async (options) =>
  new StoredRun((await play({ games: 2, ...options })).folder).manifest.plan.setups[1];

test('a change to the same value shifts nothing', async () => {
  const { matchups, bySeat } = await play({ ...STARTERS, set: ['AT-ST.cost=6'] });
  expect([...matchups, ...bySeat]).toMatchObject(Array(3).fill({ games: 40, change: 0, error: 0 }));
});

test('a base with 1 HP loses its matchup', async () => {
  const summary = await play({ ...STARTERS, set: ['Command Center.hp-=29'] });
  expect(summary.matchups).toMatchObject([{ name: 'sor-luke against sor-vader', a: 0, b: 1 }]);
  expect(summary.matchups[0].interval[0]).toBeGreaterThan(0.15);
  expect(summary.overall[1].change).toBeCloseTo(-summary.overall[0].change);
  expect(await report(summary.folder)).toEqual(summary);
  expect((await describerOf(summary))(summary)).toContain('With Command Center.hp-=29');
});

test("a rule's number, a Duels card and a Twin Stars card can be changed", async () => {
  const table = { game: 'twin-suns', decks: ['sor-luke', 'sor-vader'] };
  expect((await changedSetup({ ...table, set: ['blastDamage+=2'] })).options.blastDamage).toBe(3);
  const [card] = (await loadSetup('duels')).setup.content.cards;
  const duels = await changedSetup({
    game: 'duels:variant=quick',
    set: [`${card.name}.value=77`, `${card.name}.symbols=none`],
  });
  expect(duels.content.cards[0]).toEqual({ ...card, value: 77, symbols: [] });
  const { primary } = (await loadSetup('twin-stars')).setup.content;
  const stars = await changedSetup({ game: 'twin-stars', set: ['primary.health-=1', 'scenario.energy.easy=9'] });
  expect(stars.content).toMatchObject({ primary: { health: primary.health - 1 }, scenario: { energy: { easy: 9 } } });
});

test.each([
  ['Vanquis.cost=1', 'Did you mean "Vanquish"?'],
  ['Vanquish.power=1', 'no figure on Vanquish called "power"'],
  ['Vanquish.cost-=6', 'from 0 to 100. It is now 5.'],
  ['maxRound=3', 'Did you mean "maxRounds"?'],
  ['Vanquish', 'is not a change'],
])('%s is refused', async (change, message) => {
  await expect(play({ ...STARTERS, set: [change] })).rejects.toThrow(message);
});
