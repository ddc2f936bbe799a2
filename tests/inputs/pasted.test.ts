// Files as chats, web pages, terminals and spreadsheets give them.
import { expect, test } from 'vitest';
import { readDataFile } from '../../datasets/data-file.js';
import { readDeckFile } from '../../datasets/duels/deck-file.js';
import { readResultsFile } from '../../datasets/results-file.js';
import { readTextFile } from '../../datasets/text-file.js';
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

test('results may have code fences', () => {
  const rows = [];
  readResultsFile(fileOf('```csv\na,b,score\nx,y,1\n```\n'), (row) => rows.push(row));
  expect(rows).toMatchObject([{ a: 'x', b: 'y', score: 1 }]);
});

test.each(['Leader\n1 (SOR)', '{"deck": [{"id": "", "count": 1}]}'])(
  'the deck %j has a card with no name',
  async (text) => {
    await expect(checked(text)).rejects.toThrow(/:\d: the card has no name and no number/);
  },
);

test('a sheet of Duels cards may have exponents and a row of totals', () => {
  const file = fileOf('name,value,colour,symbols\nA,8E+00,blue,\nTotal,1.2E+01,red,\nTotal,20,,', 'a.csv');
  expect(readDeckFile(file).deck.cards.map(({ name, value }) => `${name} ${value}`)).toEqual(['A 8', 'Total 12']);
});

const TEXT = 'Zoë’s €5, Muñoz and Škoda';
const WINDOWS_1252 = Buffer.from('Zo\xeb\x92s \x805, Mu\xf1oz and \x8akoda', 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`), TEXT],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), TEXT],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(), TEXT],
  ['Windows-1252', WINDOWS_1252, TEXT],
  ['UTF-8 with a stray byte', Buffer.concat([Buffer.from(`${TEXT} 林 `), Buffer.of(0x92)]), `${TEXT} 林 ’`],
  ['two files joined', Buffer.concat([Buffer.from(`\ufeff${TEXT}\n`), WINDOWS_1252]), `${TEXT}\n${TEXT}`],
])('%s keeps its accents', (_, bytes, text) => {
  expect(readTextFile(fileOf(bytes))).toBe(text);
});

test('UTF-16 with no byte order mark is refused, with the cure', () => {
  for (const text of ['3 Wampa', TEXT])
    expect(() => readTextFile(fileOf(Buffer.from(text, 'utf16le')))).toThrow(/Save it .* UTF-8/);
});
