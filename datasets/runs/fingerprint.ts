import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isModulePath } from '../../engine/create.js';
import { contentPath } from '../package-root.js';
import { checksum } from './files.js';
import type { RunPlan } from './plan.js';

const CODE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
const CODE_EXTENSION = extname(import.meta.url);

/** Checksums of all that decides a plan's games and is not copied into it, by what a user would call each. */
export function fingerprints(plan: RunPlan): Record<string, string> {
  const { game } = plan.setups[0];
  const engine = join(CODE_ROOT, 'engine');
  const isCode = (name: string): boolean => name.endsWith(CODE_EXTENSION) && !name.endsWith('.d.ts');
  // A game without a folder of its own may draw on any.
  const own = (parent: string): string => (existsSync(join(parent, game)) ? join(parent, game) : parent);
  const found: Record<string, string> = {
    'the rules': hashFolders([join(engine, 'core'), ...(isModulePath(game) ? [] : [own(engine)])], isCode),
    'the agents': hashFolders([join(CODE_ROOT, 'agents'), join(CODE_ROOT, 'workers', 'play')], isCode),
  };
  if (!isModulePath(game)) found['the bundled cards'] = hashFolders([own(contentPath())], () => true);
  for (const name of [game, ...plan.entrants.map(({ agent }) => agent.name)].filter(isModulePath)) {
    found[`the module ${name}`] = existsSync(name) ? checksum(readFileSync(name)) : 'missing';
  }
  return found;
}

function hashFolders(folders: readonly string[], wanted: (name: string) => boolean): string {
  const hash = createHash('sha256');
  for (const folder of folders.filter(existsSync)) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
    for (const name of names.filter(wanted).sort()) {
      const path = join(folder, name);
      if (statSync(path).isFile()) hash.update(`${name}\0`).update(readFileSync(path));
    }
  }
  return hash.digest('hex').slice(0, 16);
}
