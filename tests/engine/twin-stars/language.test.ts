// One group for each kind of mechanism that printed cards are known to use.
import { describe, expect, test } from 'vitest';
import { cases, play } from './table.js';

const REDUCE = ['reduce primary', 'reduce secondary'];
const PLACE = 'roll 3 4, place 3 on primary';
const TO_THREE = 'roll 2 4, place 4 on primary, reduce primary';
const ALERTS = 'roll 1 1, place 1 on primary';
const SCORE = '{ add: { score: 1 } }';
const effect = (steps, more = '') => ({ primary: `slots: { 3: { effect: ${steps} }, ${more} }` });
const special = (cost, more = {}) => ({
  primary: `specials: [{ name: X, cost: ${cost}, do: { turn: me, to: 2 } }]`,
  ...more,
});
const rule = (text) => `rules: [{ ${text} }]`;
const group = (title, rows) => describe(title, () => cases(test, expect, rows));

const arrive = { primary: 'slots: { 3: { arrive: { hurt: 1 } }, 2: { effect: { adjust: me, by: 1 } } }' };
const token = {
  primary: 'tracks: { open: { max: 1 } }\nslots: { 3: { arrive: { hurt: open }, leave: { set: { open: 1 - open } } } }',
};
group('slot triggers', [
  ['any arrival: placed', arrive, PLACE, { health: [2, 3] }],
  ['any arrival: reduced', arrive, TO_THREE, { health: [2, 3] }],
  ['any arrival: changed', arrive, 'roll 2 4, place 2 on primary', { health: [2, 3] }],
  ['leaving by reduction', token, `${PLACE}, reduce primary`, { primary: { tracks: { open: 1 } }, health: [3, 3] }],
  ['leaving by being lifted', token, `${PLACE}, reduce secondary, roll 3`, { health: [2, 3] }],
]);

const crossing = (space) => ({
  card: `tracks: { fee: { max: 9, spaces: [{ ${space}, do: ${SCORE} }] } }`,
  action: '[{ add: { fee: 3 } }, { set: { fee: 0 } }]',
});
group('other triggers', [
  [
    'any reduction',
    { card: rule('on: reduction, do: { hurt: 1, who: it }') },
    `${PLACE}, reduce secondary`,
    { health: [3, 2] },
  ],
  [
    'an Instant used',
    { card: rule(`on: instant, do: ${SCORE}`), primary: 'slots: { 3: { instant: { flip: me } } }' },
    `${PLACE}, use instant`,
    { score: 1 },
  ],
  [
    'an Instant unused is free',
    { card: rule(`on: instant, do: ${SCORE}`), primary: 'slots: { 3: { instant: { flip: me } } }' },
    `${PLACE}, skip instant`,
    { score: 0 },
  ],
  [
    'after a combo, from a slot, cancelling a win',
    { action: 'win', primary: 'slots: { 6: { symbols: [star], rules: [{ on: after-combo, do: { hurt: 3 } }] } }' },
    'STARS',
    { winners: [] },
  ],
  [
    'no combo',
    { primary: 'slots: { 3: { rules: [{ on: no-combo, do: { reroll: me } }] } }' },
    `${PLACE}, roll 2`,
    { dice: [2, 4], next: REDUCE },
  ],
  [
    'a check passed',
    { card: rule(`on: check-passed, when: die1 == 2, do: ${SCORE}`), action: 'check: both' },
    'STARS, roll 2 3',
    { score: 1 },
  ],
  [
    'before a one-die roll',
    { secondary: rule('name: Call, on: before-roll, optional: true, instead: true, do: { turn: it, to: any }') },
    `${TO_THREE}, use Call, turn to 5`,
    { dice: [3, 5], next: REDUCE },
  ],
  [
    "a track's end",
    { card: `tracks: { a: { max: 2, spaces: [{ at: 2, do: ${SCORE} }] } }`, action: 'add: { a: 1 }' },
    'STARS, STARS, STARS',
    { score: 1 },
  ],
  ['a threshold first crossed', crossing('at: 2, once: true'), 'STARS, STARS', { score: 1 }],
  ['a space passed', crossing('at: 2'), 'STARS, STARS', { score: 2 }],
  ['a space passed downwards', crossing('at: 1, by: falling'), 'STARS', { score: 1 }],
  ['a space that must be landed on', crossing('at: 2, by: landing'), 'STARS', { score: 0 }],
]);

