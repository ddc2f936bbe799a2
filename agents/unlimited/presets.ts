import type { Knowledge } from '../knowledge.js';

/** `docs/strength.md` has the matches that chose these. */
export const UNLIMITED_PRESETS: Knowledge['presets'] = {
  fast: 'value',
  standard: 'value:iterations=8,depth=2,margin=0.55',
  strong: 'value:iterations=80,depth=3,margin=0.8',
};

/** For three or four players, where a rollout must play several opponents' actions. */
export const TWIN_SUNS_PRESETS: Knowledge['presets'] = {
  fast: 'value',
  standard: 'value:iterations=12,margin=0.5,endgame=true',
  strong: 'value:iterations=24,depth=2,margin=0.3',
};
