import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pinNames } from '../../scripts/pin-names.js';

const pin = (sources) => pinNames(new Map(Object.entries(sources)));

/** What `main.mjs` prints, with Node loading the rewritten modules. */
function output(modules) {
  const folder = mkdtempSync(join(tmpdir(), 'kessel-pin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, source] of modules) writeFileSync(join(folder, name), source);
  return execFileSync(process.execPath, [join(folder, 'main.mjs')], { encoding: 'utf8' }).trim();
}

const SUMS = {
  'main.mjs': `import { STEP, count, double } from './parts.mjs';
    function total(limit) { let sum = 0; for (let at = 0; at < limit; at += STEP) sum += double(at); return sum; }
    console.log(total(6), count, total.name, JSON.stringify({ STEP }));`,
  'parts.mjs': 'export const STEP = 2; export let count = 0; export function double(x) { count++; return 2 * x; }',
};

test('calls and constants go through local constants, and variables stay live', () => {
  const modules = pin(SUMS);
  expect(modules.get('main.mjs')).toContain('at += STEP$$$) sum += double$$$(at)');
  expect(modules.get('main.mjs').split('\n')).toHaveLength(3);
  expect(output(modules)).toBe('12 3 total {"STEP":2}');
});

test('a file that an earlier build rewrote still runs', () => {
  expect(output(pinNames(pin(SUMS)))).toBe('12 3 total {"STEP":2}');
});

test.each([
  ['a shadowed function', 'function f() { return 1; } const g = (f) => f(); console.log(f() + g(() => 6));'],
  ['a function that is replaced', 'function f() { return 1; } f = () => 7; console.log(f());'],
  ['two constants in one statement', 'export const A = 3, B = A + 1; console.log(A + B);'],
  [
    'a loop that runs before a constant is set',
    'function f(n) { let x = 7; while (n-- > 0) x += LATE; return x; } console.log(f(0)); const LATE = 1;',
  ],
  [
    'a labelled loop',
    'const N = 7; function f() { a: for (let i = 0; ; i++) { for (;;) { if (i < N) continue a; return i; } } } console.log(f());',
  ],
])('%s keeps its meaning', (_, source) => {
  expect(output(pin({ 'main.mjs': source }))).toBe('7');
});

test('a function may be called through a cycle before its own module has run', () => {
  const modules = pin({
    'main.mjs': `import './other.mjs'; function six() { return 6; } export function seven() { return six() + 1; }`,
    'other.mjs': `import { seven } from './main.mjs'; console.log(seven());`,
  });
  expect(output(modules)).toBe('7');
});
