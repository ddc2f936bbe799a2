import { describe, expect, test } from 'vitest';
import { Solution } from '../../../agents/solver/solution.js';
import { cases, rulesOf } from './table.js';

const REDUCE = ['reduce primary', 'reduce secondary'];
const THREE_FOUR = 'roll 3 4, place 3 on primary';
const slot = (face, text) => `slots: { ${face}: { ${text} } }`;
const GAIN = '{ add: { energy: 1 } }';

describe('rolling and placing', () => {
  const fourWays = ['place 3 on primary', 'place 4 on primary', 'place 3 on secondary', 'place 4 on secondary'];
  cases(test, expect, [
    ['a game opens with both dice', {}, '', { next: 'two dice', health: [3, 3] }],
    ['either die may go first, on either character', {}, 'roll 3 4', { rolled: [3, 4], next: fourWays }],
    [
      'the second die goes to the other character',
      {},
      'roll 3 4, place 3 on secondary',
      { dice: [4, 3], next: REDUCE },
    ],
    ['the difficulty sets the energy', { difficulty: 'easy' }, '', { energy: 3 }],
    [
      'an Instant is offered',
      { primary: slot(3, `instant: ${GAIN}`) },
      THREE_FOUR,
      { next: ['use instant', 'skip instant'] },
    ],
    [
      'an Instant may be skipped',
      { primary: slot(3, `instant: ${GAIN}`) },
      `${THREE_FOUR}, skip instant`,
      { energy: 0, next: REDUCE },
    ],
    [
      'an Effect is required',
      { primary: slot(3, 'effect: { hurt: 1 }') },
      THREE_FOUR,
      { health: [2, 3], next: REDUCE },
    ],
    [
      'an Effect comes before the combo',
      { secondary: slot(6, 'symbols: [star], effect: { flip: me }') },
      'STARS',
      { score: 0, dice: [6, 1] },
    ],
    [
      'the Effect comes first, and an Instant is lost if the die has left',
      { primary: slot(3, `effect: { flip: me }, instant: ${GAIN}`) },
      THREE_FOUR,
      { dice: [4, 4], next: REDUCE },
    ],
    [
      'instantFirst',
      { instantFirst: true, primary: slot(3, `effect: { flip: me }, instant: ${GAIN}`) },
      `${THREE_FOUR}, use instant`,
      { energy: 1, dice: [4, 4] },
    ],
    [
      'a first die can change the unplaced one, which then fires as placed',
      { primary: slot(3, 'effect: { adjust: partner, by: -2 }'), secondary: slot(2, 'effect: { hurt: 1 }') },
      THREE_FOUR,
      { dice: [3, 2], health: [3, 2] },
    ],
    [
      'reachUnplaced=false',
      { reachUnplaced: false, primary: slot(3, 'effect: { flip: partner }') },
      THREE_FOUR,
      { dice: [3, 4] },
    ],
    [
      'a changed die does not count as placed',
      { primary: 'slots: { 3: { effect: { flip: me } }, 4: { effect: { hurt: 1 } } }' },
      THREE_FOUR,
      { health: [3, 3] },
    ],
    [
      'changedDiePlaced',
      { changedDiePlaced: true, primary: 'slots: { 3: { effect: { flip: me } }, 4: { effect: { hurt: 1 } } }' },
      `${THREE_FOUR}, place 4 on primary`,
      { health: [2, 3] },
    ],
    [
      'an optional change above 6 is illegal',
      { primary: slot(3, 'instant: { adjust: me, by: 4 }') },
      THREE_FOUR,
      { next: REDUCE },
    ],
    ['a forced change stops at 6', { primary: slot(3, 'effect: { adjust: me, by: 4 }') }, THREE_FOUR, { dice: [6, 4] }],
  ]);
});

