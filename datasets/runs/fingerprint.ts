import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isModulePath } from '../../engine/create.js';
import { GAME_CONTENT } from '../game-content.js';
import { contentPath } from '../package-root.js';
import { checksum } from './files.js';
import type { PlannedAgent, RunPlan } from './plan.js';

const CODE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
const CODE_EXTENSION = extname(import.meta.url);
const SCRIPT_NAME = /\.(py|[cm]?js|sh|rb|jl|r|jar)$/i;

/** Checksums of all that decides a plan's games and is not copied into it, by what a user would call each. */
export function fingerprints(plan: RunPlan): Record<string, string> {
  const { game } = plan.setups[0];
  const engine = join(CODE_ROOT, 'engine');
  // A game without a folder of its own may draw on any.
  const own = (parent: string): string => (existsSync(join(parent, game)) ? join(parent, game) : parent);
  const found: Record<string, string> = {
    'the rules': hashFolders([join(engine, 'core'), ...(isModulePath(game) ? [] : [own(engine)])], isCode),
    'the agents': hashFolders([join(CODE_ROOT, 'agents'), join(CODE_ROOT, 'workers', 'play')], isCode),
    'the bundled models': hashFolders([contentPath('models')], () => true),
  };
  if (Object.hasOwn(GAME_CONTENT, game)) found['the bundled cards'] = hashFolders([own(contentPath())], () => true);
  for (const file of [game, ...plan.entrants.flatMap(({ agent }) => filesOf(agent))]) {
    if (isAbsolute(file) && isFile(file)) found[`the file ${file}`] = checksum(readFileSync(file));
  }
  return found;
}

/** Checksums of all the code and bundled content, which must be the same on every machine of a queue. */
export function buildFingerprints(): Record<string, string> {
  const code = (...names: string[]): string =>
    hashFolders(
      names.map((name) => join(CODE_ROOT, name)),
      isCode,
    );
  return {
    'the rules': code('engine'),
    'the agents': code('agents'),
    'the bundled cards': hashFolders([contentPath()], () => true),
    'the runner and studies': code('workers', 'datasets', 'experiments'),
  };
}

/** One checksum of the scripts that an outside program's command names. */
export function hashScripts(command: string, directory: string): string {
  const scripts = scriptsOf(command, directory).filter(isFile);
  return checksum(scripts.map((script) => checksum(readFileSync(script))).join());
}

/** What may be files behind an agent: its module, a model named by an option, the script of an outside program. */
function filesOf({ name, options }: PlannedAgent): string[] {
  // The options of a user's module may name files that it writes.
  const named = isModulePath(name) ? [name] : Object.values(options).map(String);
  const models = name === 'neural' ? [join(String(options.model), 'model.json')] : [];
  return [...named, ...models, ...scriptsOf(String(options.command ?? ''), String(options.directory ?? '.'))];
}

function scriptsOf(command: string, directory: string): string[] {
  const words = command.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const scripts = words.map((word) => word.replaceAll(/["']/g, '')).filter((word) => SCRIPT_NAME.test(word));
  return scripts.map((script) => resolve(directory, script));
}

function isCode(name: string): boolean {
  return name.endsWith(CODE_EXTENSION) && !name.endsWith('.d.ts');
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function hashFolders(folders: readonly string[], wanted: (name: string) => boolean): string {
  const hash = createHash('sha256');
  for (const folder of folders.filter(existsSync)) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
    for (const name of names.filter(wanted).sort()) {
      const path = join(folder, name);
      if (isFile(path)) hash.update(`${name}\0`).update(readFileSync(path));
    }
  }
  return hash.digest('hex').slice(0, 16);
}
