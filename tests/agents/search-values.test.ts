import { describe, expect, test } from 'vitest';
import { UNSEEN_MOVE } from '../../engine/core/rules.js';
import { KuhnField } from '../../engine/kuhn-poker/game.js';
import { PigField } from '../../engine/pig/game.js';
import { adviser, ask, positionAfter, rulesOf } from './asking.js';
import { dice, end, secretDice, secretTurn, treeGame, turn, worth } from './tree-game.js';

const TREES = ['uct', 'pimc', 'ismcts', 'oracle'];
const HIDDEN_TREES = ['pimc', 'ismcts', 'oracle'];

function expectNear(value, expected, margin) {
  expect(Math.abs(value - expected), `${value} against ${expected}`).toBeLessThanOrEqual(margin);
}

describe.each([0, 1])('from seat %i', (me) => {
  const other = 1 - me;
  const mine = (score) => worth(me === 0 ? score : 1 - score);
  const reply = (a, b) => turn(other, { a: mine(a), b: mine(b) });
  // Against best replies, gamble is 0.75 * 0.8 + 0.25 * 0 = 0.6 and trap is 0.5 * 0.2 + 0.5 * 0.4 = 0.3.
  // Against random replies they are 0.625 and 0.7667.
  const gamble = treeGame(
    2,
    turn(me, {
      safe: mine(0.45),
      trap: dice(...[0.2, 0.4].map((low) => [0.5, turn(other, { a: mine(1), b: mine(low), c: mine(1) })])),
      gamble: dice([0.75, reply(0.8, 0.8)], [0.25, reply(0.2, 0)]),
    }),
  );

  test.each(TREES)('%s averages over dice and expects the best reply', async (name) => {
    const { move, values } = await ask(`${name}:iterations=10000`, gamble);
    expect(move).toBe('gamble');
    expectNear(values.gamble, 0.6, 0.025);
    expectNear(values.safe, 0.45, 1e-9);
  });

  test('flat gives the values of random play, from equal shares', async () => {
    const { move, values, weighed } = await ask('flat:iterations=9000', gamble);
    expect(move).toBe('trap');
    expectNear(values.trap, 0.7667, 0.02);
    expectNear(values.gamble, 0.625, 0.02);
    expect(weighed.map((entry) => entry.visits)).toEqual([3000, 3000, 3000]);
  });

  test.each(TREES)('%s answers each fall of the dice in its own way', async (name) => {
    const call = (right) => turn(me, { heads: mine(+(right === 'heads')), tails: mine(+(right === 'tails')) });
    const rules = treeGame(2, turn(me, { safe: mine(0.7), toss: dice([0.5, call('heads')], [0.5, call('tails')]) }));
    expect((await ask(`${name}:iterations=3000`, rules)).move).toBe('toss');
  });

  test.each(TREES)('%s makes several moves running, through forced ones', async (name) => {
    const last = turn(me, { miss: mine(0), hit: mine(1), slip: mine(0) });
    const combo = turn(me, { stop: mine(0), on: turn(other, { forced: last }) });
    const { move, values } = await ask(`${name}:iterations=5000`, treeGame(2, turn(me, { safe: mine(0.6), combo })));
    expect(move).toBe('combo');
    expect(values.combo).toBeGreaterThan(0.85);
  });

  // Worked out from the rules, for a goal of 100. With 99 banked the opponent wins on 5 rolls in 6.
  test.each(['uct', 'flat'])('%s in Pig rolls on when the opponent is about to win', async (name) => {
    const rules = await rulesOf('pig');
    const struct = positionAfter(rules, []);
    struct[PigField.Player] = me;
    struct[PigField.Banked + me] = 60;
    struct[PigField.Banked + other] = 99;
    struct[PigField.TurnTotal] = 39;
    const { move, values } = await ask(`${name}:iterations=4000`, rules, struct);
    expect(move).toBe('roll');
    // 5/6 at once, and under 1/36 more after a 1.
    expectNear(values.roll, 5 / 6 + 1 / 72, 0.03);
  });

  test('uct in Pig holds a large total far from the goal', async () => {
    const rules = await rulesOf('pig');
    const struct = positionAfter(rules, []);
    struct[PigField.Player] = me;
    struct[PigField.TurnTotal] = 60;
    expect((await ask('uct:iterations=4000', rules, struct)).move).toBe('hold');
  });

  describe('a hidden coin', () => {
    const guess = (side) => turn(other, { left: mine(+(side !== 'left')), right: mine(+(side !== 'right')) });
    const hiding = (kind) =>
      treeGame(2, turn(me, { safe: mine(0.3), hide: kind(me, { left: guess('left'), right: guess('right') }) }));

    test.each(HIDDEN_TREES)('is found half the time in the simulations of %s', async (name) => {
      const { move, values } = await ask(`${name}:iterations=10000`, hiding(secretTurn));
      expect(move).toBe('hide');
      expectNear(values.hide, 0.5, 0.08);
    });

    test.each(HIDDEN_TREES)('is always found by %s if it was hidden in plain sight', async (name) => {
      expect((await ask(`${name}:iterations=10000`, hiding(turn))).move).toBe('safe');
    });

    test('is not given away by its hiding place being forced', async () => {
      const forced = secretTurn(me, { left: guess('left') });
      const free = secretTurn(me, { right: guess('right'), 'also right': guess('right') });
      const rules = treeGame(2, turn(me, { safe: mine(0.3), hide: secretDice([0.5, forced], [0.5, free]) }));
      expectNear((await ask('ismcts:iterations=5000', rules)).values.hide, 0.5, 0.05);
    });

    test('is found once a later move reveals it', async () => {
      const reveal = (side, shown) => turn(other, { look: guess(side) }, { seen: () => shown });
      const rules = (left, right) =>
        treeGame(
          2,
          turn(me, {
            safe: mine(0.3),
            hide: secretTurn(me, { left: reveal('left', left), right: reveal('right', right) }),
          }),
        );
      expect((await ask('ismcts:iterations=5000', rules(101, 102))).move).toBe('safe');
      expect((await ask('ismcts:iterations=5000', rules(UNSEEN_MOVE, UNSEEN_MOVE))).move).toBe('hide');
    });
  });
});

