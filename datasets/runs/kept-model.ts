/** A model that lies in a run's folder, or in the folder above, and so moves with it. */
import { join, relative, resolve } from 'node:path';
import type { Manifest } from './manifest.js';
import type { RunPlan } from './plan.js';

export const KEPT_MODEL_FILE = 'model.json';

export interface KeptModel {
  /** The absolute path by which the manifest names the model's folder. */
  readonly path: string;
  /** The way to it from the run's folder. */
  readonly from: '.' | '..';
}

export function keptModelOf(folder: string, { entrants }: RunPlan): KeptModel | undefined {
  for (const path of entrants.flatMap(({ agent }) => agent.options.model?.toString() ?? [])) {
    const from = relative(resolve(folder), path) || '.';
    if (from === '.' || from === '..') return { path, from };
  }
  return undefined;
}

/** The manifest with its model named by where it is now: in the agents' options, and in the fingerprints' names. */
export function withKeptModelFound(folder: string, manifest: Manifest): Manifest {
  const { keptModel } = manifest;
  if (keptModel === undefined) return manifest;
  const now = resolve(folder, keptModel.from);
  const [oldFile, newFile] = [keptModel.path, now].map((path) => join(path, KEPT_MODEL_FILE));
  const fingerprints = Object.entries(manifest.fingerprints).map(([part, hash]) => [
    part.replace(oldFile, () => newFile),
    hash,
  ]);
  const moved = JSON.parse(JSON.stringify(manifest), (key, value) =>
    (key === 'model' || key === 'path') && value === keptModel.path ? now : value,
  );
  return { ...moved, fingerprints: Object.fromEntries(fingerprints) };
}
