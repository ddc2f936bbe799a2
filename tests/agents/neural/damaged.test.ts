import fs, { cpSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadModel } from '../../../agents/neural/bundled.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { loadGame } from '../../../datasets/setup.js';
import { scratch } from '../../experiments/run/support.js';

/** Until the test ends, every model reads as if its file had been cut short. */
function damageModels() {
  // Eight others push any bundled model out of the cache.
  for (const folder of Array.from({ length: 8 }, () => scratch())) {
    cpSync(new URL('./fixtures/model-v1', import.meta.url), folder, { recursive: true });
    loadModel(folder);
    cpSync(new URL('../value/fixtures/model-v1', import.meta.url), folder, { recursive: true });
    loadValueModel(folder);
  }
  const { readFileSync } = fs;
  const reading = vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) => {
    const contents = readFileSync(file, options);
    return String(file).endsWith('model.json') ? contents.slice(0, 1000) : contents;
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    reading.mockRestore();
    syncBuiltinESMExports();
  });
}

it.each([
  ['neural', 'twin-suns-3'],
  ['standard', 'twin-suns-value'],
])('%s reports a damaged model', async (spec, folder) => {
  damageModels();
  const { rules } = await loadGame('twin-suns', { decks: Array(3).fill('ts26-blood-brothers') });
  const message = new RegExp(`${folder}.model.json: the model is damaged.*install Kessel again`);
  await expect(createAgent(await resolveAgent(spec), rules)).rejects.toThrow(message);
});
