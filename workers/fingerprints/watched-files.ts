/** The user's own files that decide a run's games, and are not copied into its plan. */

import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { MODEL_FILE } from '../../agents/model-file.js';
import { pathsOf, programOf } from '../../agents/uses.js';
import { MIB } from '../../datasets/file-bytes.js';
import { checksum, orRefuse } from '../../datasets/runs/files.js';
import { FILE_PART } from '../../datasets/runs/manifest.js';
import type { GameSetup } from '../../engine/core/rules.js';
import type { OptionValue, Spec } from '../../engine/core/spec.js';
import { isModulePath } from '../../engine/core/spec.js';

const SCRIPT_NAME = /\.(py|[cm]?js|sh|rb|jl|r|jar)$/i;

/** A checksum of each of these paths that is a file, by what a user would call it. */
export function fileFingerprints(paths: readonly string[]): Record<string, string> {
  const files = [...new Set(paths)].filter((path) => path !== process.execPath && isFile(path));
  return Object.fromEntries(files.map((file) => [FILE_PART + file, hashFile(file)]));
}

/** The same, for a file that is about to be written. */
export function textFingerprint(file: string, text: string): Record<string, string> {
  return { [FILE_PART + file]: checksum(text) };
}

/** One checksum of the scripts that an outside program's command names. */
export function hashScripts(command: string, directory: string): string {
  const scripts = wordsOf(command)
    .filter((word) => SCRIPT_NAME.test(word))
    .map((word) => resolve(directory, word))
    .filter(isFile);
  return checksum(scripts.map((script) => checksum(readFileSync(script))).join());
}

/** The files of a built-in game are copied into the plan. A user's game reads its own. */
export function filesOfGame({ game, options, decks }: GameSetup): string[] {
  return isModulePath(game)
    ? [game, ...filesNamedBy(Object.values(options)), ...decks.map(({ name }) => resolve(name))]
    : [];
}

/** What may be files behind an agent: its module, what its options name, the words of an outside program's command. */
export async function filesOfAgent(agent: Spec): Promise<string[]> {
  if (isModulePath(agent.name)) return [resolve(agent.name), ...filesNamedBy(Object.values(agent.options))];
  const program = await programOf(agent);
  if (program === undefined) return filesNamedBy(await pathsOf(agent));
  return wordsOf(program.command).map((word) => resolve(program.directory, word.replace(/^-[\w-]+=/, '')));
}

/** An option may name a trained model by its folder. */
function filesNamedBy(values: readonly OptionValue[]): string[] {
  const texts = values.filter((value) => typeof value === 'string');
  return texts.flatMap((text) => [resolve(text), resolve(text, MODEL_FILE)]);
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

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
