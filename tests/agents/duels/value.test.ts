import { expect, it } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { DuelsInputs } from '../../../agents/duels/inputs/inputs.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { bundledFolder } from '../../../agents/model-store.js';
import { resolveAgent } from '../../../agents/registry.js';
import { ValueSearch } from '../../../agents/value/search.js';
import { Random } from '../../../engine/core/random.js';
import { playContest } from '../../../experiments/training/contest.js';
import { drawTable, loadWideField } from '../../../experiments/training/field.js';
import { InlineExecutor } from '../../../workers/jobs.js';
import { table } from '../../engine/duels/table.js';
import { ask } from '../asking.js';

const QUICK = { variant: 'quick' };
const side = (colour) => ({
  hand: [5, 9, 3, 2, 1].map((value) => `${value}${colour}`).join(' '),
  draw: [4, 6, 7, 8, 2, 3].map((value) => `${value}${colour}`).join(' '),
});
const battle = table(side('b'), side('r'), QUICK).play('5b', '5r');

// An input that changed its meaning would leave a model loading, but playing badly.
it.each([
  ['duels:variant=quick', 0, 100],
  ['duels:variant=quick', 1, 100],
  ['duels:maxRounds=500', 0, 24],
])('in %s, with a share %d of the decks varied, fast beats the heuristic', async (game, vary, games) => {
  const [challenger, holder] = [await resolveAgent('fast'), await resolveAgent('heuristic')];
  const contest = { field: await loadWideField({ game }, vary), challenger, holder, seed: 'bundled' };
  expect((await playContest(contest, games, { executor: new InlineExecutor() })).interval[0]).toBeGreaterThan(0.5);
});

it('varies the size, values and rules of a table, and keeps its variant', async () => {
  const field = await loadWideField({ game: 'duels:variant=quick' }, 1);
  const tables = await Promise.all(Array.from({ length: 20 }, (_, seed) => drawTable(field, String(seed))));
  const kinds = (read) => new Set(tables.map(read)).size;
  expect(kinds(({ cards }) => cards.count)).toBeGreaterThan(2);
  expect(kinds(({ cards }) => Math.max(...cards.value))).toBeGreaterThan(2);
  expect(kinds(({ referee }) => referee.settings.stakeFromHand)).toBe(2);
  expect(tables.every(({ quick }) => quick)).toBe(true);
});

it('values the plays of a battle alike whether it is asked first or second', async () => {
  const valuesIn = async ({ rules, state }) => Object.values((await ask('value', rules, state.toStruct())).values);
  const first = await valuesIn(battle);
  expect(new Set(first).size).toBe(4);
  for (const secret of ['9b', '1b']) expect(await valuesIn(battle.play(secret))).toEqual(first);
});

it("lets no player in a rollout choose a battle play by the other's", () => {
  const { rules, state } = battle;
  const inputs = new DuelsInputs(rules);
  const revealed = [];
  const value = (position, viewer) => {
    revealed.push(inputs.hasReadHidden(position, viewer));
    return 0.5;
  };
  const settings = { iterations: 8, ms: Number.POSITIVE_INFINITY, depth: 1, margin: 100 };
  const decision = new GuardedDecision(rules, new Random('rollouts'));
  decision.pose(state.toStruct());
  new ValueSearch(rules, {}, { inputs, value }, settings).choose(decision);
  expect(revealed.length).toBeGreaterThan(8 * 4);
  expect(revealed).not.toContain(true);
});

it.each([
  [QUICK, 108, 1000, true],
  [QUICK, 110, 10, false],
  [{}, 54, 21, true],
  [{}, 54, 22, false],
  [{}, 26, 10, false],
])('in %o with %d cards worth 1 to %d, whether the presets use the model is %s', async (options, count, top, uses) => {
  const draw = Array(count / 2 - 2)
    .fill(1)
    .join(' ');
  const { rules, state } = table({ hand: `${top} 1`, draw }, { hand: '2 1', draw }, options);
  expect((await loadKnowledge(rules)).valueModel !== undefined).toBe(uses);
  expect((await ask('fast', rules, state.toStruct())).weighed.length > 0).toBe(uses);
});

it('plays as value under the name fitted', async () => {
  const [fitted, value] = await Promise.all(
    ['fitted', 'value'].map((name) => ask(`${name}:iterations=64`, battle.rules, battle.state.toStruct())),
  );
  expect(fitted).toEqual(value);
});

it("refuses one variant's model in the other", async () => {
  const spec = `value:model=${bundledFolder('duels-value')}`;
  await expect(ask(spec, battle.rules, battle.state.toStruct())).rejects.toThrow(/"duels-full".* not "duels-quick"/);
});
