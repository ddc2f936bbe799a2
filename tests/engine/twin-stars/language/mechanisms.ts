// Shared by the tests of the card language, which have a group for each mechanism that printed cards are known to use.
import { describe, expect, test } from 'vitest';
import { cases } from '../table.js';

export const REDUCE = ['reduce primary', 'reduce secondary'];
export const PLACE = 'roll 3 4, place 3 on primary';
export const TO_THREE = 'roll 2 4, place 4 on primary, reduce primary';
export const ALERTS = 'roll 1 1, place 1 on primary';
export const SCORE = '{ add: { score: 1 } }';
export const effect = (steps, more = '') => ({ primary: `slots: { 3: { effect: ${steps} }, ${more} }` });
export const special = (cost, more = {}) => ({
  primary: `specials: [{ name: X, cost: ${cost}, do: { turn: me, to: 2 } }]`,
  ...more,
});
export const rule = (text) => `rules: [{ ${text} }]`;
export const group = (title, rows) => describe(title, () => cases(test, expect, rows));
