import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { contentPath } from '../../../../datasets/package-root.js';
import { characterText, scenarioText, slotText } from '../../../../experiments/games/twin-stars/wording.js';

test.each([
  [
    '[{ turn: partner, to: any }, { reroll: me }]',
    "turn the partner's die to any face, then re-roll this character's die",
  ],
  ['{ add: { ship: 2, flare: -1 } }', 'raise ship by 2 and lower flare by 1'],
  [
    '{ if: not sail, then: win, else: { hurt: 1, who: both } }',
    'if sail is 0, win the game; otherwise deal 1 damage to both characters',
  ],
  [
    '{ check: me, fail: { lose: caught } }',
    'make a skill check for this character; on a failure, lose the game (caught)',
  ],
  [
    '{ optional: true, when: me.health >= 2, cost: { health: 1 }, do: { swap: dice } }',
    "if this character's health is at least 2, you may pay 1 health to swap the dice",
  ],
  [
    '{ lookup: total, rows: { 2-6: { symbol: star } }, else: { lift: me } }',
    "look up total; on 2-6, gain an extra star; otherwise take this character's die back in hand",
  ],
])('%s is put in words', (steps, words) => {
  expect(slotText({ instant: parse(steps) })).toEqual([`Instant: ${words}.`]);
});

test.each([
  ['characters', characterText],
  ['scenarios', scenarioText],
])('every step of the bundled %s has words', (kind, textOf) => {
  for (const file of readdirSync(contentPath('twin-stars', kind))) {
    const text = textOf(parse(readFileSync(contentPath('twin-stars', kind, file), 'utf8')));
    expect(text.length).toBeGreaterThan(0);
    expect(text.join('\n')).not.toMatch(/undefined|object Object|NaN|do nothing/);
  }
});