describe('combos', () => {
  const both = slot(6, 'symbols: [star, alert]');
  cases(test, expect, [
    ['a combo is required, and both dice return', {}, 'STARS', { score: 1, next: 'two dice' }],
    ['symbols that match nothing are no combo', {}, 'roll 5 6, place 5 on primary', { next: REDUCE }],
    [
      'with several, the player must pick one',
      { primary: both, secondary: both },
      'STARS',
      { next: ['combo star star', 'combo alert alert'] },
    ],
    [
      'only one is taken',
      { primary: both, secondary: both },
      'STARS, combo star star',
      { score: 1, danger: 0, next: 'two dice' },
    ],
    ['one slot can supply both symbols', { primary: slot(3, 'symbols: [star, star]') }, THREE_FOUR, { score: 1 }],
    [
      'an optional combo may be passed over',
      { card: 'combos: [{ symbols: [check, check], optional: true, do: win }]' },
      'roll 5 5, place 5 on primary',
      { next: ['combo check check', ...REDUCE] },
    ],
  ]);
});

describe('reducing', () => {
  const toThree = 'roll 2 4, place 4 on primary, reduce primary';
  const toStar = 'roll 4 6, place 4 on primary, reduce primary';
  const oneFour = 'roll 1 4, place 1 on primary';
  cases(test, expect, [
    ['one die drops by 1 and the other is rolled', {}, toThree, { dice: [3, null], next: 'one die' }],
    ['the die to reduce is chosen afresh', {}, `${toThree}, roll 5, reduce secondary`, { dice: [null, 4] }],
    [
      'the rolled die makes a combo with the reduced one',
      {},
      'roll 2 4, place 2 on primary, reduce primary, roll 1',
      { danger: 1 },
    ],
    [
      'Instants and Effects do not fire',
      { primary: slot(3, `instant: ${GAIN}, effect: { hurt: 1 }`) },
      toThree,
      { health: [3, 3], next: 'one die' },
    ],
    [
      "effectsOnReduction gives the rulebook's wording",
      { effectsOnReduction: true, primary: slot(3, `instant: ${GAIN}, effect: { hurt: 1 }`) },
      toThree,
      { health: [2, 3], next: 'one die' },
    ],
    ['Fatigue is forced', { primary: slot(3, 'fatigue: { hurt: 1 }') }, toThree, { health: [2, 3] }],
    [
      'a Reaction is optional',
      { primary: slot(3, `reaction: ${GAIN}`) },
      toThree,
      { dice: [3, 2], next: ['use reaction', 'skip reaction'] },
    ],
    [
      'neither fires on placement',
      { primary: slot(3, `reaction: ${GAIN}, fatigue: { hurt: 1 }`) },
      THREE_FOUR,
      { health: [3, 3], next: REDUCE },
    ],
    [
      'a Reaction can make a combo with the die about to be lifted',
      { primary: slot(3, 'reaction: { turn: me, to: 6 }') },
      `${toStar}, use reaction`,
      { score: 1 },
    ],
    ['a plain reduction cannot', { primary: slot(3, 'symbols: [star]') }, toStar, { score: 0, next: 'one die' }],
    ['comboOnReduction', { comboOnReduction: true, primary: slot(3, 'symbols: [star]') }, toStar, { score: 1 }],
    ['a reduced die makes no combo alone', { primary: slot(3, 'symbols: [star, star]') }, toThree, { score: 0 }],
    [
      'loneCombos, from the scenario',
      { card: 'loneCombos: true', primary: slot(3, 'symbols: [star, star]') },
      toThree,
      { score: 1 },
    ],
    [
      'loneCombos, overruled',
      { loneCombos: false, card: 'loneCombos: true', primary: slot(3, 'symbols: [star, star]') },
      toThree,
      { score: 0 },
    ],
    [
      'a 1 may be reduced, which is the warning combo',
      {},
      `${oneFour}, reduce primary`,
      { danger: 1, next: 'two dice' },
    ],
    ['reduceOne=false', { reduceOne: false }, oneFour, { dice: [null, 3] }],
    [
      'below 1 in an ability: compulsory parts, one warning, nothing else',
      { primary: slot(3, 'effect: [{ adjust: both, by: -4 }, { optional: true, do: win }, { hurt: 1 }]') },
      THREE_FOUR,
      { danger: 1, health: [2, 3], next: 'two dice' },
    ],
    ['below 1 in a combo', { action: 'adjust: primary\nby: -6' }, 'STARS', { danger: 1, next: 'two dice' }],
    [
      "an ability's subtraction is no reduction",
      {
        card: 'rules: [{ on: reduction, do: { add: { score: 1 } } }]',
        primary: 'slots: { 3: { effect: { adjust: me, by: -1 } }, 2: { fatigue: { hurt: 1 } } }',
      },
      THREE_FOUR,
      { dice: [2, 4], score: 0, health: [3, 3] },
    ],
    ['keepDie', { keepDie: true }, `${toThree}, keep die`, { dice: [3, 2], next: REDUCE }],
  ]);
});