describe('other numbers of players', () => {
  test.each(TREES)('%s expects each of three players to serve themselves', async (name) => {
    // The third player takes 0.4 over 0.1, so the second prefers "on" (0.1) to "off" (0), and the first gets 0.5.
    // Were the others out to hurt the first player, "open" would be worth 0; were they helping, 0.9.
    const third = turn(2, { spite: end(0, 0.9, 0.1), gain: end(0.5, 0.1, 0.4) });
    const open = turn(1, { on: third, off: end(0.9, 0, 0.1) });
    const rules = treeGame(3, turn(0, { safe: end(0.3, 0.3, 0.4), open }));
    const { move, values } = await ask(`${name}:iterations=${name === 'pimc' ? 30000 : 10000}`, rules);
    expect(move).toBe('open');
    expectNear(values.open, 0.5, 0.03);
  });

  test('the last of four players is valued by their own score', async () => {
    const b = turn(0, { x: end(0.4, 0, 0, 0.6), y: end(0, 1, 0, 0) });
    const { move, values } = await ask('uct:iterations=5000', treeGame(4, turn(3, { a: end(0.7, 0, 0, 0.3), b })));
    expect(move).toBe('b');
    expectNear(values.b, 0.6, 0.02);
  });

  test('a solo player maximises at every turn', async () => {
    const onward = dice([0.8, turn(0, { x: end(0), y: end(1) })], [0.2, end(0)]);
    const { move, values } = await ask('uct:iterations=5000', treeGame(1, turn(0, { stay: end(0.6), onward })));
    expect(move).toBe('onward');
    expectNear(values.onward, 0.8, 0.025);
  });
});

