import { effect, group, PLACE, REDUCE, SCORE, special } from './mechanisms.js';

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
