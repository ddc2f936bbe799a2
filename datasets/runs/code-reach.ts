/** Which of Kessel's own modules a game or an agent runs, found from the text of their imports. */
import { existsSync, readFileSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../../engine/registry.js';

export const CODE_ROOT: string = fileURLToPath(new URL('../../', import.meta.url));
/** The tests run the source, and users the build. */
export const CODE_EXTENSION: string = extname(import.meta.url);
const AGENT_REGISTRY = 'agents/registry';

/** One that begins a line or follows a statement. Any other might be part of a string, and so counts as code. */
const COMMENT = /(^|;)[ \t]*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;
const TYPE_IMPORT = /^import type [^;]*;/gm;
const MODULE_PATH = /'(\.\.?\/[^']*)\.js'/g;
/** A line of a registry, such as `pig: async () => (await import('./pig/game.js')).pig,`. */
const REGISTRY_ENTRY = /^[ \t]*'?([\w-]+)'?: async \(\) =>\s*\(await import\('[^']*'\)\)\.\w+,?$/gm;

/** Each module's code without comments or indentation, by its path from the root, less the extension. */
export type Code = ReadonlyMap<string, string>;

interface Module {
  /** What counts whichever game and agents are used. */
  readonly common: Part;
  readonly entries: ReadonlyMap<string, Part>;
}

interface Part {
  readonly text: string;
  readonly imports: readonly string[];
}

/** Reads each module once, so make a new one to see later changes. */
export class CodeReach {
  private readonly modules: Map<string, Module> = new Map();

  /** The modules that `roots` import, near or far. Of the registries, only the entries of `game` and `agents` count. */
  from(roots: readonly string[], game: string, agents: ReadonlySet<string> = new Set()): Code {
    const code = new Map<string, string>();
    const waiting = new Set(roots);
    for (const path of waiting) {
      const isUsed = (key: string): boolean =>
        path === AGENT_REGISTRY ? agents.has(key) : key === game || !Object.hasOwn(GAMES, key);
      const { common, entries } = this.read(path);
      const parts = [common, ...[...entries].filter(([key]) => isUsed(key)).map(([, part]) => part)];
      code.set(path, parts.map(({ text }) => text).join('\n'));
      for (const imported of parts.flatMap(({ imports }) => imports)) waiting.add(imported);
    }
    return code;
  }

  agentNames(): string[] {
    return [...this.read(AGENT_REGISTRY).entries.keys()];
  }

  makesAgents(path: string): boolean {
    return this.read(path).common.imports.includes(AGENT_REGISTRY);
  }

  private read(path: string): Module {
    const module = this.modules.get(path) ?? readModule(path);
    this.modules.set(path, module);
    return module;
  }
}

function readModule(path: string): Module {
  const partOf = (text: string): Part => ({
    text: text.replace(/\s*\n\s*/g, '\n').trim(),
    imports: Array.from(text.matchAll(MODULE_PATH), ([, other]) => posix.join(posix.dirname(path), other)),
  });
  const file = join(CODE_ROOT, path + CODE_EXTENSION);
  const source = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const entries = new Map<string, Part>();
  const takeEntry = (entry: string, key: string): string => {
    entries.set(key, partOf((entries.get(key)?.text ?? '') + entry));
    return '';
  };
  return {
    common: partOf(source.replace(COMMENT, '$1').replace(TYPE_IMPORT, '').replace(REGISTRY_ENTRY, takeEntry)),
    entries,
  };
}