const coin = {
  primary: `tracks: { saved: { max: 1, start: 1 } }\n${rule('on: before-flip, instead: true, cost: { tracks: { saved: 1 } }, do: { set: { heads: 1 } }')}`,
  action: `{ roll: coin, do: { add: { score: heads } } }`,
};
group('replacements', [
  [
    'instead of dying, with the dice left out',
    {
      action: '{ hurt: 3, who: primary }',
      primary: rule(
        'on: dying, who: me, instead: true, do: [{ hurt: 1, who: partner }, { turn: me, to: 4 }, { afterwards: stay }]',
      ),
    },
    'STARS',
    { health: [3, 2], dice: [4, 6], next: REDUCE },
  ],
  [
    'instead of reducing',
    {
      primary: rule(
        'name: Up, on: before-reduction, who: me, optional: true, instead: true, do: { adjust: me, by: 1 }',
      ),
    },
    'roll 5 6, place 5 on primary, reduce primary, use Up',
    { score: 1 },
  ],
  [
    'instead of a warning, as if there were no combo',
    { primary: rule('on: before-combo, combo: warning, instead: true, do: { afterwards: reduce }') },
    ALERTS,
    { danger: 0, dice: [1, 1], next: REDUCE },
  ],
  ['instead of one coin flip', coin, 'STARS, STARS', { score: 1, next: ['tails', 'heads'] }],
  [
    'another way to pay',
    { primary: 'rerollCosts: [{ health: 1 }]' },
    `${PLACE}, reroll secondary for health, roll 2`,
    { health: [2, 3], dice: [3, 2] },
  ],
]);

const supplies = 'tracks: { supplies: { max: 5, start: 5 } }';
group('costs', [
  ['none', special('{}'), `${PLACE}, use X`, { dice: [2, 4], health: [3, 3] }],
  ['health', special('{ health: 2 }'), `${PLACE}, use X`, { health: [1, 3] }],
  [
    'down to 1 health, which needs 2',
    special('{ healthDownTo: 1 }'),
    `${PLACE}, use X`,
    { health: [1, 3], next: REDUCE },
  ],
  [
    'a skill check',
    special('{ check: { hurt: 1 } }'),
    `${PLACE}, use X, roll 6 6, hurt secondary`,
    { health: [3, 2], dice: [2, 4] },
  ],
  ['a warning, with the dice left out', special('{ combo: warning }'), `${PLACE}, use X`, { danger: 1, dice: [2, 4] }],
  [
    'a set number in any mix',
    { card: supplies, action: `{ cost: { any: 2, from: [supplies, health] }, do: ${SCORE} }` },
    'STARS, spend supplies, spend health of primary',
    { supplies: 4, health: [2, 3], score: 1 },
  ],
  [
    'a mix that is too dear',
    { action: `{ cost: { any: 4, health: 1, from: [health] }, do: ${SCORE} }` },
    'STARS',
    { score: 0, health: [3, 3] },
  ],
  [
    'any amount in any mix',
    { card: supplies, action: '{ spend: n, from: [supplies, health, energy], do: { add: { score: n } } }' },
    'STARS, spend supplies, spend supplies, spend health of secondary, done',
    { score: 3, supplies: 3, health: [3, 2] },
  ],
]);

group('dice actions', [
  ["re-roll the partner's", effect('{ reroll: partner }'), `${PLACE}, roll 2`, { dice: [3, 2] }],
  ['re-roll either', effect('{ reroll: either }'), `${PLACE}, reroll primary, roll 2`, { dice: [2, 4] }],
  [
    're-roll both, to be placed afresh',
    effect('{ reroll: both }'),
    `${PLACE}, roll 2 5, place 5 on primary`,
    { dice: [5, 2] },
  ],
  ['add or subtract', effect('[{ adjust: me, by: 2 }, { adjust: partner, by: -2 }]'), PLACE, { dice: [5, 2] }],
  ['set', effect('{ turn: partner, to: any }'), `${PLACE}, turn to 1`, { dice: [3, 1] }],
  ['flip', effect('{ flip: both }'), 'roll 3 5, place 3 on primary', { dice: [4, 2] }],
  ['swap', effect('{ swap: dice }'), PLACE, { dice: [4, 3] }],
  ['merge', effect('{ merge: partner }'), 'roll 2 3, place 3 on primary, roll 4', { dice: [4, 5] }],
  ['no merge above 6', { primary: 'slots: { 3: { instant: { merge: either } } }' }, PLACE, { next: REDUCE }],
  [
    'split a total',
    effect('[{ reroll: both }, { split: me.die + partner.die }]'),
    `${PLACE}, roll 5 5`,
    { next: [4, 5, 6].map((face) => `split ${face} to primary`) },
  ],
  [
    'adjust a roll',
    {
      action:
        '{ roll: 1, options: [{ name: boost, cost: { health: 1 }, do: { add: { die1: 1 } } }], do: { add: { score: die1 } } }',
    },
    'STARS, roll 3, boost, spend health of primary, accept',
    { score: 4 },
  ],
  [
    'branch on the new value',
    effect('[{ reroll: me }, { if: me.die == 3, then: { turn: me, to: 2 } }]'),
    'roll 3 4, place 4 on secondary, roll 3',
    { dice: [2, 4] },
  ],
]);

