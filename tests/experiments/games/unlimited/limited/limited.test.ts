import { describe, expect, test } from 'vitest';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { bundledCards } from '../../../../../datasets/unlimited/card-pool.js';
import { FormatRules } from '../../../../../datasets/unlimited/deck/legality.js';
import { Random } from '../../../../../engine/core/random.js';
import { deckCheck } from '../../../../../experiments/games/unlimited/deck-check.js';
import { Builder } from '../../../../../experiments/games/unlimited/limited/building.js';
import { draft, ratedPicker, sealedPool } from '../../../../../experiments/games/unlimited/limited/draft.js';
import { limitedDraft, limitedSealed } from '../../../../../experiments/games/unlimited/limited/events.js';
import { buildFromPool } from '../../../../../experiments/games/unlimited/limited/own-pool.js';
import { Booster, packMakeUp } from '../../../../../experiments/games/unlimited/limited/packs.js';
import { ratingOf } from '../../../../../experiments/games/unlimited/limited/rating.js';
import { describerOf, report } from '../../../../../experiments/run/report.js';
import { fileOf } from '../../../../datasets/unlimited/support.js';
import { inline, scratch } from '../../../run/support.js';

const pool = bundledCards();
const boosterOf = (set: string, makeUp?: string) => new Booster(pool, set, packMakeUp(makeUp));

test('an event that captures a unit rates as highly as one that defeats it', () => {
  const event = (line) => ({
    id: 'ABC_001',
    name: 'Invented',
    type: 'event',
    aspects: [],
    traits: [],
    abilities: [line],
  });
  expect(ratingOf(event('captures(yourBase, a(unit))'))).toBe(ratingOf(event('defeat(a(unit))')));
});

describe('packs', () => {
  test('follow their make-up and their seed', () => {
    const booster = boosterOf('sor', 'commons=10,foils=0,legendary=1,rareLeader=0');
    const { leader, base, cards } = booster.open(new Random('a'));
    expect([leader.type, leader.rarity, base.type, base.rarity]).toEqual(['leader', 'common', 'base', 'common']);
    expect(cards.map(({ rarity }) => rarity)).toEqual([
      ...Array(10).fill('common'),
      ...Array(3).fill('uncommon'),
      'legendary',
    ]);
    expect(new Set(cards).size).toBe(14);
    expect(booster.open(new Random('a')).cards).toEqual(cards);
    expect(booster.open(new Random('b')).cards).not.toEqual(cards);
  });

  test('hold no base in a set whose bases are all special', () => {
    expect(boosterOf('IC27').open(new Random('a')).base).toBeNull();
  });

  test('a set without packs, and a pack too small for a deck, are refused', () => {
    expect(() => boosterOf('TS26')).toThrow('There are no packs of "TS26"');
    expect(() => packMakeUp('commons=2')).toThrow('A pack needs 12 cards');
    expect(() => packMakeUp('comons=9')).toThrow('Did you mean "commons"?');
  });
});

test('10.3.3: leaders pass to the right, and the packs left, right and left', () => {
  let opened = 0;
  const open = () => {
    const from = Math.floor(opened++ / 3);
    return { leader: { from }, base: {}, cards: [{ from }, { from }] };
  };
  const [first] = draft(
    { open },
    Array(4).fill(() => 0),
    null,
  );
  // Seat 1 is on seat 0's left, so what passes to the right comes from there.
  expect(first.map(({ from }) => from)).toEqual([0, 1, 2, 0, 3, 0, 1, 0, 3]);
});

test.each(['SOR', 'SHD', 'TWI', 'JTL', 'LOF', 'SEC', 'LAW', 'ASH', 'HMW', 'IC27'])(
  'every deck built from %s is legal, and from its pool',
  (set) => {
    const [booster, builder, random] = [boosterOf(set), new Builder(pool), new Random(set)];
    const rules = new FormatRules('limited', pool);
    const drafted = draft(booster, [ratedPicker(builder), ({ length }) => random.below(length)], random);
    expect(drafted.map(({ length }) => length)).toEqual([45, 45]);
    for (const own of [...drafted, sealedPool(booster, random)]) {
      for (const { leader, base, cards } of [...builder.builds(own), builder.atRandom(own, random)]) {
        expect(rules.problems({ leaders: [leader], bases: [base], cards, sideboard: [], misplaced: [] })).toEqual([]);
        const copies = (list, card) => list.filter((other) => other === card).length;
        expect([leader, ...cards].filter((card) => copies([leader, ...cards], card) > copies(own, card))).toEqual([]);
        expect(own.includes(base) || (base.hp === 30 && base.rarity === 'common' && base.abilities.length === 0)).toBe(
          true,
        );
      }
    }
  },
);

test('drafting agents beat random pickers, and the report comes from the log', async () => {
  const summary = await limitedDraft({
    set: 'SOR',
    events: 2,
    pickers: ['rated', 'random'],
    agents: ['heuristic'],
    games: 2,
    out: scratch(),
    ...inline(),
  });
  expect(summary).toMatchObject({
    games: 2 * 16 * 2,
    failed: 0,
    complete: true,
    pickers: [{ name: 'rated', games: 64 }, {}],
  });
  expect(summary.pickers[0].score).toBeGreaterThan(0.6);
  expect(summary.leaders.reduce((sum, { opened }) => sum + opened, 0)).toBe(2 * 8 * 3);
  expect(summary.leaders.reduce((sum, { decks }) => sum + decks, 0)).toBe(2 * 8);
  expect(await report(summary.folder)).toEqual(summary);
  expect((await describerOf(summary))(summary)).toContain('Packs are assumed to be commons=9');
});

test('a sealed player opens six packs', async () => {
  const summary = await limitedSealed({
    set: 'LAW',
    events: 1,
    players: 2,
    games: 2,
    agents: ['random'],
    out: scratch(),
    ...inline(),
  });
  expect(summary.leaders.reduce((sum, { opened }) => sum + opened, 0)).toBe(12);
  expect(new StoredRun(summary.folder).manifest.plan.tables).toEqual([{ entrants: [0, 1] }]);
});

test("a user's pool gives a legal deck of its cards", async () => {
  const options = { games: 2, agents: ['random'], ...inline() };
  const cards = '1 SOR_005\n30 Battlefield Marine\n5 Blizzard Assault AT-AT';
  const summary = await buildFromPool({ ...options, pool: fileOf(cards), out: scratch() });
  expect(summary.set).toBe('SOR');
  expect(summary.builds.filter(({ base }) => !base.startsWith('SOR_'))).toEqual([]);
  expect(await deckCheck(summary.file, { format: 'limited' })).toMatchObject({
    legal: true,
    base: summary.builds[0].base,
    cards: summary.builds[0].cards.map(({ id, count }) => ({ id, count })),
  });
  expect(summary.builds[0].cards.filter(({ id }) => id !== 'SOR_095' && id !== 'SOR_088')).toEqual([]);
  await expect(buildFromPool({ ...options, pool: fileOf('1 SOR_005\n29 Wampa') })).rejects.toThrow(
    'The pool has 1 and 29',
  );
});
