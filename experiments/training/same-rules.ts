import type { Fingerprints } from '../../datasets/runs/manifest.js';
import { InputError } from '../../engine/core/errors.js';
import type { GameSetup } from '../../engine/core/rules.js';
import { changedParts, rulesFingerprints } from '../../workers/fingerprints/fingerprint.js';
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
  const changed = changedParts(stored, now);
  if (changed.length === 0) return stored;
  throw new InputError(
    `${folder}: the training cannot be resumed, because ${changed.join(' and ')} changed after it began, ` +
      'so new games would not be of the game that it has learned. Its models can still be played.',
  );
}
