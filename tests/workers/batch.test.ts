import { expect, onTestFinished, test } from 'vitest';
import { designTournament } from '../../experiments/kinds/tournament/design.js';
import { planOf } from '../../experiments/run/start.js';
import { playBatch, releaseTables } from '../../workers/play/batch.js';

test('a batch that is played table by table has the rows of its blocks played one at a time, in order', async () => {
  onTestFinished(releaseTables);
  const decks = ['sor-luke', 'sor-vader', 'lof-maul'];
  const plan = planOf(await designTournament({ game: 'unlimited', agents: ['random'], decks }), { keepMoves: 0 });
  const rowsOf = ({ games }) =>
    [...games.game].map((game, row) => [game, games.table[row], games.decisions[row], games.fact_rounds[row]]);
  const singly = [];
  for (let block = 2; block < 10; block++)
    singly.push(...rowsOf(await playBatch({ firstBlock: block, blocks: 1 }, plan)));

  expect(singly.map(([game]) => game)).toEqual(Array.from({ length: 16 }, (_, row) => 4 + row));
  expect(rowsOf(await playBatch({ firstBlock: 2, blocks: 8 }, plan))).toEqual(singly);
});
