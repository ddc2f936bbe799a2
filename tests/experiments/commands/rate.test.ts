import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rate } from '../../../index.js';
import { scratch } from '../run/support.js';

async function rated(content, options = {}) {
  const file = scratch('results.csv');
  writeFileSync(file, content);
  const warnings = [];
  return { ...(await rate(file, { onWarning: (warning) => warnings.push(warning), ...options })), warnings };
}

test.each([
  ['a clean file', 'a,b,score\nBo,Zoë,0\nZoë,Bo,0.5\nZoë,Bo,0.5\n'],
  ['semicolons and decimal commas', 'sep=;\r\nA;B;Score\r\nBo;Zoë;0\r\nZoë;Bo;0,5\r\nZoë;Bo;0,50\r\n;;\r\n'],
  [
    'a title, tabs and other columns',
    'Club "night\n\nscore\tb\ta\tround\n0%\tZoë\tBo\t1\n50%\tBo\tZoë\t2\n.5\tBo\tZoë\t3',
  ],
  [
    'chess results and stray spaces',
    ' a , b , score\n Bo ,Zoe\u0308,0-1\n"Zoë",Bo\u00a0,1/2-1/2\na,b,score\nZoë,Bo,½\n',
  ],
  ['UTF-16', Buffer.from('\ufeffa,b,score\nBo,Zoë,0\nZoë,Bo,0.5\nZoë,Bo,0.5\n', 'utf16le')],
])('%s gives two points to one', async (_, content) => {
  expect((await rated(content)).ratings).toMatchObject([
    { name: 'Zoë', elo: expect.closeTo(60.206, 3), games: 3 },
    { name: 'Bo', elo: expect.closeTo(-60.206, 3), games: 3 },
  ]);
});

test('the games of a block count as one unit, wherever they stand in the file', async () => {
  const rows = Array.from({ length: 400 }, (_, game) => `x,y,${game % 2},${game % 100}`).join('\n');
  const [blocked, loose] = [await rated(`a,b,score,block\n${rows}`), await rated(`a,b,score,note\n${rows}`)];
  // Four games that always agree are worth one.
  expect(blocked.ratings[0].interval[1] / loose.ratings[0].interval[1]).toBeCloseTo(2, 1);
  expect(loose.warnings).toEqual([expect.stringContaining('ignored columns: note')]);
});

test('rows that are summed as they come give the figures of rows that are kept, each as its own block', async () => {
  const results = ['1', '0', '2-1', '0.3', '0-2-1', '1', '1/2'];
  const rows = Array.from(
    { length: 90 },
    (_, at) => `s${at % 3},s${(at >> 1) % 4},${results[at % 7]},d${at % 2},d${(at % 5) & 1}`,
  );
  const file = (isKept) =>
    `a,b,score,a_deck,b_deck,block\n${rows.map((row, at) => `${row},${isKept(at) ? at : ''}`).join('\n')}`;
  const figures = async (isKept) =>
    JSON.stringify(await rated(file(isKept)), (_, value) => value?.toFixed?.(5) ?? value);
  const kept = await figures(() => true);
  expect(JSON.parse(kept).terms.decks).toHaveLength(2);
  expect([await figures(() => false), await figures((at) => at % 4 === 0)]).toEqual([kept, kept]);
});

test.each([
  ['UTF-8', (text) => text],
  ['Windows-1252, with CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
  ['UTF-16, with CR', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r')}`, 'utf16le').swap16()],
])('a file that is read in pieces loses no row, letter or line number: %s', async (_, saved) => {
  const text = `a,b,score,note\n${`Zoë,"Bo, Jr",1,"${'é'.repeat(300).concat('\n').repeat(3)}"\n\n`.repeat(250)}`;
  expect((await rated(saved(text))).ratings).toMatchObject([
    { name: 'Zoë', games: 250 },
    { name: 'Bo, Jr', games: 250 },
  ]);
  await expect(rated(saved(`${text}x,y,7`))).rejects.toThrow('csv:1252: the score is "7"');
  await expect(rated(saved(`${text}x,"y,1\nx,y,1`))).rejects.toThrow('csv:1252: a quotation mark');
});

test.each(['VADER', 'Vader.', 'Ｖader'])('%s beside Vader draws a warning', async (name) => {
  const { warnings } = await rated(`a,b,score\nVader,Luke,1\nLuke,${name},1`);
  expect(warnings).toEqual([expect.stringContaining('rated as different sides')]);
});

test('the seat is fitted only on request, and only where it can be', async () => {
  const content = 'a,b,score\nx,y,1\nx,y,1\nx,y,0\ny,x,1\ny,x,1\ny,x,0';
  expect((await rated(content)).terms.seats).toBeNull();
  expect((await rated(content, { seats: true })).terms.seats[0].elo).toBeCloseTo(60.206, 3);
  await expect(rated('a,b,score\nx,y,1\nx,y,0', { seats: true })).rejects.toThrow(/seat cannot be told/);
});

test.each([
  ['', /is empty/],
  ['a,b,score\n', /no games/],
  ['a,b,socre\nx,y,1', /csv:1: .*Should "socre" be "score"/],
  ['a,b,score,score\nx,y,1,0', /two columns called "score"/],
  ['a,b,score\nx,y,1\n\nx,y,3', /csv:4: the score is "3"/],
  ['a,b,score\nx,y,', /csv:2: the column "score" is empty/],
  ['a,b,score\nx,y,0,5', /csv:2: "5" is under no column/],
  ['a,b,score\nx,"y,1\nx,y,1', /quotation mark/],
  ['a,b,score\nx,x,1', /only one side/],
  [`a,b,score\n${Array.from({ length: 500 }, (_, side) => `x,y${side},1`).join('\n')}`, /limit of 500/],
])('bad file %# is refused', async (content, message) => {
  await expect(rated(content)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});
