import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { describerOf } from '../../../experiments/run/report.js';
import { match, sprt } from '../../../index.js';
import { inline, scratch } from '../../experiments/run/support.js';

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
  let printed = '';
  // The command reads its own flags, and its games are played in this thread.
  program.commands[0].action(async (game, flags) => {
    const summary = await { match, sprt }[words[0]]({ game, ...flags, out: scratch(), ...inline() });
    printed = (await describerOf(summary))(summary);
  });
  await program.parseAsync(
    words.map((word) => word.replace('./my-agent.mjs', file)),
    { from: 'user' },
  );
  return printed;
}

test("the tutorial's first agent plays its match", async () => {
  expect(await follow(0)).toContain('200 games (0 unfinished, 0 failed)');
});

test("the tutorial's second agent gets the verdict that the page gives", async () => {
  const printed = await follow(1);
  expect(printed).toContain('(0 unfinished, 0 failed)');
  expect(printed).toContain(/The verdict is `(.*?)`/.exec(page)[1]);
});
