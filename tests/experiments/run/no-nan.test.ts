import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { reportSummaries } from '../../../experiments/commands/html-report.js';
import { describerOf } from '../../../experiments/run/report.js';
import { ladder, match, sprt, tournament, whatIf } from '../../../index.js';
import { AUCTION, BIDDER, inline, scratch } from './support.js';

/** The auction, with `rules` in place of some of its own. */
function auctionWith(rules) {
  const file = scratch('game.mjs');
  const create = `create: (setup) => ({ ...auction.create(setup), ${rules} })`;
  writeFileSync(file, `import auction from '${pathToFileURL(AUCTION)}'; export default { ...auction, ${create} };`);
  return file;
}

function* nonFinite(value, path = '') {
  if (typeof value === 'number' && !Number.isFinite(value)) yield path;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* nonFinite(inner, `${path}.${key}`);
}

describe.each([
  ['one deal is swept', '', [2, 0]],
  ['every game is drawn', '', [1, 1]],
  ['every game fails', 'step() { throw new Error("broken"); }', [2, 0]],
  ['nobody scores', 'scores: (state, scores) => scores.fill(0)', [2, 0]],
  ['no game has a move', 'actor: () => -2', [2, 0]],
])('when %s, every number is finite', (_, rules, bids) => {
  const agents = bids.map((bid, at) => `${BIDDER}:bid=${bid}${at === 0 ? '' : ',fault=none'}`);

  test.each([
    ['match', match, { agents, precision: 0.1 }],
    ['tournament', tournament, { agents: [...agents, 'random'] }],
    ['ladder', ladder, { agent: BIDDER, option: 'bid', budgets: [1, 2] }],
    ['sprt', sprt, { agents, model: 'normalized', elo0: 0, elo1: 250 }],
    ['what-if', whatIf, { agents, set: ['odd=cap'] }],
  ])('in %s', async (_name, command, options) => {
    const summary = await command({ game: auctionWith(rules), games: 2, out: scratch(), ...inline(), ...options });
    expect([...nonFinite(summary)]).toEqual([]);
    expect((await describerOf(summary))(summary)).not.toMatch(/NaN|Infinity|undefined/);
    const { file } = await reportSummaries([summary], { to: scratch('report.html'), replays: 0 });
    const page = readFileSync(file, 'utf8').replaceAll(/<script.*?<\/script>/gs, '');
    expect(page.match(/.{0,60}(NaN|Infinity|undefined).{0,20}/g)).toBeNull();
  });
});