describe('hidden cards', () => {
  // The prize is behind the left door, which the player cannot know.
  const doors = (prize) =>
    turn(0, { safe: worth(0.7), enter: turn(0, { left: worth(+(prize === 0)), right: worth(+(prize === 1)) }) });

  test('ismcts knows that it must guess; pimc, as is its known fault, plans as if it will know', async () => {
    const rules = treeGame(2, doors(0), doors(1));
    expect((await ask('ismcts:iterations=3000', rules)).move).toBe('safe');
    expect((await ask('pimc:iterations=3000', rules)).move).toBe('enter');
  });

  test('the player to move may differ between samples', async () => {
    const world = (actor) => turn(0, { safe: worth(0.1), on: turn(actor, { x: worth(1), y: worth(0.4) }) });
    // Half the time the first player takes 1, and half the time the second leaves them 0.4.
    expectNear((await ask('ismcts:iterations=5000', treeGame(2, world(0), world(1)))).values.on, 0.7, 0.02);
  });

  test('the one answer among 300 is found, though the list differs between samples', async () => {
    const world = (step) => {
      const wrong = Array.from({ length: 299 }, (_, index) => [`card ${index * step}`, worth(0)]);
      const answers = Object.fromEntries(wrong.toSpliced(step * 70, 0, ['key', worth(1)]));
      return turn(0, { safe: worth(0), on: turn(0, answers) });
    };
    const rules = treeGame(2, world(1), world(2), world(3));
    expect((await ask('ismcts:iterations=4000,exploration=0.1', rules)).values.on).toBeGreaterThan(0.75);
  });
});

describe('Kuhn poker', async () => {
  const rules = await rulesOf('kuhn-poker');
  const [JACK, QUEEN, KING] = [0, 1, 2];
  const dealt = (cards, moves) => {
    const struct = positionAfter(rules, moves);
    struct.set(cards, KuhnField.Card);
    return struct;
  };

  // A fold loses 1 chip, which scores 0.25. A call wins or loses 2, which score 1 and 0.
  describe.each(['flat', 'pimc', 'ismcts'])('%s', (name) => {
    const spec = `${name}:iterations=2000${name === 'pimc' ? ',worlds=200' : ''}`;

    test.each([
      [[JACK, KING], ['bet'], 'call', 1],
      [[KING, JACK], ['bet'], 'fold', 0],
      [[KING, QUEEN], ['check', 'bet'], 'call', 1],
      [[JACK, QUEEN], ['check', 'bet'], 'fold', 0],
    ])('with cards %j after %j must %s', async (cards, moves, best, call) => {
      const { move, values } = await ask(spec, rules, dealt(cards, moves));
      expect(move).toBe(best);
      expect(values).toEqual({ fold: 0.25, call });
    });

    test('thinks the same with a queen, whatever the opponent holds', async () => {
      const advise = await adviser(spec, rules);
      for (const moves of [[], ['check', 'bet']]) {
        expect(advise(dealt([QUEEN, JACK], moves))).toEqual(advise(dealt([QUEEN, KING], moves)));
      }
    });
  });

  test('a queen that calls wins half the time', async () => {
    expectNear((await ask('ismcts:iterations=3000', rules, dealt([KING, QUEEN], ['bet']))).values.call, 0.5, 0.03);
  });

  test('the oracle calls with a queen only against the jack', async () => {
    const advise = await adviser('oracle:iterations=100', rules);
    expect(advise(dealt([JACK, QUEEN], ['bet'])).move).toBe('call');
    expect(advise(dealt([KING, QUEEN], ['bet'])).move).toBe('fold');
  });

  test('heuristic cannot peek, even with a policy that tries', async () => {
    const policy = (state, moves) => moves[state[KuhnField.Card] === JACK ? 1 : 0];
    const advise = await adviser('heuristic', rules, { policy });
    const choices = (card) => [...'abcdefghijkl'].map((seed) => advise(dealt([card, QUEEN], ['bet']), seed).move);
    expect(choices(JACK)).toEqual(choices(KING));
    expect(new Set(choices(JACK))).toEqual(new Set(['call', 'fold']));
  });
});

describe('Connect Four', async () => {
  const rules = await rulesOf('connect-four');

  // The game's own policy is left out, so `heuristic` is the generic one.
  describe.each(['uct:iterations=3000', 'uct:iterations=100,rollout=heuristic', 'heuristic'])('%s', (spec) => {
    test.each([
      ['wins rather than blocks', '121212', '1'],
      ['wins from the second seat', '1717276', '7'],
      ['blocks', '12121', '1'],
    ])('%s', async (_name, moves, best) => {
      expect((await ask(spec, rules, positionAfter(rules, [...moves]), {})).move).toBe(best);
    });
  });

  test('uct makes an open three, which wins by force', async () => {
    const { move, values } = await ask('uct:iterations=5000', rules, positionAfter(rules, [...'3344']));
    expect(['2', '5']).toContain(move);
    expect(values[move]).toBeGreaterThan(0.85);
  });
});
