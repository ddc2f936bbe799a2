import { describe, expect, test } from 'vitest';
import { resolveAgent } from '../../../agents/registry.js';
import { copyKessel } from './copied-kessel.js';

const kessel = copyKessel();
const { buildFingerprints, changedParts, fingerprints } = await kessel.load('datasets/runs/fingerprint.ts');

async function planOf(game, spec) {
  return { setups: [{ game }], entrants: [{ agent: await resolveAgent(spec) }] };
}

const addCode = (text) => `${text}\nMath.random();\n`;
const changeWeight = (text) => text.replace(/(?<="first": ")./, (letter) => (letter === 'A' ? 'B' : 'A'));

async function changedBy(game, spec, file, edit) {
  const plan = await planOf(game, spec);
  const before = fingerprints(plan);
  kessel.edit(file, edit);
  return changedParts(before, fingerprints(plan));
}

describe("a run's fingerprint", () => {
  test.each([
    ['duels', 'random', 'engine/duels/referee.ts', 'the rules'],
    ['duels', 'random', 'engine/core/random.ts', 'the rules'],
    ['twin-suns', 'random', 'engine/unlimited/rules/moves.ts', 'the rules'],
    ['duels', 'heuristic', 'agents/duels/policy.ts', 'the agents'],
    ['duels', 'standard', 'agents/duels/fitted.ts', 'the agents'],
    ['duels', 'standard', 'agents/search/tree.ts', 'the agents'],
    ['pig', 'strong', 'agents/search/tree.ts', 'the agents'],
    ['twin-stars', 'strong', 'agents/solver/values.ts', 'the agents'],
    ['twin-suns', 'priority:agent=neural', 'agents/neural/features/unlimited/hand.ts', 'the agents'],
    ['pig', 'random', 'workers/play/streams.ts', 'the agents'],
    ['pig', 'random', 'datasets/runs/plan.ts', 'the agents'],
  ])('of %s by %s covers %s', async (game, spec, file, part) => {
    expect(await changedBy(game, spec, file, addCode)).toEqual([part]);
  });

  test.each([
    ['duels', 'neural', 'duels', ['the bundled models']],
    ['twin-suns', 'priority:agent=neural', 'twin-suns', ['the bundled models']],
    ['duels', 'neural', 'unlimited', []],
    ['duels', 'standard', 'duels', []],
    ['duels', 'neural:model=mine', 'duels', []],
    ['unlimited', 'heuristic', 'unlimited', []],
  ])('of %s by %s, with the model %s changed, differs in %j', async (game, spec, model, parts) => {
    expect(await changedBy(game, spec, `content/models/${model}/model.json`, changeWeight)).toEqual(parts);
  });

  test.each(['fast', 'standard', 'strong'])('covers the models behind the preset %s', async (preset) => {
    const { 'the bundled models': none } = fingerprints(await planOf('unlimited', 'random'));
    expect(fingerprints(await planOf('unlimited', preset))['the bundled models']).not.toBe(none);
  });

  test.each([
    ['duels', 'standard', 'agents/unlimited/policy.ts', addCode],
    ['duels', 'neural', 'agents/neural/features/unlimited/hand.ts', addCode],
    ['duels', 'heuristic', 'agents/search/tree.ts', addCode],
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

  test("ignores stray files, as a queue's does", async () => {
    const plan = await planOf('unlimited', 'standard');
    const before = [fingerprints(plan), buildFingerprints()];
    const strays = ['.DS_Store', 'Thumbs.db', 'unlimited/._model.json'].map((name) => `content/models/${name}`);
    for (const name of [...strays, 'engine/core/._rules.ts']) kessel.edit(name, () => 'stray');
    expect([fingerprints(plan), buildFingerprints()]).toEqual(before);
  });
});