describe('specials and energy', () => {
  const alerts = 'roll 1 1, place 1 on primary, place 1 on secondary';
  const special = 'specials: [{ name: Six, cost: { energy: 2 }, do: { turn: me, to: 6 } }]';
  cases(test, expect, [
    [
      'a re-roll before placing leaves the dice free to share',
      { energy: 1 },
      'roll 1 4, reroll lower, roll 6, place 4 on primary',
      { energy: 0, dice: [4, 6] },
    ],
    [
      'a pending warning can be re-rolled away, as often as paid for',
      { energy: 2 },
      `${alerts}, reroll secondary, roll 1, reroll secondary, roll 4`,
      { danger: 0, energy: 0, dice: [1, 4] },
    ],
    ['lateSpecials=false', { energy: 1, lateSpecials: false }, alerts, { danger: 1, energy: 1 }],
    [
      'a re-rolled die is placed again',
      { energy: 1, primary: slot(2, 'effect: { hurt: 1 }') },
      `${THREE_FOUR}, place 4 on secondary, reroll primary, roll 2`,
      { health: [2, 3] },
    ],
    [
      'a re-roll before placing cancels an Effect',
      { energy: 1, primary: slot(3, 'effect: { hurt: 1 }') },
      'roll 3 3, reroll lower, roll 4, place 4 on primary',
      { health: [3, 3] },
    ],
    [
      'a special costs what it lists',
      { energy: 2, primary: special },
      'roll 2 6, place 2 on primary, use Six',
      { energy: 0, score: 1 },
    ],
    [
      'a special can take either unplaced die as its own',
      { energy: 2, secondary: special },
      'roll 2 4, use Six with lower',
      { rolled: [4, 6] },
    ],
    [
      'a special that cannot be paid is not offered',
      { energy: 1, primary: special },
      THREE_FOUR,
      { next: ['place 4 on secondary', 'reroll primary', 'reroll secondary'] },
    ],
    ['gains stop at the Easy amount', { action: 'add: { energy: 5 }' }, 'STARS', { energy: 3 }],
    ['energy above the cap is kept', { energy: 4, card: `setup: ${GAIN}` }, '', { energy: 4 }],
    [
      'a scenario can set the cap',
      { card: 'energy: { easy: 3, medium: 0, hard: 0, cap: 4 }', action: 'add: { energy: 5 }' },
      'STARS',
      { energy: 4 },
    ],
    ['energyCap=false', { energyCap: false, action: 'add: { energy: 5 }' }, 'STARS', { energy: 5 }],
  ]);
});

