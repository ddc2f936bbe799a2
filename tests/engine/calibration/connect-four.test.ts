import { expect, it } from 'vitest';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { loadGame } from '../../../datasets/setup.js';
import { hasFour, highBit, lowBit } from '../../../engine/connect-four/board.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';

const game = await loadGame('connect-four');
const after = (columns: string) => [...columns].reduce((state, column) => state.apply(column), game.start(1));

it('has the known numbers of move sequences, wins and positions to depth 8', () => {
  const { rules } = game;
  const moves = new Int32Array(rules.maxMoves);
  // Each distinct position is kept once, with the number of sequences that reach it.
  let level = [{ state: game.start(1).toStruct(), paths: 1 }];
  const found = [];
  for (let depth = 1; depth <= 8; depth++) {
    const next = new Map();
    for (const { state, paths } of level.filter((entry) => rules.actor(entry.state) !== GAME_OVER)) {
      for (let index = rules.legalMoves(state, moves) - 1; index >= 0; index--) {
        const child = state.slice();
        rules.step(child, moves[index]);
        const key = child.join();
        next.set(key, { state: child, paths: paths + (next.get(key)?.paths ?? 0) });
      }
    }
    level = [...next.values()];
    const wins = level.filter(({ state }) => rules.actor(state) === GAME_OVER);
    const sequences = (entries) => entries.reduce((sum, { paths }) => sum + paths, 0);
    found.push([sequences(level), sequences(wins), level.length, wins.length]);
  }
  expect(found).toEqual([
    [7, 0, 7, 0],
    [49, 0, 49, 0],
    [343, 0, 238, 0],
    [2401, 0, 1120, 0],
    [16_807, 0, 4263, 0],
    [117_649, 0, 16_422, 0],
    [823_536, 13_032, 54_859, 728],
    [5_673_234, 44_430, 184_275, 1892],
  ]);
});

it('finds the 69 lines of four, diagonals included, and no other four cells', () => {
  const cells = Array.from({ length: 42 }, (_, cell) => [cell % 7, Math.floor(cell / 7)]);
  const lines = [];
  const extend = (chosen, from) => {
    if (chosen.length < 4) for (let cell = from; cell < 42; cell++) extend([...chosen, cells[cell]], cell + 1);
    else if (hasFour(...[lowBit, highBit].map((bit) => chosen.reduce((bits, cell) => bits | bit(...cell), 0)))) {
      lines.push(chosen);
    }
  };
  extend([], 0);
  expect(lines).toHaveLength(69);
  for (const line of lines) {
    const steps = line.slice(1).map(([column, row], index) => `${column - line[index][0]},${row - line[index][1]}`);
    expect([...new Set(steps)].join(' ')).toMatch(/^(1,0|0,1|1,1|-1,1)$/);
  }
});

it('is won on either diagonal, by either player', () => {
  expect(after('12233434474').scores()).toEqual([1, 0]);
  expect(after('176655454414').scores()).toEqual([0, 1]);
});

it('is drawn on a full board with no line', () => {
  expect(after('121212212121343434434343565656656565777777').scores()).toEqual([0.5, 0.5]);
});

it('plays out as often in favour of the first player as the generic loop does', () => {
  const { rules } = game;
  const random = new Random('play out');
  const moves = new Int32Array(7);
  const scores = new Float64Array(2);
  const mean = (finish) => {
    let total = 0;
    for (let count = 0; count < 10_000; count++) {
      const state = new Int32Array(rules.size);
      rules.setUp(state, '');
      finish(state);
      rules.scores(state, scores);
      total += scores[0];
    }
    return total / 10_000;
  };
  const generic = mean((state) => {
    while (rules.actor(state) !== GAME_OVER) rules.step(state, moves[random.below(rules.legalMoves(state, moves))]);
  });
  expect(Math.abs(mean((state) => rules.playOut(state, random)) - generic)).toBeLessThan(0.025);
});

it.each([
  ['wins rather than blocks', '171717', 0],
  ['blocks', '17171', 0],
])('has a heuristic that %s', async (_name, columns, move) => {
  const { policy } = await loadKnowledge(game.rules);
  expect(policy(after(columns).toStruct(), Int32Array.of(0, 1, 2, 3, 4, 5, 6), 7, new Random('a'))).toBe(move);
});
