import { describe, expect, test } from 'vitest';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { resolveAgent } from '../../../agents/registry.js';
import { describeWhole } from '../../../agents/unlimited/inputs/description.js';
import { groupOf, Role } from '../../../agents/unlimited/inputs/roles.js';
import { Arena } from '../../../agents/value/arena.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { advise } from '../../../experiments/commands/advise.js';
import { movesOf, opening, sampleOf, someOf, walk } from '../../../experiments/conformance/walk.js';
import { playContest } from '../../../experiments/training/contest.js';
import { loadField } from '../../../experiments/training/field.js';
import { InlineExecutor } from '../../../workers/jobs.js';
import { loadQuickRules } from '../../conformance/games.js';
import { fileOf } from '../../datasets/unlimited/support.js';
import { adviser } from '../asking.js';

const TABLES = [
  ['unlimited', ['sec-palpatine', 'law-jabba']],
  ['unlimited', ['shd-mando', 'jtl-hansolo']],
  ['twin-suns', ['ts26-blood-brothers', 'ts26-against-the-odds', 'ts26-master-and-apprentice']],
];

async function tableOf(game, decks) {
  const rules = await loadQuickRules(game, decks);
  const inputs = await (await loadKnowledge(rules)).sparseInputs();
  const { list } = new Arena();
  const listed = (state, viewer) => {
    list.count = 0;
    inputs.write(state, viewer, list);
    return Array.from({ length: list.count }, (_, at) => [list.words[2 * at], list.floats[2 * at + 1]]).sort();
  };
  return { rules, inputs, listed };
}

describe.each(TABLES)('%s with %j', (game, decks) => {
  test('positions that a player cannot tell apart have the same inputs, which are all declared', async () => {
    const { rules, inputs, listed } = await tableOf(game, decks);
    const declared = inputs.groups().flatMap((group) => group.inputs());
    for (const { before, actor } of walk(rules, 'inputs').decisions) {
      const [real, twin] = [before, sampleOf(rules, before, 'twin')].map((state) => {
        inputs.noteKnowledge(state, actor);
        return listed(state, actor);
      });
      expect(twin).toEqual(real);
      expect(real.filter(([input, amount]) => !(declared[input]?.length > 0 && Number.isFinite(amount)))).toEqual([]);
    }
  });
});

test.each(['fast', 'standard', 'value:iterations=12,depth=2,margin=9'])('%s does not peek', async (spec) => {
  const { rules } = await tableOf(...TABLES[0]);
  const ask = await adviser(spec, rules);
  const choices = walk(rules, spec).decisions.filter(({ before }) => movesOf(rules, before).length > 1);
  for (const { before } of someOf(choices, 12, spec)) {
    expect(ask(sampleOf(rules, before, 'twin'))).toEqual(ask(before));
  }
});

test('a mulligan is judged without the cards that it happens to draw', async () => {
  const rules = await loadQuickRules('unlimited:initiative=first', TABLES[0][1]);
  const ask = await adviser('value', rules);
  const [first, ...others] = ['a', 'b', 'c', 'd'].map((seed) => ask(opening(rules, 'deal'), seed).values);
  expect(Object.keys(first)).toHaveLength(2);
  for (const values of others) expect(values).toEqual(first);
});

describe('a card', () => {
  const card = (name) => bundledCards().find(name, 'a test');

  test('is described by the words of its definition, with its traits', () => {
    const { broad, fine } = describeWhole(card('Wampa'));
    expect([...broad.keys()]).toEqual(expect.arrayContaining(['unit', 'ground', 'Overwhelm']));
    expect([...fine.keys()]).toContain('is Creature');
  });

  test('that is new to the model has the rows of its description', async () => {
    const { rules } = await tableOf(...TABLES[0]);
    const model = loadValueModel(undefined, rules, await loadKnowledge(rules));
    const inHand = (definition) => model.weightsFor([groupOf(definition)]).rows[0].subarray(0, model.weights.hidden);
    const [named, first, second] = ['', 'NEW_001', 'NEW_002'].map((id) =>
      inHand({ ...card('Wampa'), ...(id && { id }) }),
    );
    expect(first.some((weight) => weight !== 0)).toBe(true);
    expect(second).toEqual(first);
    expect(named).not.toEqual(first);
  });

  test('has an input for each role, whatever it is', () => {
    for (const definition of bundledCards().all()) expect(groupOf(definition).inputs()).toHaveLength(Role.Length);
  });
});

// An input that changed its meaning would leave the model loading, but playing badly.
test('the bundled model beats the network that knows no card', async () => {
  const [challenger, holder] = await Promise.all(
    ['fast', 'neural:iterations=6,margin=8'].map((spec) => resolveAgent(spec)),
  );
  const field = await loadField({ game: 'unlimited', decks: ['sor-luke', 'law-leia', 'jtl-hansolo'] });
  const { interval } = await playContest({ field, challenger, holder, seed: 'bundled' }, 48, {
    executor: new InlineExecutor(),
  });
  expect(interval[0]).toBeGreaterThan(0.5);
});

test('advice takes the initiative to strike first next round, and sees that an attack loses by force', async () => {
  // Either Wampa can finish the other base next round, so whoever then has the initiative wins.
  const position = `
game: unlimited
players:
  - leaders: [{ card: SOR_005, exhausted: true, epicUsed: true }]
    base: { card: SOR_029, damage: 27 }
    resources: 0
    hand: []
    units: [{ card: Wampa, exhausted: true }, Alliance Dispatcher]
  - leaders: [{ card: SOR_010, exhausted: true, epicUsed: true }]
    base: { card: SOR_023, damage: 27 }
    resources: 0
    hand: []
    units: [{ card: Wampa, exhausted: true }]
`;
  const { moves } = await advise(fileOf(position, 'race.yaml'));
  expect(moves[0]).toMatchObject({ move: expect.stringMatching(/initiative/), chance: expect.closeTo(1, 1) });
  expect(moves.find(({ move }) => /attack p2 base/.test(move)).chance).toBeLessThan(0.1);
});
