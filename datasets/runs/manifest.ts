import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { readJsonFile } from '../json-file.js';
import { writeWhole } from './files.js';
import { type KeptModel, withKeptModelFound } from './kept-model.js';
import { playerCount, type RunPlan } from './plan.js';
import { isIntact, seal } from './sealed.js';

export const MANIFEST_FILE = 'manifest.json';
export const SWEEP_FILE = 'sweep.json';
export const RUN_FORMAT = 'kessel-run';
/** Version 2 added `runId` and the hashes of positions, and narrowed `fingerprints`. */
export const RUN_FORMAT_VERSION = 2;
const READABLE_VERSIONS = [1, RUN_FORMAT_VERSION];

/** Checksums, by what a user would call each part. */
export type Fingerprints = Readonly<Record<string, string>>;

/** A user's file is called this, and then its path. */
export const FILE_PART = 'the file ';

export interface Manifest<Settings = unknown> {
  readonly format: typeof RUN_FORMAT;
  readonly formatVersion: number;
  /** The version of Kessel that began the run. */
  readonly kessel: string;
  readonly created: string;
  /** Stamped on each of the run's shards. Version 1 has none. */
  readonly runId?: string;
  /** The arguments of the `kessel` command that began the run, if one did. */
  readonly command?: readonly string[];
  /** Which entry of the run kinds summarises it, such as `match`. */
  readonly kind: string;
  /** What that kind needs beyond the plan. */
  readonly settings: Settings;
  /** The game's spec as the user typed it. */
  readonly game: string;
  /** Lines shown with every result. */
  readonly notices: readonly string[];
  /** Blocks to play at each table, unless a stopping rule ends the run first. Extending a run changes only this. */
  readonly rounds: number;
  /** The game's `factNames`. */
  readonly facts: readonly string[];
  /** Checksums of the code and content that played the games, by what to call each when it has changed. */
  readonly fingerprints: Fingerprints;
  readonly plan: RunPlan;
  /** Present if an agent plays a model that is kept with the run. */
  readonly keptModel?: KeptModel;
}

export function plannedGames({ rounds, plan }: Manifest): number {
  return rounds * plan.tables.length * playerCount(plan);
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeWhole(join(folder, MANIFEST_FILE), `${JSON.stringify(seal(manifest), null, 1)}\n`);
}

export function readManifest(folder: string): Manifest {
  const file = join(folder, MANIFEST_FILE);
  const { checksum: sealed, ...manifest } = parseManifest(folder, file);
  if (manifest.format !== RUN_FORMAT) throw new InputError(`${file}: this is not the manifest of a Kessel run.`);
  if (!READABLE_VERSIONS.includes(manifest.formatVersion)) {
    throw new InputError(
      `${file}: the run has format version ${manifest.formatVersion}, and this Kessel reads up to version ` +
        `${RUN_FORMAT_VERSION}. Use the Kessel that wrote it (${manifest.kessel}) or a later one.`,
    );
  }
  if (!isIntact({ ...manifest, checksum: sealed })) {
    throw new InputError(
      `${file}: the manifest has been changed since it was written, so it no longer describes these games. ` +
        'Restore it. To play more games, use "kessel resume --games N".',
    );
  }
  return withKeptModelFound(folder, manifest);
}

function parseManifest(folder: string, file: string): Manifest & { checksum?: string } {
  if (existsSync(file)) return Object(readJsonFile(file));
  const exists = existsSync(folder);
  if (exists && !statSync(folder).isDirectory())
    throw new InputError(`${folder}: this is a file, and a run folder is needed.`);
  if (existsSync(join(folder, SWEEP_FILE)))
    throw new InputError(`${folder}: this is a sweep. Name one of its runs, such as ${join(folder, '001')}.`);
  throw new InputError(
    `${folder}: ${exists ? `this is not a run folder: it has no ${MANIFEST_FILE}` : 'there is no such folder'}.`,
  );
}
