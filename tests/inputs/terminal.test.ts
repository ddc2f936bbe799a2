// What the command line writes, and where it cannot.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { print, warn } from '../../cli/output.js';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';

const NAME = 'a\u001b]0;title\u0007\u009b2J\rb';
const CONTROL_CODE = /[^\P{Cc}\n]/u;

function kessel(args, stdout = 'pipe') {
  const command = [join(PACKAGE_ROOT, 'dist', 'cli', 'main.js'), ...args];
  return spawnSync(process.execPath, command, {
    encoding: 'utf8',
    cwd: PACKAGE_ROOT,
    stdio: ['ignore', stdout, 'pipe'],
  });
}

function written(stream, action) {
  const write = vi.spyOn(stream, 'write').mockReturnValue(true);
  action();
  const text = write.mock.calls.map(([chunk]) => chunk).join('');
  write.mockRestore();
  return text;
}

test('results and warnings show control codes as marks, and JSON keeps them escaped', () => {
  const shown = 'a\ufffd]0;title\ufffd\ufffd2J\ufffdb\n';
  expect(written(process.stdout, () => print({}, NAME, String))).toBe(shown);
  expect(written(process.stderr, () => warn(NAME))).toBe(`Warning: ${shown}`);
  const json = written(process.stdout, () => print({ json: true }, NAME, String));
  expect([JSON.parse(json), CONTROL_CODE.test(json)]).toEqual([NAME, false]);
});

test('a refused argument is quoted without its control codes', () => {
  const { stderr, status } = kessel([NAME]);
  expect([status, stderr.includes('title'), CONTROL_CODE.test(stderr)]).toEqual([2, true, false]);
});

test.runIf(existsSync('/dev/full'))('a full disk on standard output is one line, and a failure', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const { stderr, status } = kessel(['list', 'games'], full);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^kessel: standard output .*no space left.*\n$/)]);
});
