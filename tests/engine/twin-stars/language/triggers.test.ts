import { ALERTS, group, PLACE, REDUCE, rule, SCORE, TO_THREE } from './mechanisms.js';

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
