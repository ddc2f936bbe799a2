import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { describerOf } from '../../../../../experiments/run/report.js';
import { deckGauntlet, deckPractice, deckSwap, htmlReport, resume, whatIf } from '../../../../../index.js';
import { inline, scratch } from '../../../run/support.js';
import { deckWith, lab } from '../lab/support.js';

const gamesOf = (folder) => JSON.parse(readFileSync(join(folder, 'model.json'), 'utf8')).games;
const modelsOf = (folder) => new StoredRun(folder).manifest.plan.entrants.map(({ agent }) => agent.options.model);
const starters = () => ({
  deck: 'sor-luke',
  against: ['sor-vader'],
  agents: ['fast'],
  games: 2,
  out: scratch(),
  ...inline(),
});

test('practice writes a model that the deck commands take, and measures the gain on each side', async () => {
  const options = lab({ agents: undefined });
  const summary = await deckPractice({ ...options, decks: [deckWith('20 Twin Two')], games: 16, checkGames: 16 });
  expect(summary).toMatchObject({ model: options.out, practiceGames: 16, games: 16, deckGain: { games: 4 } });
  expect(modelsOf(summary.folder)).toEqual([undefined, options.out, undefined, options.out]);
  expect((await describerOf(summary))(summary)).toContain(`standard:model=${options.out}`);
  const used = await deckGauntlet({ ...starters(), agents: [`standard:model=${options.out}`] });
  expect(used).toMatchObject({ games: 2, failed: 0 });
});

test('known lists are not practised, and a verdict says how far its agent is from real results', async () => {
  const summary = await deckGauntlet(starters());
  expect(existsSync(join(summary.folder, 'model.json'))).toBe(false);
  const trust = /not the faults of fast\. Among 27 tournament decks, its matchups were \d+ points from real results/;
  expect((await describerOf(summary))(summary)).toMatch(trust);
  const { file } = await htmlReport(summary.folder, { to: scratch('report.html'), replays: 0 });
  expect(readFileSync(file, 'utf8')).toMatch(trust);
  const { notices } = await deckGauntlet({ ...starters(), agents: ['random'] });
  expect(notices).toEqual([expect.stringMatching(/faults of random.*not been compared with real results/)]);
});

test('a new list is practised first, and the model moves with the run', async () => {
  const options = lab({ agents: ['fast'], deck: deckWith('20 Twin Two'), games: 2 });
  const summary = await deckGauntlet(options);
  expect(summary.notices[0]).toMatch(/had hardly played mine; plain, so it practised first, for 8 games/);
  const moved = scratch();
  renameSync(summary.folder, moved);
  expect(modelsOf(moved)).toEqual([moved, moved]);
  expect(await resume(moved, { ...inline(), games: 4 })).toMatchObject({ games: 4, failed: 0 });
  const unpractised = await deckGauntlet({ ...options, out: scratch(), practice: 0 });
  expect(modelsOf(unpractised.folder)).toEqual([undefined, undefined]);
});

test("a card that is brought in or changed is practised, by both sides' games", async () => {
  const { cards } = lab();
  const swap = await deckSwap({ ...starters(), cards, remove: ['Repair'], add: ['Twin One'], practice: 8 });
  expect(swap.notices[0]).toMatch(/had hardly played Twin One, so/);
  const decks = ['sor-luke', 'sor-vader'];
  const change = await whatIf({
    ...inline(),
    out: scratch(),
    game: 'unlimited',
    decks,
    set: ['Repair.cost=0'],
    games: 2,
    practice: 8,
  });
  expect(change.notices[0]).toMatch(/had hardly played Repair, so/);
  expect(gamesOf(change.folder)).toBe(gamesOf(swap.folder));
});