group('per-action flags', [
  [
    'a changed die counts as placed',
    effect('{ turn: me, to: 2, placed: true }', '2: { effect: { hurt: 1 } }'),
    'roll 3 4, place 4 on secondary',
    { health: [2, 3] },
  ],
  ['the dice return to hand', effect('{ lift: both }'), PLACE, { next: 'two dice' }],
  [
    'the dice stay out',
    { action: '[{ flip: primary }, { afterwards: stay }]' },
    'STARS',
    { dice: [1, 6], next: REDUCE },
  ],
]);

const lender = 'slots: { 2: { instant: { hurt: 1 } }, 4: { instant: { hurt: 2 } } }';
group('indirection', [
  [
    "copy an Instant, as one's own",
    { ...effect('{ copy: any }'), secondary: lender },
    `${PLACE}, copy instant 2`,
    { health: [2, 3] },
  ],
  ['copy the Instant showing', { ...effect('{ copy: current }'), secondary: lender }, PLACE, { health: [1, 3] }],
  ['run a named combo', effect('{ combo: star star }'), PLACE, { score: 1, dice: [3, 4] }],
  [
    'run a routine',
    { card: `routines: { point: ${SCORE} }`, action: '[{ run: point }, { run: point }]' },
    'STARS',
    { score: 2 },
  ],
]);

const mixed = { card: 'combos: [{ symbols: [star, alert], when: score, do: win }]' };
const exact = 'forbid: [{ combo: warning, when: alerts == 3 }]\nslots: { 2: { symbols: [alert, alert] } }';
const law = {
  card: rule('on: before-combo, combo: star star, when: danger, instead: true, do: { add: { score: 3 } }'),
};
group('combo patterns', [
  ['a mixed pair does not exist without its item', mixed, 'roll 1 6, place 1 on primary', { next: REDUCE }],
  ['and does with it', mixed, 'STARS, roll 1 6, place 1 on primary', { winners: [1] }],
  [
    'exactly three alerts are no combo',
    { primary: exact },
    'roll 1 2, place 2 on primary',
    { danger: 0, next: REDUCE },
  ],
  ['four are', { primary: exact, secondary: exact }, 'roll 2 2, place 2 on primary', { danger: 1 }],
  [
    'a standing symbol',
    { card: 'standing: [{ symbol: star, when: danger }]' },
    `${ALERTS}, roll 3 6, place 3 on primary`,
    { score: 1 },
  ],
  [
    'a one-off symbol',
    effect('{ symbol: star }'),
    'roll 3 6, place 3 on primary, roll 4 6, place 4 on primary',
    { score: 1, next: REDUCE },
  ],
  ['a rule alters a combo while it is active', law, `STARS, ${ALERTS}, STARS`, { score: 4 }],
]);

const options = `choose: [{ name: a, when: danger, do: win }, { name: b, do: ${SCORE} }, { name: c, when: score, do: win }]`;
group('control flow', [
  [
    'a choice is forced where one option is possible',
    { action: options },
    'STARS, STARS',
    { score: 1, next: ['b', 'c'] },
  ],
  [
    'an optional step',
    { action: `{ name: more, optional: true, do: ${SCORE} }` },
    'STARS, use more, STARS, skip more',
    { score: 1 },
  ],
  [
    'a condition, in sequence',
    { action: `[${SCORE}, { if: score > 1, then: win, else: { add: { danger: 1 } } }]` },
    'STARS',
    { danger: 1 },
  ],
  ['repeat', { action: `{ repeat: score + 3, do: ${SCORE} }` }, 'STARS', { score: 3 }],
  ['while', { action: '{ while: score < 5, do: { add: { score: 2 } } }' }, 'STARS', { score: 6 }],
  [
    'let',
    { action: '{ let: { old: score + 1 }, do: [{ set: { score: 5 } }, { set: { danger: old } }] }' },
    'STARS',
    { danger: 1 },
  ],
]);

