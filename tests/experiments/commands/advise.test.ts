import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { playPositionFile } from '../../../datasets/position-file.js';
import { loadSetup } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { advise } from '../../../experiments/commands/advise.js';
import { solve } from '../../../experiments/commands/solve.js';
import { scratch } from '../run/support.js';

const STORED = fileURLToPath(new URL('../../datasets/unlimited/fixtures/position-v1.yaml', import.meta.url));
const QUICK = { agent: 'ismcts:iterations=30' };

function written(position: object) {
  const file = scratch('position.json');
  writeFileSync(file, JSON.stringify(position));
  return file;
}

/** The stored position, with these fields of the second player changed. */
function withOpponent(fields: object, more = {}) {
  const position = parse(readFileSync(STORED, 'utf8'));
  Object.assign(position.players[1], fields);
  return written({ ...position, ...more });
}

describe('advise', () => {
  const side = { leaders: ['SOR_005'], base: { card: 'SOR_029', damage: 27 }, units: ['Wampa'] };

  test('finds the attack that wins at once, when any other move loses', async () => {
    const { moves, notices } = await advise(written({ game: 'unlimited', players: [side, side] }), QUICK);
    expect(moves[0]).toMatchObject({
      move: 'attack p2 base with p1 Wampa',
      chance: 1,
      interval: [expect.closeTo(1, 1), 1],
    });
    expect(moves.find(({ move }) => move === 'pass').chance).toBeLessThan(0.5);
    expect(notices.join()).toMatch(/p2's list is not known.*no "decklist" for p1/);
  });

  test('ranks the counters of Twin Suns', async () => {
    const players = Array(3).fill({ ...side, leaders: ['SOR_005', 'SOR_009'] });
    const { moves, player } = await advise(written({ game: 'twin-suns', active: 3, players }), QUICK);
    expect([player, moves.map(({ move }) => move)]).toEqual([3, expect.arrayContaining(['take blast', 'take plan'])]);
  });

  test('does not look at a Duels hand that the mover cannot see', async () => {
    const against = (hand: string[]) =>
      advise(
        written({
          game: 'duels',
          players: [{ hand: ['Grand Master', 'Knight Errant', 'Ace Pilot', 'Lookout', 'Swamp Rat'] }, { hand }],
        }),
        QUICK,
      );
    expect((await against(['Dark Lord', 'Cultist'])).moves).toEqual((await against(['Slicer', 'Tracker'])).moves);
  });

  test("gives Twin Stars rolls whose mean is the solver's value, and exact moves", async () => {
    const scenario = join(PACKAGE_ROOT, 'examples', 'twin-stars', 'slip-the-net.yaml');
    const game = `twin-stars:scenario=${scenario},primary=nim-quillon,secondary=echo-lark,energy=0`;
    const { moves, player, exact } = await advise(written({ game }));
    expect([player, exact]).toEqual([null, true]);
    expect(moves.reduce((sum, roll) => sum + roll.probability * roll.chance, 0)).toBeCloseTo(
      (await solve({ game })).value,
      6,
    );
    const after = await advise(written({ game, moves: ['roll 2 4'] }));
    expect(after.moves[0].chance).toBeCloseTo(moves.find(({ move }) => move === 'roll 2 4').chance, 6);
  });

  test('refuses a game that is over, and a mover whose hand is unknown', async () => {
    const over = { game: 'unlimited', players: [side, side], moves: [{ attack: 'Wampa', target: 'p2 base' }] };
    await expect(advise(written(over))).rejects.toThrow(/the game is over/);
    await expect(advise(withOpponent({}, { active: 2 }))).rejects.toThrow(
      /p2 is to move, and their hand is not all known/,
    );
  });
});

describe('unknown cards', () => {
  test('are the rest of the decklist', async () => {
    const { result } = await playPositionFile(STORED);
    const { setup } = await loadSetup('unlimited', ['sor-luke', 'sor-vader']);
    for (const [player, { hand, deck, resources, units }] of result.players.entries()) {
      const cards = [...hand, ...deck, ...resources.cards, ...units.map(({ card }) => card)];
      expect(cards.sort()).toEqual(setup.decks[player].cards.toSorted());
      expect([hand.length, resources.cards.length]).toEqual([3, 5]);
    }
  });

  test('change from sample to sample, while cards that were seen stay put', async () => {
    const file = withOpponent({ hand: ['Force Choke', 'unknown', 'unknown'], deck: ['AT-ST'] });
    const { rules, state, result } = await playPositionFile(file);
    const [sample, random] = [new Int32Array(rules.size), new Random('samples')];
    const hands = new Set();
    for (let count = 0; count < 10; count++) {
      rules.sample(state, 0, random, sample);
      const { hand, deck } = rules.view(sample, -1).players[1];
      expect([hand.includes(result.players[1].hand[0]), deck[0]]).toEqual([true, result.players[1].deck[0]]);
      hands.add(String(hand.sort()));
    }
    expect(hands.size).toBeGreaterThan(5);
  });

  test('are guessed where there is no decklist, and the advice says from what', async () => {
    const file = withOpponent({ decklist: undefined });
    const { hand, deck, resources, units } = (await playPositionFile(file)).result.players[1];
    expect([hand.length, deck.length + resources.cards.length + units.length]).toEqual([3, 47]);
    const lists = join(PACKAGE_ROOT, 'content', 'unlimited', 'decks');
    const { notices } = await advise(file, { agent: 'ismcts:iterations=2', lists });
    expect(notices).toEqual([
      expect.stringMatching(/^p2's list is not known.* 2 cards seen.* closest first: sor-vader/),
    ]);
  });

  test('leave room for a card that the decklist lacks', async () => {
    const { result, noticesFor } = await playPositionFile(withOpponent({ discard: ['Wampa'] }));
    expect([result.players[1].discard.length, result.players[1].deck.length]).toEqual([1, 50 - 3 - 5 - 2 - 1]);
    expect(noticesFor(0)).toEqual([expect.stringMatching(/sor-vader lacks: 1 Wampa\./)]);
  });

  test.each([
    [{ decklist: 'sor-vadr' }, /position.json:1: .*sor-vader/],
    [{ hand: 60 }, /has only 48 cards left/],
  ])('with %j are refused', async (fields, message) => {
    await expect(playPositionFile(withOpponent(fields))).rejects.toThrow(message);
  });
});

describe('an opening hand', () => {
  const hand = ['Rebel Pathfinder', 'Restored ARC-170', 'Repair', 'Repair', 'Vanquish', 'Fleet Lieutenant'];
  function opening(fields: object, own = {}) {
    const players = [
      { decklist: 'sor-luke', leaders: ['SOR_005'], base: 'SOR_029', hand, ...own },
      { decklist: 'sor-vader', leaders: ['SOR_010'], base: 'SOR_023', hand: 6 },
    ];
    return written({ game: 'unlimited', phase: 'setup', players, ...fields });
  }

  test('is kept or not, and the game goes on from there by the rules', async () => {
    const { moves, next } = await advise(opening({}), { agent: 'fast' });
    expect([moves.map(({ move }) => move).sort(), next]).toEqual([['keep', 'mulligan'], undefined]);
    const { result } = await playPositionFile(opening({ initiative: 2, moves: [{ move: 'mulligan' }] }));
    expect(result.question).toEqual({ player: 2, prompt: 'choose a card to resource' });
    expect(result.players.map(({ hand, deck }) => [hand.length, deck.length])).toEqual([
      [6, 44],
      [6, 44],
    ]);
  });

  test('gets advice on both resources, after an opponent who has chosen theirs', async () => {
    const file = opening({ decision: 'resources', initiative: 2 });
    const { moves, next } = await advise(file, { agent: 'fast' });
    const left = hand.toSpliced(hand.indexOf(moves[0].move.replace('resource ', '')), 1);
    expect(next.map(({ move }) => move).sort()).toEqual([...new Set(left)].map((name) => `resource ${name}`).sort());
    const both = Array(2).fill({ move: 'resource Repair' });
    const { result } = await playPositionFile(opening({ decision: 'resources', initiative: 2, moves: both }));
    expect(result).toMatchObject({
      round: 1,
      phase: 'action',
      active: 2,
      players: Array(2).fill({ resources: { ready: 2 } }),
    });
  });

  test.each([
    [{}, { hand: hand.slice(1) }, /p1 draws 6 cards, but has 5/],
    [{}, { units: ['Wampa'] }, /p1 has only a leader, a base/],
    [{}, { hand: hand.slice(2), resources: hand.slice(0, 2) }, /p1 has 2 resources, but must have at most 1/],
    [{ phase: 'action', decision: 'mulligan' }, {}, /"decision" goes with "phase: setup"/],
  ])('with %j and %j is refused', async (fields, own, message) => {
    await expect(playPositionFile(opening(fields, own))).rejects.toThrow(message);
  });
});

test('a move in the words of a log is one decision', async () => {
  const moves = [{ move: 'play Vanquish' }];
  expect((await playPositionFile(withOpponent({}, { moves }))).result.question.player).toBe(1);
  await expect(playPositionFile(withOpponent({}, { moves: [...moves, 'pass'] }))).rejects.toThrow(
    /move 2: p1 must first/,
  );
  await expect(playPositionFile(withOpponent({}, { moves: [{ move: 'play Vanqish' }] }))).rejects.toThrow(
    /Did you mean "play Vanquish"/,
  );
});
