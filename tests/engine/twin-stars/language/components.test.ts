import { group, rule, SCORE } from './mechanisms.js';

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
