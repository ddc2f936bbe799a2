import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { contentPath } from '../../../datasets/package-root.js';
import { loadGame } from '../../../datasets/setup.js';
import { puzzles } from '../../../experiments/commands/puzzles.js';
import { playContest } from '../../../experiments/training/contest.js';
import { loadField } from '../../../experiments/training/field.js';
import { InlineExecutor } from '../../../workers/jobs.js';

const SUNS = [
  'ts26-blood-brothers',
  'ts26-against-the-odds',
  'ts26-master-and-apprentice',
  'ts26-aggressive-negotiations',
];

describe('the bundled models', () => {
  it('take at most 2 MB each', () => {
    const sizes = readdirSync(contentPath('models'))
      .filter((name) => !name.endsWith('-value'))
      .map((name) => statSync(contentPath('models', join(name, 'model.json'))).size);
    expect(sizes).toHaveLength(5);
    expect(Math.max(...sizes)).toBeLessThan(2e6);
  });

  // A feature that changed its meaning would leave a model loading, but playing badly.
  it.each([
    ['unlimited', ['sor-vader'], 'fast', 'heuristic', 40],
    ['twin-suns', SUNS, 'neural:iterations=1', 'random', 12],
    ['twin-suns', SUNS.slice(1), 'neural:iterations=1', 'random', 12],
    ['duels', [], 'neural:iterations=1', 'random', 20],
    ['duels:variant=quick', [], 'neural:iterations=1', 'heuristic', 200],
  ])('play %s with %j well: %s beats %s', async (game, decks, agent, opponent, games) => {
    const [challenger, holder] = [await resolveAgent(agent), await resolveAgent(opponent)];
    const contest = { field: await loadField({ game, decks }), challenger, holder, seed: 'bundled' };
    const { interval, par } = await playContest(contest, games, { executor: new InlineExecutor() });
    expect(interval[0]).toBeGreaterThan(par);
  });

  it('leave two-player Twin Suns to another agent', async () => {
    const { rules } = await loadGame('twin-suns', { decks: SUNS.slice(2) });
    await expect(createAgent(await resolveAgent('neural'), rules)).rejects.toThrow(/twin-suns with 2 players/);
    expect(await createAgent(await resolveAgent('standard'), rules)).toHaveProperty('choose');
  });

  it('let strong find nine puzzles in ten', async () => {
    expect((await puzzles({ agent: 'strong' })).share).toBeGreaterThanOrEqual(0.9);
  });
});
