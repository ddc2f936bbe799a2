// Lists whose parts have no heading, or another site's names.
import { expect, test } from 'vitest';
import { checked } from '../datasets/unlimited/support.js';

const HEAD = '1 SOR_005\n\n1 SOR_029\n\n';
const MAIN = '40 Wampa\n10 Repair\n';
const SIDE = '6 Battlefield Marine\n4 Vanquish\n';

async function sizes(content) {
  const { cards, sideboard } = await checked(content);
  return [cards, sideboard].map((part) => part.reduce((sum, { count }) => sum + count, 0));
}

test.each([
  [`${HEAD}${MAIN}\n${SIDE}`, [50, 10]],
  [`${HEAD}Deck\n${MAIN}-----\n${SIDE}`, [50, 10]],
  [`${HEAD}${MAIN}\n${SIDE}`.replaceAll('\n', '\n\n'), [50, 10]],
  [`${HEAD}${MAIN}// my sideboard for the regional\n${SIDE}`, [50, 10]],
  [`${HEAD}${MAIN}2 Vanquish (SB)\n1 Wampa # side`, [50, 3]],
  [`${HEAD}${MAIN}${SIDE}`.replaceAll('\n', '\n\n'), [60, 0]],
  [`${HEAD}${MAIN}\nDeck\n${SIDE}`, [60, 0]],
  [`${HEAD}44 Wampa\n8 Battlefield Marine\n\n4 Repair\n4 Vanquish`, [60, 0]],
  [`${HEAD}${MAIN}\n10 Alliance X-Wing`, [50, 10]],
  ['"Name","Count"\n"SOR_005","1"\n"SOR_029","1"\n"Wampa","50.0"', [50, 0]],
  ['Name,Count\nSOR_005,1\nSOR_029,1\nWampa,50\nSideboard,\nRepair,2', [50, 2]],
  [`${HEAD}30 Wampa\n10 Repair\n\n${SIDE}`, [50, 0]],
  // Data Vault needs 60 cards.
  [`1 SOR_005\n1 Data Vault\n${MAIN}\n${SIDE}`, [60, 0]],
])('%j has a deck and sideboard of %j', async (text, expected) => {
  expect(await sizes(text)).toEqual(expected);
});

test.each([
  [`${HEAD}${MAIN}\n2 Vanquish`, 50],
  [`${HEAD}40 Wampa\n12 Repair\n\n${SIDE}`, 52],
  [`${HEAD}44 Wampa\n6 Battlefield Marine\n\n6 Repair\n4 Vanquish`, 50],
  [`${HEAD}25 Wampa\n5 Repair\n\n${SIDE}`, 30],
])('%j is ambiguous', async (text, above) => {
  await expect(checked(text)).rejects.toThrow(`deck.txt:8: the list is ambiguous. After ${above} cards`);
});

test.each([
  ['Name,Main,Side\nWampa,3,\nRepair,,2', '"Main" and "Side"'],
  ['Cost\tCard\n4\tWampa\n1\tRepair', '"Cost"'],
])('the sheet %j has numbers that are not copies in the deck', async (text, columns) => {
  await expect(checked(text)).rejects.toThrow(`deck.txt:1: the numbers under ${columns} cannot be read`);
});

test('a deck and sideboard side by side are not read as one card', async () => {
  await expect(checked('Main\tSideboard\n3 Wampa\t1 Repair')).rejects.toThrow('deck.txt:2: there is no card');
});

const DECK = { leader: { id: 'SOR_005' }, base: { id: 'SOR_029' }, deck: [{ id: 'SOR_164', count: 1 }] };

test.each([{ leader2: { id: 'SOR_009', count: 1 } }, { leader_2: 'SOR_009' }])('%j is a leader', async (part) => {
  expect((await checked({ ...DECK, ...part })).leaders).toEqual(['SOR_005', 'SOR_009']);
});

test.each([{ coLeader: 'SOR_009' }, { extra: ['SOR_074'] }, { extra: { SOR_074: 2 } }, { extra: [{ id: 'SOR_074' }] }])(
  'the cards in %j are not lost',
  async (part) => {
    await expect(checked({ ...DECK, ...part })).rejects.toThrow('a deck has no part');
  },
);

test("a site's own fields are passed over", async () => {
  expect(await sizes({ ...DECK, cover: 'SOR_164', tags: ['aggro'], views: 3 })).toEqual([1, 0]);
});
