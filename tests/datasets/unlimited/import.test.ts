import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { loadGame, loadSetup } from '../../../datasets/setup.js';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { bundledDeckNames } from '../../../datasets/unlimited/deck/deck-file.js';
import { identify } from '../../../datasets/unlimited/deck/identify.js';
import { readTextList } from '../../../datasets/unlimited/deck/text-list.js';
import { ordinaryPrinting } from '../../../datasets/unlimited/printings.js';
import { loadCards } from '../../../datasets/unlimited/user-cards.js';
import { check } from '../../../experiments/commands/check.js';
import { list } from '../../../experiments/commands/list.js';
import { deckCheck } from '../../../experiments/games/unlimited/deck-check.js';
import { checked, fileOf } from './support.js';

const EXPECTED = {
  leaders: ['SOR_005'],
  base: 'SOR_029',
  cards: [
    { id: 'SOR_044', count: 2 },
    { id: 'SOR_053', count: 3 },
    { id: 'SOR_059', count: 1 },
  ],
};
const SIDEBOARD = [{ id: 'SOR_238', count: 2 }];
const MELEE = `MainDeck
2 Restored ARC-170
3 Luke's Lightsaber
1 2-1B Surgical Droid

Leader
1 Luke Skywalker | Faithful Friend

Base
1 Administrator's Tower

Sideboard
2 C-3PO | Protocol Droid
`;
const HEAD = 'Leader: SOR_005\nBase: SOR_029\n';

describe('one deck, however it is written', () => {
  test.each(
    Object.entries({
      melee: MELEE,
      'melee with bars': MELEE.replace(/^(\d) /gm, '$1 | '),
      'upper case': MELEE.toUpperCase(),
      'curly quotes and accents': MELEE.replaceAll("'", '’').replace('Droid', 'Droïd'),
      'double spaced': MELEE.replaceAll('\n', '\n\n'),
      'a title that is a card': `Wampa\n\n${MELEE}`,
      'a title that is the leader': `Luke Skywalker | Faithful Friend\n${MELEE}`,
      'a title with a year': `2026 Regional, 1st place\n${MELEE}`,
      'BOM and CRLF': `\uFEFF${MELEE.replaceAll('\n', '\r\n')}`,
      'JSON from a chat': `\`\`\`json\n// mine\n${JSON.stringify({ ...EXPECTED, sideboard: SIDEBOARD })}\n\`\`\``,
      'comments as headings': MELEE.replace(/^[A-Z]\w+$/gm, '// $&'),
      'UTF-16': Buffer.from(`\uFEFF${MELEE}`, 'utf16le'),
      'sectioned ids':
        'Leader\n1 SOR_05\nBase\n1 sor-29\nDeck (6)\n2xSOR_044\n3 SOR 53\n1 SOR059\nSideboard:\n2 SOR_238',
      typed: `My deck
        1 Luke Skywalker, Faithful Friend [SOR-005]
        Administrators Tower
        2x Restored ARC-170 (SOR) 044
        Luke's Lightsaber x2
        - 1 x luke's lightsaber (SOR 053)  # a spare
        2-1B Surgical Droid
        SB: 2 C-3P0 - Protocol Droid`,
      'no heading after the base': `Leader\nSOR_005\nBase\nSOR_029\n2 SOR_044 Restored ARC-170\n3 SOR_053\n1 SOR_059
        # Sideboard (2 cards)\n2\tSOR_238`,
      picklist: `Picklist: Mine

        [ ]          Luke Skywalker | Faithful Friend
                     SOR 005
        [ ]          Administrator's Tower
                     SOR 029, SOR 295
        -----
        [ ] [ ]      Restored ARC-170
                     P26 999, SOR 044
        [ ] [ ] [ ]  Luke's Lightsaber
                     SOR 053
        [ ]          2-1B Surgical Droid
                     SOR 059
        Sideboard
        [ ] [ ]      C-3PO
                     SOR 238
        -----
        Needed tokens: Shield, Experience`,
      swudb: {
        metadata: { name: 'Mine', author: '' },
        leader: { id: 'SOR_005', count: 1 },
        secondleader: null,
        base: { id: 'SOR_029', count: 1 },
        deck: EXPECTED.cards.toReversed(),
        sideboard: SIDEBOARD,
      },
    }),
  )('%s', async (_form, content) => {
    expect(await checked(content)).toMatchObject({ ...EXPECTED, sideboard: SIDEBOARD });
  });
});