group('skill checks', [
  ['any failure action', { action: '{ check: both, fail: { add: { danger: 2 } } }' }, 'STARS, roll 1 4', { danger: 2 }],
  [
    'a named victim',
    { action: '{ check: both, fail: { hurt: 2, who: secondary } }' },
    'STARS, roll 1 4',
    { health: [3, 1] },
  ],
  [
    "one character's range against either die",
    { primary: 'skill: [6]', action: `{ check: primary, pass: ${SCORE} }` },
    'STARS, roll 1 6, STARS, roll 1 5',
    { score: 1 },
  ],
]);

const scoring = (formula) => ({ action: `{ roll: 2, do: { add: { score: "${formula}" } } }` });
group('side rolls', [
  ['doubles', scoring('doubles'), 'STARS, roll 4 4, STARS, roll 3 4', { score: 1 }],
  ['parity', scoring('even(die1) and even(die2)'), 'STARS, roll 2 4, STARS, roll 3 4', { score: 1 }],
  ['given faces', scoring('die1 == 5 and die2 == 6'), 'STARS, roll 6 5', { score: 1 }],
  [
    'a threshold with arithmetic',
    scoring('total + 2 * score >= 9'),
    'STARS, roll 4 5, STARS, roll 3 4, STARS, roll 1 3',
    { score: 2 },
  ],
  ["a character's range", scoring('primary.fits(die1) + primary.fits(die2)'), 'STARS, roll 3 4', { score: 1 }],
  [
    'a table',
    { action: `{ roll: 2, do: { lookup: total, rows: { 2-6: ${SCORE}, 7: win }, else: { add: { danger: 1 } } } }` },
    'STARS, roll 1 5, STARS, roll 2 6',
    { score: 1, danger: 1 },
  ],
  [
    'a bet made first',
    { action: '{ ask: bet, among: [2, 5], do: { roll: 1, do: { add: { score: "if(die1 == bet, bet, 0)" } } } }' },
    'STARS, bet 5, roll 5',
    { score: 5 },
  ],
  [
    'a right to re-roll',
    {
      action:
        '{ roll: 2, options: [{ name: again, when: total == 8, do: { reroll: roll } }], do: { add: { score: total } } }',
    },
    'STARS, roll 4 4, again, roll 1 2',
    { score: 3 },
  ],
  [
    'the basic re-roll',
    { action: '[{ add: { energy: 1 } }, { roll: 1, do: { add: { score: die1 } } }]' },
    'STARS, roll 1, reroll die, roll 4',
    { score: 4, energy: 0 },
  ],
  [
    'a special at any time',
    {
      primary: 'specials: [{ name: Trade, cost: { health: 2 }, do: { add: { energy: 1 } } }]',
      card: 'setup: { roll: 1, do: { add: { score: die1 } } }',
    },
    'roll 1, use Trade, reroll die, roll 5',
    { score: 5 },
  ],
]);

const linked = 'tracks: { base: { max: 3 }, now: { max: 5, floor: base } }';
group('tracks', [
  [
    'bounds and start',
    { card: 'tracks: { t: { min: -2, max: 4, start: 1 } }', action: 'add: { t: -5 }' },
    'STARS',
    { t: -2 },
  ],
  [
    'uneven steps waste a single point',
    { card: 'tracks: { cash: { values: [7, 8, 10, 12] } }', action: 'add: { cash: 1 }' },
    'STARS, STARS, STARS',
    { cash: 8 },
  ],
  ['a floor pushes', { card: linked, action: 'add: { base: 2 }' }, 'STARS', { now: 2 }],
  [
    'a floor holds',
    { card: linked, action: '[{ add: { base: 2, now: 1 } }, { add: { now: -3 } }]' },
    'STARS',
    { now: 2 },
  ],
  [
    'cumulative bonuses',
    { card: linked, action: '[{ add: { now: 2 } }, { add: { score: (now >= 1) + (now >= 2) + (now >= 3) } }]' },
    'STARS',
    { score: 2 },
  ],
  [
    'a reward, and a restart',
    {
      card: 'tracks: { up: { max: 2, spaces: [{ at: 2, do: [{ set: { up: 0 } }, { add: { score: 1 } }] }] } }',
      action: 'add: { up: 1 }',
    },
    'STARS, STARS, STARS',
    { up: 1, score: 1 },
  ],
  [
    'a difference',
    { card: 'tracks: { a: { max: 9, start: 2 }, b: { max: 9, start: 5 } }', action: 'set: { score: abs(a - b) }' },
    'STARS',
    { score: 3 },
  ],
]);

