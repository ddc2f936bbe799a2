import { ALERTS, effect, group, REDUCE, rule, SCORE } from './mechanisms.js';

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
