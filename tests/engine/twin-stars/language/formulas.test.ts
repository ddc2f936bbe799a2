import { expect, test } from 'vitest';
import { play } from '../table.js';

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['9 - 3 - 2', 4],
  ['7 / 2', 3],
  ['7 % 4', 3],
  ['-1 % 6', 5],
  ['7 % 0', 0],
  ['1 / 0', 0],
  ['2 - -3', 5],
  ['not 1 > 2', 1],
  ['1 or 0 and 0', 1],
  ['3 and 4', 1],
  ['pick(pick(2, 1, 3), 4, 5, 6) + min(2, 1) + max(0, 1)', 8],
  ['primary.maxHealth + odd(3)', 4],
])('the formula %s is %i', (formula, value) => {
  expect(play({ action: `set: { score: "${formula}" }` }, 'STARS').score).toBe(value);
});
