import { describe, expect, test } from 'vitest';
import { deckCheck } from '../../../experiments/games/unlimited/deck-check.js';
import { checked } from './support.js';

const problemsOf = async (content, options) => (await checked(content, options)).problems;

/** A bundled deck as JSON, with some parts changed. */
async function changed(name: string, change: (deck) => object) {
  const { leaders, base, cards } = await deckCheck(name);
  return { leaders, base, cards, ...change({ leaders, base, cards }) };
}

describe('Twin Suns deck building', () => {
  const format = 'twin-suns';
  const withLeaders = async (...leaders) =>
    problemsOf(await changed('ts26-blood-brothers', () => ({ leaders })), { format });

  test('12.2.1: a deck has more than one leader', async () => {
    expect(await withLeaders('SOR_010', 'TS26_003')).toEqual([]);
    expect(await withLeaders('SOR_010')).toEqual(['The deck has 1 leader, and needs exactly 2.']);
    expect(await withLeaders('SOR_010', 'TS26_003', 'TS26_005')).toEqual([
      'The deck has 3 leaders, and needs exactly 2.',
    ]);
  });

  test('12.2.1.a: one base and at least 80 other cards, which was 50 before Jump to Lightspeed', async () => {
    const short = await changed('ts26-blood-brothers', ({ cards }) => ({ cards: cards.slice(1), base: null }));
    expect(await problemsOf(short, { format })).toEqual([
      'The deck has no base, and needs exactly 1.',
      'The deck has 79 cards, and needs at least 80.',
    ]);
    expect(await problemsOf('1 Wampa', { format, date: '2025-03-13' })).toContain(
      'The deck has 1 card, and needs at least 50.',
    );
  });

  test('12.2.2: one copy of each card, unless the card says otherwise', async () => {
    const adding = (...more) => changed('ts26-blood-brothers', ({ cards }) => ({ cards: [...cards, ...more] }));
    // The deck has Resupply from SOR already.
    expect(await problemsOf(await adding('TWI_127'), { format })).toEqual([
      'Resupply (SOR_126) has 2 copies, and the limit is 1.',
    ]);
    expect(await problemsOf(await adding({ id: 'JTL_256', count: 15 }), { format })).toEqual([]);
    expect(await problemsOf(await adding({ id: 'JTL_256', count: 16 }), { format })).toEqual([
      'Swarming Vulture Droid (JTL_256) has 16 copies, and the limit is 15.',
    ]);
  });

  test('12.3.1: leaders may share a name, but are not copies', async () => {
    expect(await withLeaders('SOR_010', 'JTL_006')).toEqual([]);
    expect(await withLeaders('SOR_010', 'SOR_010')).toEqual(['The leaders must be different cards, not copies.']);
  });

  test('12.3.1: their starting faces do not show both Heroism and Villainy', async () => {
    const mixed = ['The leaders cannot show both Heroism and Villainy at the start of the game.'];
    expect(await withLeaders('SOR_005', 'SOR_010')).toEqual(mixed);
    // Chancellor Palpatine starts on his Heroism face.
    expect(await withLeaders('SOR_005', 'TWI_017')).toEqual([]);
    expect(await withLeaders('SOR_010', 'TWI_017')).toEqual(mixed);
  });
});

describe('two-player formats', () => {
  test('every problem is listed', async () => {
    const list = 'Leader\nWampa\nBase\nEcho Base\nDeck\n3 Vanquish\nSideboard\n1 Vanquish\n10 JTL_256';
    expect(await problemsOf(list, { format: 'eternal' })).toEqual([
      expect.stringMatching(/:2: the unit Wampa \(SOR_164\) cannot be a leader/),
      'The deck has no leader, and needs exactly 1.',
      'The deck has 3 cards, and needs at least 50.',
      'The sideboard has 11 cards, and may have at most 10.',
      'Vanquish (SOR_078) has 4 copies, counting the sideboard, and the limit is 3.',
    ]);
  });

  test.each([
    ['eternal', 'Data Vault', 60],
    ['premier', 'Thermal Oscillator', 45],
    ['twin-suns', 'Data Vault', 90],
    ['limited', 'Thermal Oscillator', 25],
  ])('in %s, %s makes the minimum %i', async (format, base, size) => {
    expect(await problemsOf(`1 ${base}`, { format })).toContain(`The deck has no cards, and needs at least ${size}.`);
  });

  test('limited has 30 cards and no copy limit', async () => {
    expect(await problemsOf('1 SOR_005\n1 SOR_029\n30 Wampa', { format: 'limited' })).toEqual([]);
  });

  test.each([
    ['Resupply', 'premier', '2026-03-12', null],
    ['Resupply', 'premier', '2026-03-13', 'rotated out of Premier on 2026-03-13'],
    ['Resupply', 'eternal', '2026-03-13', null],
    ['SOR_074', 'premier', '2026-03-13', null],
    ['Force Throw', 'premier', '2025-09-21', null],
    ['Force Throw', 'premier', '2025-09-22', 'is suspended in Premier since 2025-09-22'],
    ['Force Throw', 'eternal', undefined, null],
    ['War Juggernaut', 'eternal', '2026-10-08', 'is suspended in Eternal since 2026-04-01'],
    ['War Juggernaut', 'eternal', undefined, null],
    ['ASH_079', 'premier', '2026-11-08', null],
    ['ASH_079', 'premier', '2026-11-09', 'is suspended in Premier since 2026-11-09'],
    ['ASH_079', 'eternal', undefined, null],
    ['HMW_116', 'premier', '2026-10-08', 'is in no set released by 2026-10-08'],
    ['HMW_116', 'premier', undefined, null],
    ['Open Fire', 'premier', '2026-11-19', 'rotated out of Premier on 2026-03-13'],
    ['Open Fire', 'premier', '2026-11-20', null],
    ['War Juggernaut', 'premier', undefined, null],
    ['War Juggernaut', 'premier', '2025-01-01', 'is in no set released by 2025-01-01'],
    ['TS26_020', 'premier', undefined, 'is not legal in Premier'],
    ['TS26_020', 'eternal', undefined, null],
  ])('%s in %s on %s', async (card, format, date, objection) => {
    const problems = (await problemsOf(`1 ${card}`, { format, date })).filter(
      (problem) => !problem.startsWith('The deck'),
    );
    expect(problems).toEqual(objection === null ? [] : [expect.stringContaining(objection)]);
  });

  test('a wrong format or day is refused', async () => {
    await expect(deckCheck('sor-luke', { format: 'premiere' })).rejects.toThrow('Did you mean "premier"?');
    await expect(deckCheck('sor-luke', { date: '2026-02-30' })).rejects.toThrow('is not a day');
  });
});
