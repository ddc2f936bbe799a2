import { expect, test } from 'vitest';
import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { loadSetup } from '../../../../datasets/setup.js';
import { check } from '../../../../experiments/commands/check.js';
import { whatIfReport } from '../../../../experiments/kinds/what-if/report.js';
import { whatIf } from '../../../../experiments/kinds/what-if/what-if.js';
import { describerOf, report } from '../../../../experiments/run/report.js';
import { inline, scratch } from '../../run/support.js';
import { LADDER, ladder, written } from './support.js';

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

const BROKER = { game: 'twin-stars:scenario=bluff-the-broker', set: ['scenario.energy.easy+=1'] };

test('by default, a game that can be solved gets its exact change', async () => {
  // The first player's chances with goals of 20 and 10, from an independent solver.
  const summary = await play({ game: 'pig:goal=20', set: ['goal=10'], agents: undefined });
  const change = expect.closeTo(0.7094243226 - 0.6155585498, 6);
  expect(summary.exact).toBe(true);
  expect(summary.bySeat[0]).toMatchObject({ change, interval: [change, change] });
  expect(summary.bySeat[1].change).toBeCloseTo(-summary.bySeat[0].change, 9);
  expect(await report(summary.folder)).toEqual(summary);
  expect((await describerOf(summary))(summary)).toMatch(/exact change.*0.616 +0.709 +\+9.4/s);
});

test("Easy's energy makes no change at all on Medium", async () => {
  const { exact, overall } = await play({ ...BROKER, agents: undefined, games: 2 });
  expect({ exact, change: overall[0].change }).toEqual({ exact: true, change: 0 });
});

test('a game that is too large to solve is played by several fits, whose interval holds no change', async () => {
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const summary = await play({ ...BROKER, agents: undefined, maxStates: 100, games: 4000, keepMoves: 0, onWarning });
  expect(warnings).toEqual([expect.stringContaining('too large to solve')]);
  expect(summary).toMatchObject({ exact: false, fits: 8, overall: [{ name: 'heuristic', games: 4000 }] });
  const [low, high] = summary.overall[0].interval;
  expect([low < 0, high > 0]).toEqual([true, true]);
});

test("the solver's values are not given for games that the length cap ends", async () => {
  const summary = await play({ game: 'pig:goal=20', set: ['maxTurns=1'], agents: undefined });
  expect(summary.exact).toBe(false);
});

test('each number of a range gives the shift that it gives alone', async () => {
  const options = { game: 'pig:goal=20', agents: ['heuristic', 'random'] };
  const ranged = await play({ ...options, set: ['goal-=5..15/10', 'maxTurns=500'] });
  const alone = await play({ ...options, set: ['goal=5', 'maxTurns=500'] });
  expect(ranged.versions).toEqual([{ 'goal-': 5 }, { 'goal-': 15 }]);
  expect(ranged.matchups[1]).toEqual({ ...alone.matchups[0], version: 1 });
  expect(whatIfReport(ranged, new StoredRun(ranged.folder)).charts[0].points.map(({ x }) => x)).toEqual([5, 15]);
});

test("a formula's threshold takes a range, and the versions that cannot be lost or won are named", async () => {
  const set = ['scenario.combos.0.do.do.if=1..7/3'];
  const summary = await play({ game: ladder().game, set, agents: ['optimal'], games: 2 });
  expect(summary.bySeat.map(({ after }) => after)).toEqual([1, 1 / 4, 0].map((chance) => expect.closeTo(chance, 6)));
  expect(summary.notices).toEqual([
    'With scenario.combos.0.do.do.if=1, the game cannot be lost under best play.',
    'With scenario.combos.0.do.do.if=7, the game cannot be won.',
  ]);
});

test.each([
  ['scenario.win=3', 'cannot be won. The win needs rung == 3, but rung can never reach 3, since it runs from 0 to 2.'],
  ['scenario.combos.0.do.do.then.add.rung=0', 'cannot be won.'],
  ['scenario.combos.0.do.do.if=1', 'cannot be lost.'],
])('with %s and no solve, the game %s', async (change, verdict) => {
  const { notices } = await play({ game: ladder().game, set: [change], games: 2 });
  expect(notices).toEqual([`With ${change}, the game ${verdict}`]);
});

test('check warns of a scenario that cannot be won, and of a loss that cannot happen', async () => {
  const warningsOf = async (text) => (await check(written('a.yaml', text))).summary.split('\n').slice(1);
  expect(await warningsOf(LADDER)).toEqual([]);
  expect(await warningsOf(`${LADDER}lose: { odd: rung > 2 or rung < energy }\n`)).toEqual([]);
  expect(await warningsOf(LADDER.replace('== 2', '>= 3'))).toEqual([
    expect.stringMatching(/cannot be won.*never reach 3/),
  ]);
  expect(await warningsOf(`${LADDER}lose: { sunk: energy == 0 and 0 > rung }\n`)).toEqual([
    expect.stringContaining('The loss "sunk" needs energy == 0 and 0 > rung, but rung can never fall below 0'),
  ]);
});

test("Easy's energy still counts where it caps what a card gains", async () => {
  const { game } = ladder(LADDER.replace('{ rung: 1 }', '{ rung: 1, energy: 1 }'));
  const { bySeat } = await play({ game, set: ['scenario.energy.easy=1'], agents: ['optimal'], games: 2 });
  // The first rung then earns a second try at the next.
  expect(bySeat[0].after).toBeCloseTo((1 / 2) * (3 / 4), 6);
});

test('a preset that the change would make another agent is refused', async () => {
  const options = { game: 'duels:variant=quick', agents: ['standard'], set: ['variant=full'] };
  await expect(play(options)).rejects.toThrow(/"standard" is value:.* before the change and value:.* after it/);
});

test.each([
  ['Vanquis.cost=1', 'Did you mean "Vanquish"?'],
  ['Vanquish.power=1', 'no figure on Vanquish called "power"'],
  ['Vanquish.cost-=6', 'from 0 to 100. It is now 5.'],
  ['maxRound=3', 'Did you mean "maxRounds"?'],
  ['Vanquish', 'is not a change'],
  ['Vanquish.cost=0..100', 'the range has 101 numbers'],
  ['Vanquish.cost=0.5..2', 'needs a step'],
])('%s is refused', async (change, message) => {
  await expect(play({ ...STARTERS, set: [change] })).rejects.toThrow(message);
});