test('every card is found by its title, with or without a count and a number', () => {
  const finder = loadCards();
  const cards = bundledCards()
    .all()
    .filter(({ type }) => type !== 'token');
  const misread = cards.filter((card) => {
    const title = [card.name, card.subtitle].filter(Boolean).join(', ');
    const { entries } = readTextList(`${title}\n2 ${title}\n3x ${title} (${card.id.replace('_', ') ')}`, 'list');
    return (
      entries.map((entry) => `${entry.count} ${identify(entry, finder).id}`).join() !==
      `1 ${card.id},2 ${card.id},3 ${card.id}`
    );
  });
  expect(misread).toEqual([]);
});

describe('printings', () => {
  test('of Homeworlds and Icons are known by their other numbers', async () => {
    // Logray is HMW 45. Magistrate's Scout is LOF 32 and IC27 18.
    const { cards } = await checked(`${HEAD}1 HMW_317\n1 HMW_555\n1 HMW_897\n1 IC27_207\n1 IC27_385`);
    expect(cards).toEqual([
      { id: 'HMW_045', count: 3 },
      { id: 'LOF_032', count: 2 },
    ]);
  });

  test('a name that meant one card in version 1 still means that card', async () => {
    const { cards } = await checked(`${HEAD}1 Gungi\n2 Gungi | Fighting for Kashyyyk`);
    expect(cards).toHaveLength(2);
    expect(cards).toContainEqual({ id: 'LOF_093', count: 1 });
    expect(cards).toContainEqual({ id: 'HMW_166', count: 2 });
  });

  test('pitfall 15: variants and reprints are one card before copies and legality are checked', async () => {
    // Repair is SOR 74, in hyperspace SOR 339; its reprint is JTL 75, in hyperspace JTL 337.
    const { cards, problems } = await checked(`${HEAD}1 SOR_074\n1 SOR_339\n1 JTL_075\n1 JTL_337`);
    expect(cards).toEqual([{ id: 'SOR_074', count: 4 }]);
    expect(problems.filter((problem) => problem.includes('Repair'))).toEqual([
      'Repair (SOR_074) has 4 copies, and the limit is 3.',
    ]);
  });

  test('a promotional number goes by the name, or by an alias', async () => {
    const wampa = [{ id: 'SOR_164', count: 2 }];
    expect((await checked(`${HEAD}2 Wampa (P99) 7`)).cards).toEqual(wampa);
    await expect(checked(`${HEAD}2 P99_007`)).rejects.toThrow(/deck.txt:3: there is no card "P99_007".*alias file/);
    const aliases = fileOf('{ "P99_7": "Wampa" }', 'aliases.json');
    expect((await checked(`${HEAD}2 P99_007`, { aliases })).cards).toEqual(wampa);
    const { setup } = await loadSetup(`unlimited:aliases=${aliases}`, [fileOf(`${HEAD}2 P99_007`)]);
    expect(setup.decks[0].cards).toEqual(['SOR_164', 'SOR_164']);
    expect((await check(aliases)).summary).toBe('1 alias of Unlimited cards');
  });
});

test.each([
  [
    `${HEAD}3 Battlefeild Marine\n2 Wompa`,
    /deck.txt:3: .*Did you mean "Battlefield Marine".*\n.*deck.txt:4: .*"Wampa"/,
  ],
  [`Battlefeild Marine\nWampa\n${HEAD}`, /deck.txt:1: there is no card "Battlefeild Marine"/],
  [`${HEAD}2 Yoda`, /deck.txt:3: "Yoda" could be .*"Yoda \| Old Master"/],
  [`${HEAD}2 Wampa (SOR) 095`, /deck.txt:3: the number is that of Battlefield Marine/],
  [`${HEAD}1.5 Wampa`, /deck.txt:3: the count is "1.5"/],
  [`${HEAD}999 Wampa`, /more than the limit of 999 cards/],
  [{ leader: { id: 'SOR_005' }, deck: [{ id: 'SOR_164', count: -1 }] }, /deck.json:6: the count is -1/],
  [{ leader: { id: 'SOR_005' }, dek: [{ id: 'SOR_164', count: 1 }] }, /no part "dek". Did you mean "deck"/],
])('bad list %# is refused with its place', async (content, message) => {
  await expect(checked(content)).rejects.toThrow(message);
});

