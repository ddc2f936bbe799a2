import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { InputError } from '../../engine/core/errors.js';
import { rulesOf } from './asking.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-own-agent-'));
afterAll(() => rmSync(folder, { recursive: true }));

it.each([
  ['throws', "create() { throw new Error('oops'); }", /throws.mjs: create\(\) failed: Error: oops/],
  ['rejects', "async create() { throw new Error('oops'); }", /rejects.mjs: create\(\) failed: Error: oops/],
  ['typo', "options: { x: { type: 'interger' } }, create() {}", /typo.mjs: .*"x".*Did you mean "integer"/],
  ['no-choices', "options: { x: { type: 'choice' } }, create() {}", /no-choices.mjs: .*"x".*needs "choices"/],
])('the faulty module %s is bad input, with its file and the cause', async (name, body, reason) => {
  const file = join(folder, `${name}.mjs`);
  writeFileSync(file, `export default { ${body} };`);
  const rules = await rulesOf('pig');
  const made = resolveAgent(file).then((resolved) => createAgent(resolved, rules));
  await expect(made).rejects.toThrow(InputError);
  await expect(made).rejects.toThrow(reason);
});
