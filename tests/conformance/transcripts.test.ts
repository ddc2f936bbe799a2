// One seeded random game for each line of games.ts. A transcript that changes means that seeds give other games than
// they did, or that narration has changed. If that is meant, run `npm run transcripts` and read the difference.
import { expect, it } from 'vitest';
import { loadSetup } from '../../datasets/setup.js';
import { opening, playOn } from '../../experiments/conformance/walk.js';
import { createRules } from '../../games/create.js';
import { GAME_CASES, titleOf } from './games.js';

const SEED = 'transcript';

it.each(GAME_CASES.map((entry) => [titleOf(entry), entry] as const))('%s', async (title, { spec, decks }) => {
  const { setup, notices } = await loadSetup(spec, decks);
  const rules = await createRules(setup);
  const lines = [title, ...notices];
  const observer = (event) => void lines.push(`  ${event.text}`);
  const end = playOn(rules, opening(rules, SEED, observer), SEED, observer, ({ before, actor, move }) => {
    lines.push(`${actor < 0 ? 'chance' : `p${actor + 1}`}: ${rules.moveText(before, move)}`);
  });
  const scores = new Float64Array(rules.players);
  rules.scores(end, scores);
  lines.push(`scores: ${scores.join(' ')}${rules.unfinished(end) ? ' (unfinished)' : ''}`);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`transcripts/${title.replace(/\W+/g, '-')}.txt`);
});
