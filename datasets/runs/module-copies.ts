/** The copies that a run's folder keeps of the user's game and agent modules. Nothing here runs one. */
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { MAX_TEXT_BYTES } from '../text-file.js';
import { checksum, writeWhole } from './files.js';
import { FILE_PART, type Manifest } from './manifest.js';

const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;

interface ModuleCopy {
  readonly file: string;
  /** As the file was when the run began. */
  readonly hash: string;
  readonly copy: string;
}

export function copyModules(folder: string, manifest: Manifest): void {
  for (const { file, hash, copy } of modulesOf(folder, manifest)) {
    const bytes = soundBytes(file, hash);
    if (bytes === undefined) continue;
    mkdirSync(dirname(copy), { recursive: true });
    writeWhole(copy, bytes);
  }
}

/** The modules that have changed or gone since the run began, and that the folder has as they were. */
export function standIns(folder: string, manifest: Manifest): ModuleCopy[] {
  return modulesOf(folder, manifest).filter(
    ({ file, hash, copy }) => !soundBytes(file, hash) && soundBytes(copy, hash),
  );
}

/** The manifest with those modules named by their copies. It is for a caller who trusts the folder, and is never stored. */
export function withCopies(folder: string, manifest: Manifest): Manifest {
  const copies = standIns(folder, manifest);
  const renamed = (text: string): string => {
    const found = copies.find(({ file }) => isSpecOf(text, file));
    return found === undefined ? text : found.copy + text.slice(found.file.length);
  };
  const { plan, settings } = JSON.parse(JSON.stringify(manifest), (key, value) =>
    typeof value === 'string' && key !== 'label' ? renamed(value) : value,
  );
  const parts = Object.entries(manifest.fingerprints).map(([part, hash]) => {
    const found = copies.find(({ file }) => part === FILE_PART + file);
    return [found === undefined ? part : FILE_PART + found.copy, hash];
  });
  return { ...manifest, plan, settings, fingerprints: Object.fromEntries(parts) };
}

/** The watched files that are scripts, and that the run names by a spec. */
function modulesOf(folder: string, { fingerprints, plan, settings }: Manifest): ModuleCopy[] {
  const specs = [plan.setups.map(({ game }) => game), plan.entrants, settings];
  return Object.entries(fingerprints).flatMap(([part, hash]) => {
    const file = part.slice(FILE_PART.length);
    if (!MODULE_EXTENSION.test(part) || !valuesIn(specs).some((value) => isSpecOf(value, file))) return [];
    return [{ file, hash, copy: resolve(folder, 'modules', `${hash}-${basename(file)}`) }];
  });
}

function isSpecOf(value: unknown, file: string): boolean {
  return typeof value === 'string' && (value === file || value.startsWith(`${file}:`));
}

function valuesIn(data: unknown): unknown[] {
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(valuesIn) : [data];
}

function soundBytes(file: string, hash: string): Buffer | undefined {
  const stats = existsSync(file) ? statSync(file) : undefined;
  const bytes = stats?.isFile() && stats.size <= MAX_TEXT_BYTES ? readFileSync(file) : undefined;
  return bytes !== undefined && checksum(bytes) === hash ? bytes : undefined;
}
