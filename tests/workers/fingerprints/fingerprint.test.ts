import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { resolveAgent } from '../../../agents/registry.js';
import { scratch } from '../../experiments/run/support.js';
import { copyKessel } from './copied-kessel.js';

const kessel = copyKessel();
const { buildFingerprints, changedParts, fingerprints } = await kessel.load('workers/fingerprints/fingerprint.ts');

async function planOf(game, spec) {
  return { setups: [{ game, options: {}, decks: [] }], entrants: [{ agent: await resolveAgent(spec) }] };
}

const addCode = (text) => `${text}\nMath.random();\n`;
const changeWeight = (text) => text.replace(/(?<="(first|head)": ")./, (letter) => (letter === 'A' ? 'B' : 'A'));

async function changedBy(game, spec, file, edit) {
  const plan = await planOf(game, spec);
  const before = await fingerprints(plan);
  kessel.edit(file, edit);
  return changedParts(before, await fingerprints(plan));
}

describe("a run's fingerprint", () => {
  test.each([
    ['duels', 'random', 'engine/duels/referee.ts', 'the rules'],
    ['duels', 'random', 'engine/core/random.ts', 'the rules'],
    ['twin-suns', 'random', 'engine/unlimited/rules/moves.ts', 'the rules'],
    ['duels', 'heuristic', 'agents/duels/policy.ts', 'the agents'],
    ['duels', 'standard', 'agents/duels/inputs/census.ts', 'the agents'],
    ['duels', 'fitted', 'agents/value/search.ts', 'the agents'],
    ['pig', 'strong', 'agents/search/tree.ts', 'the agents'],
    ['twin-stars', 'strong', 'agents/solver/values.ts', 'the agents'],
    ['twin-suns', 'priority:agent=neural', 'agents/unlimited/features/hand.ts', 'the agents'],
    ['pig', 'random', 'workers/play/streams.ts', 'the agents'],
    ['pig', 'random', 'datasets/runs/plan.ts', 'the agents'],
    ['unlimited', 'standard:model=mine', 'agents/value/search.ts', 'the agents'],
  ])('of %s by %s covers %s', async (game, spec, file, part) => {
    expect(await changedBy(game, spec, file, addCode)).toEqual([part]);
  });

  test.each([
    ['duels', 'neural', 'duels', ['the bundled models']],
    ['twin-suns', 'priority:agent=neural', 'twin-suns', ['the bundled models']],
    ['duels', 'neural:model=mine', 'duels-quick-value', ['the bundled models']],
    ['duels', 'fitted', 'duels-quick-value', ['the bundled models']],
    ['duels', 'neural', 'unlimited', []],
    ['duels', 'standard', 'duels', []],
    ['duels', 'neural:model=mine', 'duels', []],
    ['unlimited', 'heuristic', 'unlimited', []],
    ['unlimited', 'standard', 'unlimited', []],
    ['unlimited', 'neural', 'twin-suns', []],
  ])('of %s by %s, with the model %s changed, differs in %j', async (game, spec, model, parts) => {
    expect(await changedBy(game, spec, `content/models/${model}/model.json`, changeWeight)).toEqual(parts);
  });

  test.each(['fast', 'standard', 'strong'])('covers the models behind the preset %s', async (preset) => {
    const { 'the bundled models': none } = await fingerprints(await planOf('unlimited', 'random'));
    expect((await fingerprints(await planOf('unlimited', preset)))['the bundled models']).not.toBe(none);
  });

  test.each([
    ['duels', 'standard', 'agents/unlimited/policy.ts', addCode],
    ['duels', 'neural', 'agents/unlimited/features/hand.ts', addCode],
    ['duels', 'heuristic', 'agents/search/tree.ts', addCode],
    ['duels', 'standard', 'agents/duels/features.ts', addCode],
    ['duels', 'neural', 'experiments/games/duels/drawing.ts', addCode],
    ['unlimited', 'standard', 'experiments/games/unlimited/lab/verdict.ts', addCode],
    ['unlimited', 'standard', 'games/unlimited.ts', (text) => text.replace('iterations=50', 'iterations=60')],
    ['twin-suns', 'standard', 'engine/duels/referee.ts', addCode],
    ['unlimited', 'standard', 'content/unlimited/legality.json', (text) => `${text}\n`],
    ['duels', 'neural', 'content/models/duels/model.json', (text) => text.replaceAll('\n', '\r\n')],
    ['duels', 'heuristic', 'agents/duels/policy.ts', (text) => `/** Why\n * so. */\n${text}// A note.\n`],
    ['duels', 'random', 'engine/duels/referee.ts', (text) => text.replaceAll('\n', '\r\n')],
    [
      'duels',
      'standard',
      'agents/registry.ts',
      (text) => text.replace('  random:', "  novel: async () => (await import('./novel.js')).novel,\n  random:"),
    ],
  ])('of %s by %s ignores a change to %s that cannot matter', async (game, spec, file, edit) => {
    expect(await changedBy(game, spec, file, edit)).toEqual([]);
  });

  test.each([
    ['', []],
    ['knowledge: () => ({}),', ['the agents']],
  ])("of a preset in a user's game with { %s } differs in %j when the solver changes", async (parts, changed) => {
    const game = scratch('game.mjs');
    writeFileSync(game, `export default { ${parts} create() {} };`);
    expect(await changedBy(game, 'strong', 'agents/solver/values.ts', addCode)).toEqual(changed);
  });

  test("ignores stray files, as a queue's does", async () => {
    const plan = await planOf('unlimited', 'standard');
    const before = [await fingerprints(plan), buildFingerprints()];
    const strays = ['.DS_Store', 'Thumbs.db', 'unlimited/._model.json'].map((name) => `content/models/${name}`);
    for (const name of [...strays, 'engine/core/._rules.ts']) kessel.edit(name, () => 'stray');
    expect([await fingerprints(plan), buildFingerprints()]).toEqual(before);
  });
});
