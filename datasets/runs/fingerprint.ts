import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GameSetup } from '../../engine/core/rules.js';
import { type Options, parseSpec, type Spec } from '../../engine/core/spec.js';
import { isModulePath } from '../../engine/create.js';
import { MIB } from '../file-bytes.js';
import { GAME_CONTENT } from '../game-content.js';
import { contentPath } from '../package-root.js';
import { checksum, orRefuse } from './files.js';
import type { RunPlan } from './plan.js';

const CODE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
const CODE_EXTENSION = extname(import.meta.url);
const SCRIPT_NAME = /\.(py|[cm]?js|sh|rb|jl|r|jar)$/i;

/** Checksums of all that decides a plan's games and is not copied into it, by what a user would call each. */
export function fingerprints(plan: RunPlan, settings: unknown = null): Record<string, string> {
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
  const agents = [...plan.entrants.map(({ agent }) => agent), ...agentsIn(settings)];
  for (const file of new Set([...plan.setups.flatMap(filesOfGame), ...agents.flatMap(filesOfAgent)])) {
    if (file !== process.execPath && isFile(file)) found[`the file ${file}`] = hashFile(file);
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
  const scripts = wordsOf(command)
    .filter((word) => SCRIPT_NAME.test(word))
    .map((word) => resolve(directory, word))
    .filter(isFile);
  return checksum(scripts.map((script) => checksum(readFileSync(script))).join());
}

/** Agents that a kind of run keeps in its settings and seats at no table, such as a study's finisher. */
function agentsIn(settings: unknown): Spec[] {
  if (typeof settings !== 'object' || settings === null) return [];
  const isAgent = 'seesEverything' in settings && 'options' in settings;
  return isAgent ? [settings as unknown as Spec] : Object.values(settings).flatMap(agentsIn);
}

/** The files of a built-in game are copied into the plan. A user's game reads its own. */
function filesOfGame({ game, options, decks }: GameSetup): string[] {
  return isModulePath(game) ? [game, ...filesNamedBy(options), ...decks.map(({ name }) => resolve(name))] : [];
}

/** What may be files behind an agent: its module, what its options name, the words of an outside program's command. */
function filesOfAgent({ name, options }: Spec): string[] {
  if (isModulePath(name)) return [resolve(name), ...filesNamedBy(options)];
  if (name === 'priority') return filesOfAgent(parseSpec(String(options.agent ?? 'heuristic')));
  if (name !== 'external') return options.model === undefined ? [] : filesNamedBy({ model: options.model });
  const words = wordsOf(String(options.command ?? '')).map((word) => word.replace(/^-[\w-]+=/, ''));
  return words.map((word) => resolve(String(options.directory ?? '.'), word));
}

/** An option may name a trained model by its folder. */
function filesNamedBy(options: Options): string[] {
  const texts = Object.values(options).filter((value) => typeof value === 'string');
  return texts.flatMap((text) => [resolve(text), resolve(text, 'model.json')]);
}

function wordsOf(command: string): string[] {
  return (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replaceAll(/["']/g, ''));
}

/** The file's `checksum`, read in parts, since a user's file may be of any size. */
function hashFile(file: string): string {
  return orRefuse(`${file}: the file cannot be read`, () => {
    const [hash, part, descriptor] = [createHash('sha256'), Buffer.allocUnsafe(MIB), openSync(file, 'r')];
    try {
      for (let length = readSync(descriptor, part); length > 0; length = readSync(descriptor, part)) {
        hash.update(part.subarray(0, length));
      }
    } finally {
      closeSync(descriptor);
    }
    return hash.digest('hex').slice(0, 16);
  });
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
