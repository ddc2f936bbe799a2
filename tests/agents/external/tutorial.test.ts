import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { scratch } from '../../experiments/run/support.js';

const page = readFileSync(join(PACKAGE_ROOT, 'docs', 'own-agent.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'gms'))].map(([, code]) => code);

/** Saves a step's code, runs its command, and gives what that printed. */
async function follow(step) {
  const file = scratch('my-agent.mjs');
  writeFileSync(file, blocks('js')[step]);
  const [, ...words] = blocks('sh')[step].trim().split(' ');
  const program = new Command().exitOverride();
  (await import(`../../../cli/commands/${words[0]}.ts`)).register(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const typed = words.map((word) => word.replace('./my-agent.mjs', file));
  await program.parseAsync([...typed, '--workers', '1', '--quiet', '--out', scratch()], { from: 'user' });
  return write.mock.calls.join('');
}

test("the tutorial's first agent plays its match", async () => {
  expect(await follow(0)).toContain('200 games (0 unfinished, 0 failed)');
});

test("the tutorial's second agent gets the verdict that the page gives", async () => {
  const printed = await follow(1);
  expect(printed).toContain('(0 unfinished, 0 failed)');
  expect(printed).toContain(/The verdict is `(.*?)`/.exec(page)[1]);
});
