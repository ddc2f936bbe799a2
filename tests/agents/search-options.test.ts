import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { Rollout } from '../../agents/search/leaf.js';
import { Tree } from '../../agents/search/tree.js';
import { Ucb1 } from '../../agents/search/tree-policy.js';
import { TreeSearch } from '../../agents/search/tree-search.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import { PigField } from '../../engine/pig/game.js';
import { adviser, ask, positionAfter, rulesOf } from './asking.js';
import { dice, end, secretTurn, treeGame, turn, worth } from './tree-game.js';

const SEARCHES = ['flat', 'uct', 'pimc', 'ismcts', 'oracle'];
const connectFour = await rulesOf('connect-four');
const pig = await rulesOf('pig');

afterEach(() => vi.restoreAllMocks());

describe.each(SEARCHES)('%s', (name) => {
  test.each([1, 5, 103])('spends exactly %i iterations, and plays the move it ranks first', async (iterations) => {
    const { move, weighed, simulations } = await ask(`${name}:iterations=${iterations}`, connectFour);
    expect(simulations).toBe(iterations);
    expect(weighed.reduce((sum, entry) => sum + entry.visits, 0)).toBe(iterations);
    expect(weighed[0].move).toBe(move);
    const ranked = weighed.map((entry) => (name === 'flat' ? entry.value : entry.visits));
    expect(ranked).toEqual(ranked.toSorted((a, b) => b - a));
  });

  test('depends on its seed alone, not on earlier searches or the true dice, and leaves the state alone', async () => {
    const struct = positionAfter(pig, []);
    struct[PigField.TurnTotal] = 18;
    const before = struct.slice();
    const advise = await adviser(`${name}:iterations=300`, pig);
    const first = advise(struct, 'one');
    expect(struct).toEqual(before);
    expect(advise(struct, 'two')).not.toEqual(first);
    new Random('other dice').fillGenerator(struct, PigField.Dice);
    expect(advise(struct, 'one')).toEqual(first);
  });

  test.each(['iterations=30', 'ms=30'])('finds the one good move of eight on a budget of %s', async (budget) => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const losing = Object.fromEntries([...'abcdefg'].map((move) => [move, worth(0)]));
    const rules = treeGame(2, turn(0, { ...losing, wins: worth(1) }));
    const slow = { ...rules, scores: (state, scores) => rules.scores(state, scores, now++) };
    const advise = await adviser(`${name}:${budget}`, slow);
    for (let seed = 0; seed < 20; seed++) expect(advise(undefined, `${seed}`).move).toBe('wins');
  });

  test('does not search a forced move', async () => {
    expect(await ask(name, pig)).toMatchObject({ move: 'roll', simulations: 0 });
  });

  test('stops at the first budget to run out', async () => {
    // A clock on which each iteration takes 1 ms.
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const rules = treeGame(2, turn(0, { a: worth(1), b: worth(0) }));
    const slow = { ...rules, scores: (state, scores) => rules.scores(state, scores, now++) };
    expect((await ask(`${name}:ms=1500`, slow)).simulations).toBe(1500);
    expect((await ask(`${name}:ms=50,iterations=70`, slow)).simulations).toBe(50);
    expect((await ask(`${name}:ms=50,iterations=20`, slow)).simulations).toBe(20);
    expect((await ask(name, slow)).simulations).toBe(1000);
  });
});

describe('rollouts', () => {
  const fork = turn(1, { kind: worth(1), cruel: worth(0) }, { looks: 0.9 });
  const rules = treeGame(2, turn(0, { safe: worth(0.25), on: dice([1, turn(0, { forced: fork }, { looks: 0.1 })]) }));
  const knowledge = { evaluate: rules.evaluate, policy: (_state, moves) => moves[1] };
  const valueWith = async (options, searchDefaults) =>
    (await ask(`flat:iterations=4000${options}`, rules, undefined, { ...knowledge, searchDefaults })).values.on;

  test('are cut after `depth` moves, dice aside, and scored by the evaluation', async () => {
    expect(await valueWith(',depth=0')).toBeCloseTo(0.1, 9);
    expect(await valueWith(',depth=1')).toBeCloseTo(0.9, 9);
    expect(await valueWith(',depth=2')).toBeCloseTo(0.5, 1);
  });

  test('follow the policy, but for a share `epsilon` of moves', async () => {
    expect(await valueWith(',rollout=heuristic')).toBe(0);
    expect(await valueWith(',rollout=heuristic,epsilon=0.4')).toBeCloseTo(0.2, 1);
  });

  test("take the game's defaults unless the spec says otherwise", async () => {
    expect(await valueWith('', { depth: 0 })).toBeCloseTo(0.1, 9);
    expect(await valueWith(',depth=9', { depth: 0, rollout: 'heuristic' })).toBe(0);
    expect(await valueWith(',rollout=random', { rollout: 'heuristic' })).toBeCloseTo(0.5, 1);
  });

  test('alone value a move for its first `expand` visits, which are more when they are heuristic', async () => {
    const solo = treeGame(1, turn(0, { stay: end(0), on: turn(0, { poor: end(0.5), good: end(1) }) }));
    const policy = (_state, moves) => moves[0];
    const onward = async (options) =>
      (await ask(`uct:rollout=heuristic,${options}`, solo, undefined, { policy })).values.on;
    expect(await onward('iterations=50')).toBe(0.5);
    expect(await onward('iterations=50,expand=1')).toBeGreaterThan(0.85);
    expect(await onward('iterations=2000')).toBeGreaterThan(0.95);
    expect(await onward('iterations=2000,expand=2000')).toBe(0.5);
  });

  test('report an evaluation that is not a number', async () => {
    const evaluate = (_state, values) => values.fill(Number.NaN);
    await expect(ask('uct:depth=0', rules, undefined, { evaluate })).rejects.toThrow('not a number');
  });
});

