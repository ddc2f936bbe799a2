// Files as chats, web pages, terminals and spreadsheets give them.
import { expect, test } from 'vitest';
import { readDataFile } from '../../datasets/data-file.js';
import { readResultsFile } from '../../datasets/results-file.js';
import { readCollection } from '../../datasets/unlimited/deck/collection.js';
import { loadCards } from '../../datasets/unlimited/user-cards.js';
import { readRealResults } from '../../experiments/unlimited/lab/real-results.js';
import { checked, fileOf } from '../datasets/unlimited/support.js';

test.each([
  '```yaml\ngame: pig\n```\n',
  '\ngame:\u00a0pig\n',
  '\n\u001b[32mgame\u001b[0m: pig\n',
  '// exported\n{ "game": "pig" }\n',
])('%j reads as clean data, on the same line', (text) => {
  const file = fileOf(text, 'a.yaml');
  const { value, placeOf } = readDataFile(file);
  expect([value, placeOf(['game'])]).toEqual([{ game: 'pig' }, `${file}:2`]);
});

test('results may have code fences, and a count of games a decimal point', () => {
  expect(readResultsFile(fileOf('```csv\na,b,score\nx,y,1\n```\n')).rows).toMatchObject([{ a: 'x', b: 'y', score: 1 }]);
  const real = (games) => readRealResults(fileOf(`a,b,score,games\nx,y,0.5,${games}`), [['x'], ['y']]);
  expect(real('12.0')).toEqual([{ a: 0, b: 1, score: 0.5, games: 12 }]);
  for (const games of ['1.000', '9'.repeat(400)]) expect(() => real(games)).toThrow(/not a whole number/);
});

const collection = (text) => [...readCollection(fileOf(text, 'a.csv'), loadCards())].map(([{ id }, n]) => `${n} ${id}`);

test.each([
  'Set,CardNumber,Count,IsFoil\nSOR,005,1,false\nSOR,164,2,false\nSOR,164,1,true',
  'My cards\n\nQuantity;Name;Number;Set\n1.0;"Luke; Skywalker";5; SOR \n3.0;Wampa;164;SOR\n;;;',
  'SOR, 005, 1\nSOR, 164, 3',
  'SOR,005,1\nWampa,3,',
])('the collection %j has one Luke and three Wampas', (text) => {
  expect(collection(text)).toEqual(['1 SOR_005', '3 SOR_164']);
});

test.each([
  ['Set,Number,Count\nSOR,005,n/a\nSOR,164,3', /:2: the count is "n\/a"/],
  ['Set,Number,Count\nS-R,005,1\nSOR,164,3', /:2: there is no card/],
  ['SOR,005,\nSOR,164,3', /:1: /],
])('a faulty first row of %j is not taken for a title', (text, cause) => {
  expect(() => collection(text)).toThrow(cause);
});

test.each(['Leader\n1 (SOR)', '{"base": {"id": ""}}'])('the deck %j has a card with no name', async (text) => {
  await expect(checked(text)).rejects.toThrow(/:\d: the card has no name and no number/);
});