describe('skill checks', () => {
  const cards = {
    primary: 'skill: [4, 5, 6]',
    secondary: 'skill: [1, 2]',
    action: '[{ check: both, fail: { hurt: 1 } }, { add: { score: 1 } }]',
  };
  const gate = { ...cards, action: '{ check: both, pass: { add: { score: 1 } } }' };
  const focus = { ...gate, primary: `skill: [1, 2, 5]\nfocus: { face: 1, do: ${GAIN} }` };
  cases(test, expect, [
    ["the rulebook's 5 and 1 pass", cards, 'STARS, roll 5 1', { health: [3, 3], score: 1 }],
    [
      "the rulebook's 3 and 3 fail, for a health of the player's choice, and the action goes on",
      cards,
      'STARS, roll 3 3, hurt secondary',
      { health: [3, 2], score: 1 },
    ],
    ['one die that fits is a failure', cards, 'STARS, roll 5 6', { next: ['hurt primary', 'hurt secondary'] }],
    ['the crossed circle stops the next action', gate, 'STARS, roll 3 3', { score: 0, next: 'two dice' }],
    [
      'a skill die can be re-rolled',
      { ...gate, card: '', action: `[${GAIN}, ${gate.action}]` },
      'STARS, roll 3 5, reroll lower, roll 2',
      { score: 1, energy: 0 },
    ],
    [
      'skill dice set off no slots',
      { ...cards, secondary: `skill: [1, 2]\n${slot(2, 'effect: { hurt: 1 }')}` },
      'STARS, roll 2 5',
      { health: [3, 3] },
    ],
    ['Focus pays when its face is used in a passed check', focus, 'STARS, roll 1 2', { energy: 1 }],
    ['Focus does not pay when the partner needs that die', focus, 'STARS, roll 1 5', { energy: 0, score: 1 }],
    ['Focus does not pay in a failed check', focus, 'STARS, roll 1 6', { energy: 0, score: 0 }],
  ]);

  // 2|A||B| - |A and B|^2 of 36.
  test.each([
    [[4, 5, 6], [1, 2], 12],
    [[4, 5, 6], [3, 4], 11],
    [[1, 2, 3, 4], [4, 5, 6], 23],
    [[1, 2, 3, 4], [3, 4], 12],
  ])('%j with %j passes %i times in 36', (a, b, passes) => {
    const card = 'setup: { check: both, pass: win, fail: { lose: failed } }';
    const rules = rulesOf({ card, primary: `skill: [${a}]`, secondary: `skill: [${b}]` });
    const [{ state }] = rules.otherOpenings();
    expect(new Solution(rules, [state]).valueOf(state).value).toBeCloseTo(passes / 36, 12);
  });
});

describe('health and endings', () => {
  cases(test, expect, [
    [
      'two damage goes to one character',
      { action: 'hurt: 2' },
      'STARS, hurt primary',
      { health: [1, 3], next: 'two dice' },
    ],
    [
      'splitDamage',
      { splitDamage: true, action: 'hurt: 2' },
      'STARS, hurt primary, hurt secondary',
      { health: [2, 2] },
    ],
    [
      'healing stops at the starting value',
      { action: '[{ hurt: 1, who: both }, { heal: 5, who: primary }]' },
      'STARS',
      { health: [3, 2] },
    ],
    [
      'one character at 0 loses at once',
      { action: '[{ hurt: 3, who: secondary }, { add: { score: 1 } }]' },
      'STARS',
      { winners: [], ending: 'secondary at 0 health', score: 0 },
    ],
    [
      'the last health point cannot be paid',
      { primary: 'specials: [{ name: Pay, cost: { health: 3 }, do: win }]' },
      THREE_FOUR,
      { next: REDUCE },
    ],
    ['a win condition wins', { action: 'add: { score: 20 }' }, 'STARS', { score: 9, winners: [1], next: [] }],
    [
      'a death in the winning action is a loss',
      { action: '[win, { hurt: 3, who: primary }]' },
      'STARS',
      { winners: [] },
    ],
    [
      'so is any other loss',
      { card: 'lose: { late: danger > 0 }', action: 'add: { score: 9, danger: 1 }' },
      'STARS',
      { ending: 'late' },
    ],
    [
      'a long game is unfinished',
      { maxSteps: 10 },
      'STARS, STARS, STARS, STARS, STARS',
      { ending: 'unfinished', winners: [] },
    ],
    [
      'so is a loop that asks nothing',
      { action: '{ while: true, do: { add: { danger: 1 } } }' },
      'STARS',
      { ending: 'unfinished' },
    ],
  ]);
});
