import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { describeTuning } from '../../../experiments/training/describe.js';
import { tune } from '../../../experiments/training/tune.js';
import { InlineExecutor } from '../../../workers/jobs.js';
import { scratch } from '../run/support.js';

const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));
const agent = fixture('guesser.mjs');
const options = {
  game: fixture('guessing-game.mjs'),
  agent,
  games: 2,
  checkGames: 60,
  executor: new InlineExecutor(),
  get out() {
    return scratch();
  },
};

describe('tune', () => {
  it('finds the known best of a number and a whole number, and keeps the other options', async () => {
    const summary = await tune({ ...options, agent: `${agent}:mood=calm`, vary: ['x=0..0.99', 'y=0..9'], steps: 200 });
    expect(summary.values).toEqual({ x: expect.closeTo(0.7, 1), y: 3 });
    expect(summary.tuned).toBe(`${agent}:mood=calm,x=${summary.values.x},y=3`);
    expect(summary.improved).toBe(true);
  });

  it('claims no improvement on an agent that was already best', async () => {
    const summary = await tune({
      ...options,
      agent: `${agent}:x=0.7,y=3`,
      vary: ['x=0..0.5'],
      steps: 10,
      checkGames: 4,
    });
    expect(summary.values.x).toBeLessThanOrEqual(0.5);
    expect(summary.check.score).toBeLessThan(0.5);
    expect(describeTuning(summary)).toContain('does not show an improvement');
  });

  it.each([
    [[], /Name an option/],
    [['x'], /name=least\.\.most/],
    [['xx=0..1'], /no option "xx"\. Did you mean "x"/],
    [['mood=0..1'], /not a number/],
    [['x=0..2'], /at most 0.99/],
    [['y=0..2.5'], /whole number/],
    [['x=0.5..0.1'], /less than the second/],
    [['y=0..1', 'y=2..3'], /twice/],
  ])('refuses to vary %j', async (vary, reason) => {
    await expect(tune({ ...options, vary })).rejects.toThrow(reason);
  });
});
