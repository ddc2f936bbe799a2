import { InputError } from '../../engine/core/errors.js';

/** Refuses to go on with a run, a training or a tuning if any parts of its fingerprints have `changed`. */
export function refuseChanged(folder: string, what: string, changed: readonly string[], began: string = 'began'): void {
  if (changed.length === 0) return;
  throw new InputError(
    `${folder}: the ${what} cannot be resumed, because ${changed.join(' and ')} changed after it ${began}, ` +
      'so new games would not be comparable. Its results can still be read with "kessel report".',
  );
}
