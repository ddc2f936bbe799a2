import type { Rules } from '../../engine/core/rules.js';
import type { UnlimitedRules } from '../../engine/unlimited/game.js';
import type { Knowledge } from '../knowledge.js';
import { evaluate } from './evaluation.js';
import { Notes } from './notes.js';
import { UnlimitedPolicy } from './policy.js';
import { TWIN_SUNS_PRESETS, UNLIMITED_PRESETS } from './presets.js';

/** Moves in a rollout: about a round. Shorter ones play worse than the policy alone. */
const DEPTH_PER_PLAYER = 6;

/** Each seat's agent asks for the knowledge, and reading the cards is the slow part. */
const notesByRules: WeakMap<Rules, Notes> = new WeakMap();

export function notesOf(rules: UnlimitedRules): Notes {
  const notes = notesByRules.get(rules) ?? new Notes(rules.seating.catalog);
  notesByRules.set(rules, notes);
  return notes;
}

/** For Unlimited and Twin Suns, with any cards. */
export function unlimitedKnowledge(rules: Rules): Knowledge {
  const unlimited = rules as UnlimitedRules;
  const notes = notesOf(unlimited);
  const policy = new UnlimitedPolicy(unlimited, notes);
  const { twinSuns } = unlimited.seating.format;
  return {
    policy: policy.choose.bind(policy),
    scoreMoves: policy.scoreMoves.bind(policy),
    evaluate: (state, values) => evaluate(unlimited, notes.textWorth, state, values),
    sparseInputs: async () =>
      twinSuns
        ? new (await import('./inputs/twin-suns/inputs.js')).TwinSunsInputs(unlimited)
        : new (await import('./inputs/inputs.js')).UnlimitedInputs(unlimited),
    presets: twinSuns ? TWIN_SUNS_PRESETS : UNLIMITED_PRESETS,
    searchDefaults: { rollout: 'heuristic', depth: DEPTH_PER_PLAYER * rules.players, exploration: 0.2 },
  };
}
