import { expect, it } from 'vitest';
import { GeneratorRefresher } from '../../agents/decision.js';
import { loadSetup } from '../../datasets/setup.js';
import { Random } from '../../engine/core/random.js';
import { generatorWords } from '../../experiments/conformance/no-peeking.js';
import { walk } from '../../experiments/conformance/walk.js';
import { createRules } from '../../games/create.js';

it.each([
  ['unlimited', ['sor-luke', 'sor-vader']],
  ['duels:variant=quick', []],
])('changes the generators of %s, and nothing else', async (spec, decks) => {
  const rules = await createRules((await loadSetup(spec, decks)).setup);
  const generators = generatorWords(rules);
  const refresher = new GeneratorRefresher(rules);
  expect(generators).not.toEqual([]);
  for (const { before } of walk(rules, 'refresh').decisions.slice(0, 20)) {
    const [first, second] = ['first', 'second'].map((seed) => {
      const copy = new Int32Array(rules.size).fill(-1);
      refresher.copy(before, new Random(seed), copy);
      return copy;
    });
    expect([...first.keys()].filter((word) => first[word] !== second[word])).toEqual(generators);
    for (const player of [0, 1]) expect(rules.view(first, player)).toEqual(rules.view(before, player));
  }
});

it('finds generators that a game without `reseed` fills through a view', () => {
  const rules = {
    actor: () => 0,
    sample: (_state, _player, random, into) => random.fillGenerator(into.subarray(2), 1),
  };
  const copy = new Int32Array(8);
  new GeneratorRefresher(rules).copy(new Int32Array(8).fill(7), new Random('fresh'), copy);
  expect([...copy].map((word) => word === 7)).toEqual([true, true, true, false, false, false, false, true]);
});
