import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';

const PARTS = ['engine', 'games', 'agents', 'workers', 'datasets', 'experiments', 'content', 'package.json'];

/** A copy of the source, for a test file that changes Kessel's own files. */
export function copyKessel() {
  const root = mkdtempSync(join(tmpdir(), 'kessel-copy-'));
  afterAll(() => rmSync(root, { recursive: true }));
  for (const part of PARTS) cpSync(join(PACKAGE_ROOT, part), join(root, part), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  return {
    load: (module) => import(join(root, module)),
    /** Changes or adds a file until the test ends. */
    edit(name, change) {
      const file = join(root, name);
      const before = existsSync(file) ? readFileSync(file, 'utf8') : null;
      const after = change(before);
      if (after === before) throw new Error(`${name} is unchanged`);
      writeFileSync(file, after);
      onTestFinished(() => (before === null ? rmSync(file) : writeFileSync(file, before)));
    },
  };
}