describe('loading for play', () => {
  test('an illegal deck plays with a warning, and a legal one with none', async () => {
    const { warnings } = await loadSetup('unlimited', [fileOf(`${HEAD}40 Wampa`), 'sor-vader']);
    expect(warnings).toEqual([expect.stringMatching(/not legal in Eternal.*at least 50.*40 copies/)]);
    expect((await loadSetup('unlimited:format=premier', ['sor-vader'])).warnings[0]).toMatch(/rotated out/);
  });

  test.each([
    ['Base: SOR_029\n9 Wampa', /has no leader/],
    ['Leader: SOR_005\n9 Wampa', /has no base/],
    [`${HEAD}9 Wampa\n1 Shield`, /deck.txt:4: the token Shield \(SOR_T02\) cannot be in the deck/],
  ])('a deck that cannot be set up is refused: %#', async (content, message) => {
    await expect(loadSetup('unlimited', [fileOf(content)])).rejects.toThrow(message);
  });

  test('the 22 bundled decks are listed, whole and legal', async () => {
    const listed = (await list('decks')).filter(({ game }) => game !== 'duels');
    expect(listed).toHaveLength(22);
    for (const { name, game } of listed) {
      const { setup } = await loadSetup(game, [name]);
      expect(setup.decks[0].cards, name).toHaveLength(game === 'twin-suns' ? 80 : 50);
      const { problems } = await deckCheck(name, { format: game === 'twin-suns' ? game : 'eternal' });
      expect(problems.filter((problem) => !problem.includes('suspended'))).toEqual([]);
    }
    await expect(loadSetup('unlimited', ['sor-luk'])).rejects.toThrow('Did you mean "sor-luke"?');
  });
});

const REFERENCE = join(PACKAGE_ROOT, '..', 'shared', 'unlimited');

describe.runIf(existsSync(REFERENCE))('against reference data, where it is beside the checkout', () => {
  test('the numbering rules give every variant of a main set', () => {
    const aliases = Object.entries(JSON.parse(readFileSync(join(REFERENCE, 'aliases.json'), 'utf8')));
    const regular = aliases.filter(([id]) => /^(SOR|SHD|TWI|JTL|LOF|IBH|SEC|LAW|ASH|TS26)_/.test(id));
    expect(regular.length).toBeGreaterThan(4000);
    expect(regular.filter(([id, card]) => ordinaryPrinting(id) !== card)).toEqual([]);
  });

  const decks = existsSync(REFERENCE) ? readdirSync(join(REFERENCE, 'decks'), { recursive: true }) : [];
  const files = decks.filter((file) => /\.(json|txt)$/.test(file)).map((file) => join(REFERENCE, 'decks', file));

  test('each bundled deck is the published list', async () => {
    for (const name of bundledDeckNames()) {
      const { leaders, base, cards } = await deckCheck(files.find((file) => file.endsWith(`${name}.json`)));
      expect(await deckCheck(name), name).toMatchObject({ leaders, base, cards });
    }
  });

  test('every real list loads and plays', async () => {
    for (const file of files) {
      const game = await loadGame(file.includes('twin-suns') ? 'twin-suns' : 'unlimited', { decks: [file, file] });
      let [state, moves] = [game.start(file), 0];
      for (; state.legalMoves().length > 0; moves++)
        state = state.apply(state.legalMoves().at(moves % 3 === 0 ? 0 : -1));
      expect(moves, file).toBeGreaterThan(5);
    }
  });
});