describe('the generic heuristic', () => {
  const movesOver = async (rules, knowledge) => {
    const advise = await adviser('heuristic', rules, knowledge);
    return new Set([...'abcdefghijkl'].map((seed) => advise(undefined, seed).move));
  };
  const quiet = (looks) => turn(1, { wait: worth(0.5) }, { looks });

  test('follows an evaluation, and without one picks among equals at random', async () => {
    const rules = treeGame(2, turn(0, { poor: quiet(0.2), good: quiet(0.8), lose: worth(0) }));
    expect(await movesOver(rules, { evaluate: rules.evaluate })).toEqual(new Set(['good']));
    expect(await movesOver(rules, {})).toEqual(new Set(['poor', 'good']));
  });

  test('fears a winning reply only to a move that is seen', async () => {
    const moves = { safe: worth(0.3), risk: turn(1, { punish: worth(0), miss: worth(1) }) };
    expect(await movesOver(treeGame(2, turn(0, moves)), {})).toEqual(new Set(['safe']));
    expect(await movesOver(treeGame(2, secretTurn(0, moves)), {})).toEqual(new Set(['risk']));
  });
});

test.each([
  ['uct', 'kuhn-poker', /hidden information.*"ismcts"/],
  ['uct:depth=5', 'connect-four', /"depth".*connect-four has none/],
  ['uct:epsilon=0.1', 'connect-four', /Add rollout=heuristic/],
  ['ismcts:iteration=5', 'pig', /Did you mean "iterations"/],
  ['ismcts:iterations=0', 'pig', /at least 1/],
  ['pimc:rollout=heurstic', 'pig', /Did you mean "heuristic"/],
  ['flat:exploration=1', 'pig', /no option "exploration"/],
])('%s is refused for %s', async (spec, game, message) => {
  const made = (async () => createAgent(await resolveAgent(spec), await rulesOf(game)))();
  await expect(made).rejects.toThrow(InputError);
  await expect(made).rejects.toThrow(message);
});

describe('the tree', () => {
  test('gives each parent, mover and move one node, as a map would', () => {
    const move = fc.oneof(
      fc.nat(12),
      fc.nat(12).map((low) => low * 2 ** 27),
      fc.nat(2 ** 31 - 1),
    );
    const step = fc.record({
      from: fc.nat(),
      mover: fc.integer({ min: -1, max: 3 }),
      moves: fc.uniqueArray(move, { minLength: 1, maxLength: 40, size: 'max' }),
      singly: fc.boolean(),
    });
    const tree = new Tree();
    const property = fc.property(fc.array(step, { maxLength: 150, size: 'max' }), (steps) => {
      tree.clear();
      const nodes = [tree.addRoot()];
      const known = new Map();
      for (const { from, mover, moves, singly } of [...steps, ...steps]) {
        const parent = nodes[from % Math.min(nodes.length, 9)];
        const children = new Int32Array(moves.length);
        if (singly) children.set(moves.map((each) => tree.child(parent, mover, each)));
        else tree.offer(parent, mover, Int32Array.from(moves), moves.length, children);
        const expected = moves.map((each, index) => {
          const key = `${parent} ${mover} ${each}`;
          if (!known.has(key)) nodes.push(known.set(key, children[index]).get(key));
          return known.get(key);
        });
        expect(children.join()).toBe(expected.join());
      }
      expect(new Set(nodes).size).toBe(nodes.length);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test('explores a move by how often it was available, not by visits to its parent', () => {
    const tree = new Tree();
    const root = tree.addRoot();
    const children = new Int32Array(2);
    for (let visit = 0; visit < 100; visit++) {
      const count = visit < 98 ? 1 : 2;
      tree.offer(root, 0, Int32Array.of(7, 8), count, children);
      tree.record(children[count - 1], Float64Array.of(count === 1 ? 0.9 : 0.1));
    }
    expect([...children].map((child) => tree.available[child])).toEqual([100, 2]);
    // 0.9 + sqrt(ln 100 / 98) = 1.117, against 0.1 + sqrt(ln 2 / 2) = 0.689. With ln 100 the second would be 1.617.
    expect(new Ucb1(1).pick(tree, children, 2, new Random(''))).toBe(children[0]);
    // With the constant at 3 they are 1.550 and 1.866.
    expect(new Ucb1(3).pick(tree, children, 2, new Random(''))).toBe(children[1]);
  });

  test('once full, stops growing and goes on counting rollouts', () => {
    const rules = treeGame(1, turn(0, { stay: end(0), on: turn(0, { x: end(0), y: end(1) }) }));
    const leaf = new Rollout(rules, { epsilon: 0 });
    const search = new TreeSearch(rules, { selection: new Ucb1(0.7), leaf, nodeLimit: 4 });
    const [moves, nodes, random] = [new Int32Array(2), new Int32Array(2), new Random('')];
    search.restart(0, moves, rules.legalMoves(positionAfter(rules, []), moves), nodes);
    const start = positionAfter(rules, []);
    for (let iteration = 0; iteration < 2000; iteration++) search.iterate(start.slice(), random);
    expect(search.tree.visits[nodes[0]] + search.tree.visits[nodes[1]]).toBe(2000);
    expect(search.tree.mean[nodes[1]]).toBeCloseTo(0.5, 1);
  });
});
