import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { type MatchOptions, match } from '../../../experiments/kinds/match/match.js';
import { InlineExecutor } from '../../../workers/jobs.js';

export const fixture = (name: string) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));
export const AUCTION = fixture('auction.mjs');
export const BIDDER = fixture('bidder.mjs');

/** A path that does not exist yet, in a folder that is removed after the test. */
export function scratch(name = 'run') {
  const parent = mkdtempSync(join(tmpdir(), 'kessel-'));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  return join(parent, name);
}

export const inline = () => ({ executor: new InlineExecutor() });

export function play(options: Partial<MatchOptions> = {}) {
  return match({ game: 'pig:goal=20', agents: ['random'], games: 40, out: scratch(), ...inline(), ...options });
}

/** Runs `jobs` jobs and then presses Ctrl-C. */
export function interruptedAfter(jobs: number) {
  const interruption = new AbortController();
  const inner = new InlineExecutor();
  let finished = 0;
  const run = async (job, signal) => {
    const output = await inner.run(job, signal);
    if (++finished >= jobs) interruption.abort();
    return output;
  };
  return { signal: interruption.signal, executor: { concurrency: 1, run, close: () => inner.close() } };
}
