import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { resolveAgent } from '../../../agents/registry.js';
import { contentPath } from '../../../datasets/package-root.js';
import { resume } from '../../../experiments/run/resume.js';
import { fingerprints } from '../../../workers/fingerprints/fingerprint.js';
import { AUCTION, BIDDER, inline, play, scratch } from '../../experiments/run/support.js';

const FIRST_MOVE = 'create: () => ({ choose: (decision) => decision.moves[0] })';
const SUNS = { game: 'twin-suns:maxRounds=1', decks: ['ts26-blood-brothers', 'ts26-against-the-odds'] };

function written(name, text = '') {
  const file = scratch(name);
  writeFileSync(file, text);
  return file;
}

async function expectWatched(file, options) {
  const { folder } = await play({ games: 2, ...options });
  expect((await resume(folder, { games: 4, ...inline() })).games).toBe(4);
  appendFileSync(file, '\n');
  await expect(resume(folder, { games: 6, ...inline() })).rejects.toThrow(`the file ${file} changed`);
}

test('resume notices a changed module inside priority', () => {
  const file = written('mine.mjs', `export default { ${FIRST_MOVE} };`);
  return expectWatched(file, { ...SUNS, agents: [`priority:agent=${relative('.', file)}`] });
});

test('resume notices a changed model', () => {
  const folder = scratch('model');
  cpSync(contentPath('models', 'duels-quick'), folder, { recursive: true });
  const agents = [`neural:model=${folder},iterations=1`];
  return expectWatched(join(folder, 'model.json'), { game: 'duels:variant=quick', agents });
});

test("resume notices a changed file that an option of a user's agent names", () => {
  const book = written('book.txt');
  const agent = written(
    'mine.mjs',
    `export default { options: { book: { type: 'text', path: true } }, ${FIRST_MOVE} };`,
  );
  return expectWatched(book, { game: AUCTION, agents: [`${agent}:book=${book}`] });
});

test("resume notices a changed file that an option of a user's game names", () => {
  const board = written('board.txt');
  const source = `import game from ${JSON.stringify(AUCTION)};
    export default { ...game, options: { ...game.options, board: { type: 'text' } } };`;
  return expectWatched(board, { game: `${written('game.mjs', source)}:board=${board}`, agents: [BIDDER] });
});

test("a model inside priority, a program's arguments and a study's finisher are watched", async () => {
  const [model, weights] = [written('model.json'), written('weights.bin')];
  const specs = ['priority:agent=neural:model=.', `external:command=bot --weights=${weights}`];
  const entrants = await Promise.all(specs.map(async (spec) => ({ agent: await resolveAgent(spec, dirname(model)) })));
  const found = await fingerprints({ setups: [{ game: 'pig' }], entrants }, { finisher: await resolveAgent(BIDDER) });
  for (const file of [model, weights, BIDDER]) expect(found).toHaveProperty([`the file ${file}`]);
});
