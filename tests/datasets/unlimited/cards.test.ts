import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { playPositionFile } from '../../../datasets/position-file.js';
import { loadSetup } from '../../../datasets/setup.js';
import { check } from '../../../experiments/commands/check.js';
import { cardWords, listCards, showCard, verifyCards } from '../../../experiments/games/unlimited/cards.js';
import { fileOf } from './support.js';

const cards = fileURLToPath(new URL('./fixtures/format-1.cards', import.meta.url));

describe("a user's card file", () => {
  test('format 1 adds, reprints and overrides', async () => {
    expect((await check(cards)).summary).toBe('2 Unlimited cards, 1 in place of a bundled one, 1 reprint');
    const warden = await showCard('abc_250', { cards });
    expect(warden).toMatchObject({ id: 'ABC_001', subtitle: 'Off Duty', unique: true, cost: 3, power: 2, hp: 4 });
    expect(warden.text).toEqual([expect.stringContaining('Sentinel'), expect.stringMatching(/may.*2 damage.*draw/)]);
    expect((await showCard('Wampa', { cards })).power).toBe(9);
    expect((await showCard('Wampa')).power).toBe(4);
  });

  test("a database's printed text takes the place of the wording, where it has any", async () => {
    const rows = [
      { id: 'ABC_250', name: 'Dock Warden', text: 'First line.\r\n\u001b[2JSecond line.', deployText: null },
      { id: 'SOR_164', name: 'Wampa', text: '' },
    ];
    const database = dirname(fileOf(JSON.stringify(rows), 'invented.json'));
    expect(await showCard('ABC_001', { cards, database })).toMatchObject({
      printed: true,
      text: ['First line.', '[2JSecond line.'],
    });
    expect(await showCard('Wampa', { database })).toMatchObject({ printed: false, text: ['Overwhelm.'] });
    await expect(showCard('Wampa', { database: join(database, 'none') })).rejects.toThrow('there is no such folder');
    const faulty = dirname(fileOf('[{"id": "SOR_164", "name": "Wampa", "text": 3}]', 'invented.json'));
    await expect(showCard('Wampa', { database: faulty })).rejects.toThrow('invented.json: card 1, text');
  });

  test('its cards play, and results say so', async () => {
    const deck = fileOf('1 SOR_005\n1 SOR_029\n50 Dock Warden');
    const { notices } = await loadSetup(`unlimited:cards=${cards}`, [deck]);
    expect(notices).toEqual(['From your own card file: Dock Warden | Off Duty.']);
    await expect(loadSetup('unlimited', [deck])).rejects.toThrow('deck.txt:3: there is no card "Dock Warden"');
  });

  test('a position finds it beside itself, and names its own lines', async () => {
    const text = (target) => `game: unlimited:cards=my.cards
players:
  - { leaders: [SOR_005], base: SOR_029, units: [Wampa] }
  - { leaders: [SOR_010], base: SOR_023 }
moves:
  - { attack: Wampa, target: ${target} }`;
    const play = (target) => {
      const file = fileOf(text(target), 'position.yaml');
      copyFileSync(cards, join(dirname(file), 'my.cards'));
      return playPositionFile(file);
    };
    expect((await play('p2 base')).result.players[1].base.damage).toBe(9);
    await expect(play('p1 base')).rejects.toThrow('position.yaml:6');
  });

  test.each([
    ['A_1 One = event 1\n  draw(1)\n\n  drew(1)', /my.cards:4: .*"drew".*Did you mean "draw"/],
    ['A_1 One = event 1\nA_1 Two = event 1', /my.cards:2: A_1 is defined at .*my.cards:1 too/],
    ['A_1 = SOR_9999', /my.cards:1: A_1 reprints SOR_9999/],
    [`A_1 One = event 1\n${'  draw(1);\n'.repeat(9999)}`, /longer than the limit of 2000/],
    ['format 2', /needs a newer Kessel/],
  ])('fault %# has its line', async (text, message) => {
    await expect(check(fileOf(text, 'my.cards'))).rejects.toThrow(message);
  });
});

