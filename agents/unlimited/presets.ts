import type { Knowledge } from '../knowledge.js';

/** `docs/strength.md` has the matches that chose these. */
export const UNLIMITED_PRESETS: Knowledge['presets'] = {
  fast: 'value',
  standard: 'value:iterations=8,depth=2,margin=0.55',
  strong: 'value:iterations=80,depth=3,margin=0.8',
};

/** Models are bundled for tables of three and four. The second of each list is for two players. */
export const TWIN_SUNS_PRESETS: Knowledge['presets'] = {
  fast: ['neural:iterations=1', 'heuristic'],
  standard: ['neural:iterations=20,margin=6', 'puct:iterations=48,margin=5,depth=6'],
  strong: ['neural:iterations=300', 'puct:iterations=700,depth=6'],
};