const row = 'tracks: { cell: { cells: 3, max: 1 } }';
group('markers', [
  [
    'a roll covers its cell, if there is one',
    { card: row, action: '{ roll: 1, do: { set: { cell(die1): 1, score: sum(cell) } } }' },
    'STARS, roll 2, STARS, roll 6',
    { cell: [0, 1, 0], score: 1 },
  ],
  [
    'a permanent unlock is chosen once',
    { card: row, action: '{ ask: n, among: [1, 2, 3], when: not cell(n), do: { set: { cell(n): 1 } } }' },
    'STARS, n 2, STARS',
    { next: ['n 1', 'n 3'] },
  ],
  [
    'an item has a limit and is spent',
    {
      card: 'tracks: { item: { max: 1 } }',
      action: `[{ add: { item: 2 } }, { repeat: 2, do: { cost: { tracks: { item: 1 } }, do: ${SCORE} } }]`,
    },
    'STARS',
    { item: 0, score: 1 },
  ],
  [
    'several tokens on one track',
    {
      card: `tracks: { coin: { cells: 2, max: 3, start: [1, 2], spaces: [{ at: 3, do: ${SCORE} }] } }`,
      action: 'add: { coin(1): 1, coin(2): 1 }',
    },
    'STARS',
    { coin: [2, 3], score: 1 },
  ],
]);

const board = (action, more = '') => ({
  action,
  card: `board:
  spaces: [a, b, c, d, e]
  paths: [[a, b, c, d, e, a]]
  sight: [[a, b], [c, d, e]]
  pieces:
    hero: { start: a, spaces: [{ at: b, do: ${SCORE} }] }
    guard: { count: 2, start: d }
${more}`,
});
group('boards', [
  ['spaces and links', board('{ move: hero, to: adjacent }'), 'STARS', { next: ['move hero to b', 'move hero to e'] }],
  [
    'a space passed on the way',
    board('{ repeat: 2, do: { move: hero, toward: c } }'),
    'STARS',
    { hero: ['c'], score: 1 },
  ],
  ['spawning stops at the cap', board('{ spawn: guard, at: c }'), 'STARS, STARS', { guard: ['d', 'c'] }],
  [
    'several pieces move',
    board('[{ spawn: guard, at: c }, { move: guard, toward: hero }]'),
    'STARS',
    { guard: ['e', 'b'] },
  ],
  [
    'sight lines',
    board('[{ move: hero, to: any }, { add: { danger: "sees(guard, hero)" } }]'),
    'STARS, move hero to e, STARS, move hero to b',
    { danger: 1 },
  ],
  ['distance', board('set: { score: "distance(hero, guard)" }'), 'STARS', { score: 2 }],
  [
    'a collision in mid-action',
    board(
      '{ repeat: 3, do: { move: hero, to: adjacent } }',
      rule('on: move, when: "meets(hero, guard)", do: { lose: caught }'),
    ),
    'STARS, move hero to e, move hero to d',
    { ending: 'caught' },
  ],
  [
    'waves',
    board(
      'remove: guard',
      rule('on: after-combo, when: count(guard) == 0, do: [{ spawn: guard, at: b }, { spawn: guard, at: c }]'),
    ),
    'STARS, STARS, remove guard at c',
    { guard: ['b', null] },
  ],
  [
    'characters are assigned to places',
    board(
      '{ for: both, do: { ask: to, among: [1, 2], do: { set: { it.post: to } } } }',
      'roles: { primary: { tracks: { post: { max: 2 } } }, secondary: { tracks: { post: { max: 2 } } } }',
    ),
    'STARS, to 2, to 1',
    { primary: { tracks: { post: 2 } }, secondary: { tracks: { post: 1 } } },
  ],
]);

const roles = `roles:
  primary: { name: doctor, health: 1, skill: [6], tracks: { stamina: { max: 2, start: 2 } } }
  secondary: { name: server, specials: [{ name: Trade, cost: { health: 2 }, do: { add: { score: 1 } } }] }`;
group('roles', [
  [
    'a stat change, which raises the limit too',
    { card: `${roles}\nsetup: [{ hurt: 1, who: doctor }, { heal: 3, who: doctor }]` },
    '',
    { health: [4, 3] },
  ],
  [
    'a range and a counter of its own',
    { card: `${roles}\nsetup: { check: both, fail: { add: { doctor.stamina: -1 } } }` },
    'roll 1 2, accept',
    { primary: { tracks: { stamina: 1 } } },
  ],
  ['an extra special', { card: roles }, 'roll 3 4, use Trade', { health: [4, 1], score: 1 }],
]);

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['9 - 3 - 2', 4],
  ['7 / 2', 3],
  ['7 % 4', 3],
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
