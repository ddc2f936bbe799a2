/** Which of Kessel's own modules a game or an agent runs, found from the text of their imports. */
import { existsSync, readFileSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CODE_ROOT: string = fileURLToPath(new URL('../../', import.meta.url));
/** The tests run the source, and users the build. */
export const CODE_EXTENSION: string = extname(import.meta.url);

/** One that begins a line or follows a statement. Any other might be part of a string, and so counts as code. */
const COMMENT = /(^|;)[ \t]*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;
const TYPE_IMPORT = /^import type [^;]*;/gm;
const MODULE_PATH = /'(\.\.?\/[^']*)\.js'/g;
/** The lists of agents and games, and each game's descriptor. They only join other modules, so their text is not counted. */
const LIST = /^(agents\/registry$|games\/)/;
/** An entry of one, such as `pig: async () => (await import('./pig.js'))`. One written otherwise always counts. */
const LAZY_ENTRY = /^[ \t]*'?([\w-]+)'?: async \([^)]*\) =>\s*\(await import\(('[^']*')\)\)/gm;

/** Each module's code without comments or indentation, by its path from the root, less the extension. */
export type Code = ReadonlyMap<string, string>;

interface Module {
  readonly text: string;
  readonly imports: readonly string[];
  /** In a list, what each entry imports when it is used. */
  readonly entries: readonly { readonly key: string; readonly imports: readonly string[] }[];
}

/** Reads each module once, so make a new one to see later changes. */
export class CodeReach {
  private readonly modules: Map<string, Module> = new Map();

  /** The modules that `roots` import, near or far. Of the lists, only the entries whose keys are `used` are followed. */
  from(roots: readonly string[], used: ReadonlySet<string>): Code {
    const code = new Map<string, string>();
    const waiting = new Set(roots);
    for (const path of waiting) {
      const module = this.modules.get(path) ?? readModule(path);
      this.modules.set(path, module);
      if (!LIST.test(path)) code.set(path, module.text);
      const parts = [module, ...module.entries.filter(({ key }) => used.has(key))];
      for (const imported of parts.flatMap(({ imports }) => imports)) waiting.add(imported);
    }
    return code;
  }
}

function readModule(path: string): Module {
  const importsOf = (text: string): string[] =>
    Array.from(text.matchAll(MODULE_PATH), ([, other]) => posix.join(posix.dirname(path), other));
  const file = join(CODE_ROOT, path + CODE_EXTENSION);
  const source = (existsSync(file) ? readFileSync(file, 'utf8') : '').replace(COMMENT, '$1').replace(TYPE_IMPORT, '');
  const text = source.replace(/\s*\n\s*/g, '\n').trim();
  if (!LIST.test(path)) return { text, imports: importsOf(text), entries: [] };
  const entries = Array.from(text.matchAll(LAZY_ENTRY), ([, key, entry]) => ({ key, imports: importsOf(entry) }));
  return { text, imports: importsOf(text.replace(LAZY_ENTRY, '')), entries };
}
