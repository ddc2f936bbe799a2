/** What a run works out after its games with the rules' help, kept in its folder so that `report` needs no rules. */
import { join } from 'node:path';
import { readManifest } from '../../../../datasets/runs/manifest.js';
import { readDerived, writeDerived } from '../../../../datasets/runs/sealed.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { InputError } from '../../../../engine/core/errors.js';
import { rulesFingerprints } from '../../../../workers/fingerprints/fingerprint.js';

const NOTES_FILE = 'analysis.json';
const NOTES_FORMAT = 'kessel-deck-analysis';
const NOTES_VERSION = 1;

/** Null if they have not been written yet, or are torn or another run's. */
export function readNotes<Notes>(folder: string): Notes | null {
  const path = join(folder, NOTES_FILE);
  return readDerived<{ notes: Notes }>(path, readManifest(folder), NOTES_FORMAT, NOTES_VERSION)?.notes ?? null;
}

export function writeNotes(folder: string, notes: unknown): void {
  const file = { format: NOTES_FORMAT, formatVersion: NOTES_VERSION, notes };
  writeDerived(join(folder, NOTES_FILE), readManifest(folder), file);
}

/** Logged seeds and moves mean what they did only under the rules that played them. */
export function refuseChangedRules({ folder, manifest }: StoredRun): void {
  if (rulesFingerprints(manifest.plan.setups)['the rules'] === manifest.fingerprints['the rules']) return;
  throw new InputError(
    `${folder}: the rules changed after these games were played, so their analysis cannot be finished.`,
  );
}
