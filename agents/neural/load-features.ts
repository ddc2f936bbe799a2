import type { Rules } from '../../engine/core/rules.js';
import { partFor } from '../../games/create.js';
import { genericFeatures } from './features/generic.js';
import type { Features } from './features.js';

/** The game's own features, or else ones hashed from its view and move texts. */
export async function loadFeatures(rules: Rules, hints: boolean = true): Promise<Features> {
  const features = await ((await partFor(rules, 'features')) ?? genericFeatures)(rules);
  return hints ? features : (features.withoutHints?.() ?? features);
}
