import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describePuzzles, puzzles } from '../../../../experiments/commands/puzzles.js';
import { scratch } from '../../run/support.js';

function agentThat(choose: string) {
  const file = scratch('agent.mjs');
  writeFileSync(file, `export default { create: () => ({ choose: ${choose} }) };`);
  return file;
}

/** Takes the blast counter, or failing that the last of its moves, which is a counter or a pass. */
const BLASTER = `(decision) => {
  const moves = decision.moves.subarray(0, decision.moveCount);
  return moves.find((move) => decision.moveText(move) === 'take blast') ?? moves.at(-1);
}`;

describe('puzzles', () => {
  test('counts the puzzles in which the agent makes a best move', async () => {
    const summary = await puzzles({ agent: agentThat(BLASTER), game: 'twin-suns' });
    const found = summary.puzzles.filter((result) => result.found).map(({ name }) => name);
    expect(found).toEqual(['blast-for-the-win', 'blast-two-at-once', 'blast-before-the-rival']);
    expect(summary).toMatchObject({ seed: '1', found: 3, total: 13, share: 3 / 13 });
    const text = describePuzzles(summary);
    expect(text).toMatch(/leave-the-blast +missed +take blast/);
    expect(text).toContain('leave-the-blast: take initiative. The blast eliminates p2');
    expect(text).toContain('found 3 of 13: 0.231 (95% interval 0.062 to 0.540).');
  });

  test('the seed decides the moves', async () => {
    const play = async (seed) => (await puzzles({ agent: 'random', game: 'twin-suns', seed })).puzzles;
    const first = await play(7);
    expect(await play('7')).toEqual(first);
    expect(await play(8)).not.toEqual(first);
  });

  test.each([
    [{ agent: 'random', game: 'twinsuns' }, /no puzzles for "twinsuns"\. Did you mean "twin-suns"/],
    [{ agent: 'heuristc' }, /Did you mean "heuristic"/],
    [{ agent: undefined }, /Name the agent/],
  ])('refuses %j', async (options, message) => {
    await expect(puzzles(options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test("names the puzzle in which a user's agent fails", async () => {
    await expect(puzzles({ agent: agentThat('() => -5') })).rejects.toThrow(/puzzle plain-lethal: choose\(\) gave -5/);
  });
});
