/** What a run works out after its games with the rules' help, kept in its folder so that `report` needs no rules. */
import { join } from 'node:path';
import { writeWhole } from '../../../datasets/runs/files.js';
import { fingerprints } from '../../../datasets/runs/fingerprint.js';
import { readDerived, seal } from '../../../datasets/runs/sealed.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { InputError } from '../../../engine/core/errors.js';

const NOTES_FILE = 'analysis.json';
const NOTES_FORMAT = 'kessel-deck-analysis';
const NOTES_VERSION = 1;

/** Null if they have not been written yet, or are torn. */
export function readNotes<Notes>(folder: string): Notes | null {
  return readDerived<{ notes: Notes }>(join(folder, NOTES_FILE), NOTES_FORMAT, NOTES_VERSION)?.notes ?? null;
}

export function writeNotes(folder: string, notes: unknown): void {
  writeWhole(
    join(folder, NOTES_FILE),
    JSON.stringify(seal({ format: NOTES_FORMAT, formatVersion: NOTES_VERSION, notes })),
  );
}

/** Logged seeds and moves mean what they did only under the rules that played them. */
export function refuseChangedRules({ folder, manifest }: StoredRun): void {
  if (fingerprints(manifest.plan)['the rules'] === manifest.fingerprints['the rules']) return;
  throw new InputError(
    `${folder}: the rules changed after these games were played, so their analysis cannot be finished.`,
  );
}
