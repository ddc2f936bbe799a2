// Results as Melee and spreadsheets write them.
import { expect, test } from 'vitest';
import { rate } from '../../experiments/commands/rate.js';
import { readRealResults } from '../../experiments/games/unlimited/lab/real-results.js';
import { fileOf } from '../datasets/unlimited/support.js';

function real(text) {
  const warnings = [];
  const [{ score, games }] = readRealResults(fileOf(text, 'a.csv'), [['x'], ['y']], (line) => warnings.push(line));
  return { score, games, warnings };
}

test.each([
  ['x,y,0.5,"1,200"', 1200],
  ['x,y,0.5,1,200', 1200],
  ['x,y,0.5,"1,000"', 1000],
  ['x,y,0.5,"1,200.00"', 1200],
  ['x,y,0.5,"1,234,567"', 1_234_567],
  ['x,y,0.5,1\u202f200', 1200],
  ['x,y,0.5,12.0', 12],
  ['x,y,0.5,1.20E+03', 1200],
  ['x,y,0.5,12\nTotal,,0.5,12', 12],
  ['x;y;0,5;1.000', 1000],
  ['x;y;0,5;12,0', 12],
  ["x;y;0.5;1'200", 1200],
])('%j is of %i games', (row, games) => {
  const header = ['a', 'b', 'score', 'games'].join(row[1]);
  expect(real(`${header}\n${row}`)).toEqual({ score: 0.5, games, warnings: [] });
});

test.each([
  ['x,y,0.5,1.000', /csv:2: "1.000" games could be 1 or 1000/],
  ['x,y,0.5,1.5', /not a whole number/],
  [`x,y,0.5,${'9'.repeat(400)}`, /not a whole number/],
  ['x,y,0,5,200', /under no column/],
  ['x,y,2-1-0,5', /is of 3 games, but "games" says 5/],
  ['x,y,z won 2-0-0,', /neither a nor b/],
  ['x,y,2/1/2000,', /made a date/],
  ['x,y,02-01-00,', /made a date/],
  ['x,,0.4,10', /"b" is empty/],
])('%j is refused', (row, cause) => {
  expect(() => real(`a,b,score,games\n${row}`)).toThrow(cause);
});

test.each([
  ['2-1-0', 2 / 3, 3],
  ['0 – 2', 0, 2],
  ['1-1-1', 0.5, 3],
  ['1-0-1', 0.75, 2],
  ['y won 2-1-0', 1 / 3, 3],
  ['x won 2-0-0', 1, 2],
  ['1-1-0 Draw', 0.5, 2],
  ['1-0', 1, 1],
])('the record %s is a score of %d in %i games', (record, score, games) => {
  expect(real(`a,b,score\nx,y,${record}`)).toEqual({ score: expect.closeTo(score), games, warnings: [] });
});

const UNPLAYED = ['x,BYE,2-0-0', 'x,,2-0-0', 'x,-,1', 'y,,y was assigned a bye', '(bye),y,0', 'x,y,0-0-3 Draw'];

test('byes and agreed draws are no games, and draw one warning', async () => {
  const text = `a,b,score\nx,y,2-1-0\n${UNPLAYED.join('\n')}\ny,x,1-2-0`;
  const warning = expect.stringMatching(/byes and unplayed matches are left out: 6 in all \(line 3, 4/);
  expect(real(text)).toEqual({ score: expect.closeTo(2 / 3), games: 6, warnings: [warning] });
  const warnings = [];
  const { games, ratings } = await rate(fileOf(text, 'a.csv'), { onWarning: (line) => warnings.push(line) });
  // Odds of 2 to 1 are a lead of 400 log10(2).
  expect({ games, ratings, warnings }).toMatchObject({
    games: 6,
    ratings: [
      { name: 'x', elo: expect.closeTo(60.206, 3) },
      { name: 'y', elo: expect.closeTo(-60.206, 3) },
    ],
    warnings: [warning],
  });
});

test('a match is rated as its games in one block', async () => {
  const matches = await rate(fileOf('a,b,score\nx,y,2-0\nx,y,1-2\nx,y,2-0', 'a.csv'));
  const rows = ['1,1', '1,1', '1,2', '0,2', '0,2', '1,3', '1,3'].map((cells) => `x,y,${cells}`);
  expect(matches).toEqual(await rate(fileOf(`a,b,score,block\n${rows.join('\n')}`, 'a.csv')));
  await expect(rate(fileOf('a,b,score\nx,y,2-1\ny,x,2-1', 'a.csv'), { seats: true })).rejects.toThrow(/first seat/);
});
