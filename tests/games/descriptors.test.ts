import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { loadFeatures } from '../../agents/neural/load-features.js';
import { bundledDecks } from '../../datasets/bundled-decks.js';
import { contentPath } from '../../datasets/package-root.js';
import { loadGame, loadSetup } from '../../datasets/setup.js';
import { parseSpec } from '../../engine/core/spec.js';
import { whatIf } from '../../experiments/kinds/what-if/what-if.js';
import { loadDrawing } from '../../experiments/report/load-drawing.js';
import { createRules } from '../../games/create.js';
import { GAMES } from '../../games/registry.js';
import { inline, play, scratch } from '../experiments/run/support.js';

test.each(Object.keys(GAMES))('%s declares the agents of its presets, and models that exist', async (key) => {
  const { name, variants = [], presetAgents, models = {} } = await GAMES[key]();
  expect(name).toBe(key);
  for (const { folder } of Object.values(models).flat()) expect(existsSync(contentPath('models', folder))).toBe(true);
  const named = new Set();
  for (const spec of [name, ...variants]) {
    const { presets = {} } = await loadKnowledge((await loadGame(spec, { decks: await bundledDecks(spec) })).rules);
    for (const preset of Object.values(presets).flat()) named.add(parseSpec(preset).name);
  }
  if (presetAgents !== undefined) expect(new Set(presetAgents)).toEqual(named);
});

/** One player picks one of three doors, and wins if it is the content's. */
function doors(parts) {
  const file = scratch('doors.mjs');
  writeFileSync(
    file,
    `export default {
      content: () => ({ load: () => ({ decks: [], content: { prize: 2 } }) }),
      create: ({ content }) => ({
        name: 'doors', players: 1, size: 1, maxMoves: 3, hiddenInformation: false,
        setUp: (state) => state.fill(-1),
        actor: (state) => (state[0] < 0 ? 0 : -2),
        legalMoves: (_, moves) => (moves.set([0, 1, 2]), 3),
        step: (state, move) => state.fill(move),
        scores: (state, scores) => scores.fill(state[0] === content.prize ? 1 : 0),
        unfinished: () => false,
        view: (state) => state[0],
        sample: (state, _, __, into) => into.set(state),
        moveText: (_, move) => String(move),
      }),
      ${parts}
    };`,
  );
  return file;
}

test("a user's game supplies content, knowledge, presets and a patch", async () => {
  const game = doors(`
    knowledge: () => ({ policy: () => 2, presets: { strong: 'heuristic' } }),
    patch: (content, { value }) => ({ ...content, prize: Number(value) }),`);
  expect((await play({ game, agents: ['strong'], games: 10 })).entrants[0]).toMatchObject({ score: 1 });
  const options = { game, set: ['door.prize=0'], agents: ['heuristic'], games: 10, out: scratch(), ...inline() };
  expect((await whatIf(options)).overall).toMatchObject([{ before: 1, after: 0 }]);
});

test("a user's game supplies a drawing and a network's inputs", async () => {
  const { setup } = await loadSetup(
    doors(`
      title: 'Three doors',
      drawing() { return () => ({ status: this.title, areas: [] }); },
      features: () => ({ layout: { name: 'doors' } }),`),
  );
  const rules = await createRules(setup);
  expect((await loadDrawing(rules, setup))(new Int32Array(1), null).status).toBe('Three doors');
  expect((await loadFeatures(rules)).layout.name).toBe('doors');
});

test.each([
  ['knowledge: {}', 'the game\'s "knowledge" must be a function'],
  ['knowledge() {}', 'knowledge() returned nothing'],
  ["knowledge() { throw new Error('no'); }", 'knowledge() failed: Error: no'],
  ["fitting: { option: 'seed', unfitted: [] }", '"fitting" must name one of the game\'s options'],
])('a game with %s is refused', async (part, message) => {
  await expect(play({ game: doors(part) })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});