test('the list has each card once, under its first printing', async () => {
  const all = await listCards();
  expect(all.filter(({ name }) => name === 'Wampa')).toEqual([
    { id: 'SOR_164', name: 'Wampa', subtitle: null, type: 'unit', cost: 4, power: 4, hp: 5 },
  ]);
  expect(await listCards({ type: 'token' })).toHaveLength(13);
  expect((await listCards({ set: 'jtl' })).map(({ id }) => id)).toContain('SOR_074');
  expect(await cardWords()).toContainEqual(expect.objectContaining({ name: 'copyLimit', arguments: ['number'] }));
});

describe('cards verify', () => {
  const warden = {
    id: 'ABC_001',
    name: 'Dock Warden',
    subtitle: 'Off Duty',
    type: 'unit',
    arena: 'ground',
    cost: 3,
    power: 2,
    hp: 4,
    aspects: ['Heroism', 'Vigilance'],
    traits: ['Fringe', 'Trooper'],
    unique: true,
    rarity: 'common',
    keywords: ['Sentinel', 'Restore'],
  };
  const verify = async (...rows) =>
    (await verifyCards(dirname(fileOf(JSON.stringify(rows), 'ABC.json')), { cards })).differences;

  test('finds no difference in a true database', async () => {
    expect(await verify(warden, { ...warden, id: 'ABC_250', rarity: 'rare' })).toEqual([]);
  });

  test.each(
    Object.entries({
      name: 'Warden',
      cost: 2,
      hp: undefined,
      aspects: [],
      traits: ['Fringe'],
      unique: false,
      rarity: 'rare',
      keywords: ['Sentinel'],
    }),
  )('finds a difference in %s', async (field, value) => {
    expect(await verify({ ...warden, [field]: value })).toMatchObject([
      { id: 'ABC_001', field, theirs: value ?? null },
    ]);
  });

  describe('with errata', () => {
    const aayla = { id: 'TWI_096', name: 'Aayla Secura' };
    const printed = ['Republic', 'Jedi', 'Force'];
    const differencesIn = async (field, row) =>
      (await verify(row)).filter((difference) => difference.id === row.id && difference.field === field);

    test('takes the printed value and the corrected one', async () => {
      expect(await differencesIn('traits', { ...aayla, traits: printed })).toEqual([]);
      expect(await differencesIn('traits', { ...aayla, traits: [...printed, "Twi'lek"] })).toEqual([]);
      expect(await differencesIn('name', { id: 'LAW_045', name: 'Zeb Orellios' })).toEqual([]);
    });

    test('takes no other value, and no other card', async () => {
      expect(await differencesIn('traits', { ...aayla, traits: ['Force', 'Jedi'] })).toHaveLength(1);
      expect(await differencesIn('name', { id: 'SOR_146', name: 'Zeb Orellios' })).toHaveLength(1);
    });

    test('finds a card that is defined as it was printed', async () => {
      const asPrinted = fileOf('TWI_096 Aayla Secura = unit ground 5 6/5; ; Force, Jedi, Republic', 'my.cards');
      const database = dirname(fileOf(JSON.stringify([{ ...aayla, traits: printed }]), 'TWI.json'));
      expect((await verifyCards(database, { cards: asPrinted })).differences).toContainEqual(
        expect.objectContaining({ id: 'TWI_096', field: 'traits', theirs: expect.arrayContaining(["Twi'lek"]) }),
      );
    });
  });

  test('takes a base without its planet, but not with another', async () => {
    const traitsDiffer = async (traits) =>
      (await verify({ id: 'JTL_030', name: 'Mos Eisley', type: 'base', hp: 30, traits })).some(
        ({ field }) => field === 'traits',
      );
    expect(await traitsDiffer([])).toBe(false);
    expect(await traitsDiffer(['Tatooine'])).toBe(false);
    expect(await traitsDiffer(['Endor'])).toBe(true);
  });

  test('finds cards that one side lacks, and a reprint entered as a card', async () => {
    expect(await verify({ ...warden, id: 'ABC_002' })).toMatchObject([
      { id: 'ABC_002', field: 'card', ours: null },
      { id: 'ABC_001', field: 'card', theirs: null },
    ]);
    expect(await verify(warden, { ...warden, id: 'SOR_164' })).toContainEqual(
      expect.objectContaining({ id: 'SOR_164', field: 'reprint', theirs: 'ABC_001' }),
    );
  });
});
