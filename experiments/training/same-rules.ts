import type { Fingerprints } from '../../datasets/runs/manifest.js';
import type { GameSetup } from '../../engine/core/rules.js';
import { changedParts, rulesFingerprints } from '../../workers/fingerprints/fingerprint.js';
import { refuseChanged } from '../run/changes.js';
import type { RunControls } from '../run/options.js';

/**
 * Refuses to go on with a training whose game is no longer the one that it learned from. `stored` is what
 * `rulesFingerprints([setup])` gave when it began. Gives the fingerprints to keep from now on.
 */
export function refuseChangedRules(
  folder: string,
  setup: GameSetup,
  stored: Fingerprints | undefined,
  { onWarning }: RunControls,
): Fingerprints {
  const now = rulesFingerprints([setup]);
  if (stored === undefined) {
    onWarning?.(
      `${folder}: an earlier Kessel began this training and kept no checksum of the rules. ` +
        'If they have changed since, its games so far are of another game.',
    );
    return now;
  }
  refuseChanged(folder, 'training', changedParts(stored, now));
  return stored;
}
