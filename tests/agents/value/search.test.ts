// The network is stood in for by each node's `looks`, so that the right values can be worked out by eye.
import { describe, expect, test } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { ValueSearch } from '../../../agents/value/search.js';
import { Random } from '../../../engine/core/random.js';
import { positionAfter } from '../asking.js';
import { dice, end, treeGame, turn, worth } from '../tree-game.js';

function ask(rules, settings = {}, inputs = {}, seed = 'seed') {
  const values = new Float64Array(rules.players);
  const value = (state, viewer) => {
    rules.evaluate(state, values);
    return values[viewer] ?? 0;
  };
  const usual = { iterations: 0, ms: Number.POSITIVE_INFINITY, depth: 1, margin: 100 };
  const agent = new ValueSearch(
    rules,
    { policy: (_, moves) => moves[0] },
    { inputs, value },
    { ...usual, ...settings },
  );
  const decision = new GuardedDecision(rules, new Random(seed));
  decision.pose(positionAfter(rules, []));
  const move = decision.moveText(agent.choose(decision));
  const weighed = Object.fromEntries(agent.weighed().map((one) => [decision.moveText(one.move), one.value]));
  return { move, weighed, simulations: agent.simulations };
}

const open = (actor, looks, branches) => turn(actor, branches, { looks });

describe('a move that looks good, but allows a winning reply', () => {
  const rules = treeGame(
    2,
    turn(0, {
      greedy: open(1, 0.9, { blunder: worth(1), refute: worth(0) }),
      sound: open(1, 0.6, { a: worth(0.6), b: worth(0.8) }),
    }),
  );

  test('is taken without search', () => expect(ask(rules).weighed).toEqual({ greedy: 0.9, sound: 0.6 }));

  test('is seen through with it', () => {
    // Nine rollouts of each, and the first look.
    const { move, weighed, simulations } = ask(rules, { iterations: 18 });
    expect({ move, simulations }).toEqual({ move: 'sound', simulations: 19 });
    expect(weighed).toEqual({ sound: expect.closeTo(0.6), greedy: expect.closeTo(0.09) });
  });

  test('keeps more of its first look where the inputs give that more weight', () => {
    expect(ask(rules, { iterations: 18 }, { priorWeight: 9 }).weighed.greedy).toBeCloseTo(0.45);
  });

  test('is not compared with one that is beyond the margin', () => {
    // The log odds of 0.9 and 0.6 differ by 1.79.
    expect(ask(rules, { iterations: 18, margin: 1.7 })).toMatchObject({ move: 'greedy', simulations: 1 });
    expect(ask(rules, { iterations: 18, margin: 1.9 }).move).toBe('sound');
  });

  test('is seen through by an endgame search only near the end', () => {
    const moveWhere = (isEndgame) => ask(rules, { iterations: 18, endgame: true }, { isEndgame }).move;
    expect([() => false, () => true, undefined].map(moveWhere)).toEqual(['greedy', 'sound', 'sound']);
  });

  test('is seen through on a budget of time', () => {
    expect(ask(rules, { iterations: Number.POSITIVE_INFINITY, ms: 1 }).move).toBe('sound');
  });
});

test('dice are averaged, not taken from one roll', () => {
  const rules = treeGame(2, turn(0, { safe: worth(0.5), gamble: dice([0.25, worth(1)], [0.75, worth(0)]) }));
  const { move, weighed } = ask(rules, { iterations: 4000 });
  expect(move).toBe('safe');
  expect(weighed.gamble).toBeCloseTo(0.25, 1);
});

test('a guess at a hidden card is not fitted to each sample', () => {
  const guess = (right) => turn(0, { red: worth(+(right === 'red')), blue: worth(+(right === 'blue')) });
  const rules = treeGame(2, ...['red', 'blue'].map((right) => turn(0, { safe: worth(0.7), guess: guess(right) })));
  const inputs = { isSettled: () => false, hasReadHidden: (state) => rules.actor(state) < 0 };
  const { move, weighed } = ask(rules, { iterations: 2000 }, inputs);
  expect(move).toBe('safe');
  expect(weighed.guess).toBeCloseTo(0.5, 1);
});

test("an action is valued by the mover's best way to finish it", () => {
  const aim = turn(0, { miss: worth(0.1), hit: worth(0.9), graze: worth(0.4) });
  const rules = treeGame(2, turn(0, { safe: worth(0.6), shoot: aim }));
  expect(ask(rules, {}, { isSettled: () => false }).weighed).toEqual({ shoot: 0.9, safe: 0.6 });
});

test('with three players, each plays for their own score', () => {
  const reply = (branches) => open(1, 0.5, branches);
  const rules = treeGame(
    3,
    turn(0, {
      tempt: reply({ help: end(0.9, 0.1, 0), grab: end(0.1, 0.9, 0) }),
      share: reply({ agree: end(0.5, 0.5, 0), spite: end(0, 0.1, 0.9) }),
    }),
  );
  expect(ask(rules, { iterations: 20 }).move).toBe('share');
});

test('a promising action is refined through more choices than its budget of plans covers', () => {
  // The policy, which takes the first answer, makes 0.5 of it. Each better answer shows only once the one before is made.
  const choice = (score, better) => turn(0, { a: worth(score), b: better, c: worth(0), d: worth(0) });
  const rules = treeGame(2, turn(0, { safe: worth(0.65), combo: choice(0.5, choice(0.55, choice(0.6, worth(0.9)))) }));
  const { move, weighed } = ask(rules, {}, { isSettled: () => false });
  expect({ move, weighed }).toEqual({ move: 'combo', weighed: { combo: 0.9, safe: 0.65 } });
});

test('a long shot is not dismissed after one poor sample', () => {
  // It is worth 0.3 × 1 + 0.7 × 0.4 = 0.58, but seven times in ten its first sample is worse than the safe move.
  const rules = treeGame(2, turn(0, { safe: worth(0.45), shot: dice([0.3, worth(1)], [0.7, worth(0.4)]) }));
  const firstLook = { iterations: 1 };
  const moves = Array.from({ length: 200 }, (_, seed) => ask(rules, firstLook, {}, String(seed)).move);
  expect(moves.filter((move) => move === 'shot').length).toBeGreaterThan(140);
});
