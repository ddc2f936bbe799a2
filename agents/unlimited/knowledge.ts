import { memoize } from '../../engine/core/memoize.js';
import type { Rules } from '../../engine/core/rules.js';
import type { UnlimitedRules } from '../../engine/unlimited/game.js';
import type { Catalog } from '../../engine/unlimited/model.js';
import { forCurrentTable } from '../current-table.js';
import type { Knowledge } from '../knowledge.js';
import { evaluate } from './evaluation.js';
import { Notes } from './notes.js';
import { UnlimitedPolicy } from './policy.js';
import { TWIN_SUNS_PRESETS, UNLIMITED_PRESETS } from './presets.js';

/** Moves in a rollout: about a round. Shorter ones play worse than the policy alone. */
const DEPTH_PER_PLAYER = 6;

/** Each seat's agent, in each order of the seats, asks for the knowledge, and reading the cards is the slow part. */
const notesOn: (catalog: Catalog) => Notes = memoize((catalog) => new Notes(catalog));

export function notesOf(rules: UnlimitedRules): Notes {
  return notesOn(rules.seating.catalog);
}

/** For Unlimited and Twin Suns, with any cards. */
export function unlimitedKnowledge(rules: Rules): Knowledge {
  return forCurrentTable(rules, () => knowledgeOf(rules as UnlimitedRules));
}

function knowledgeOf(unlimited: UnlimitedRules): Knowledge {
  const { closedLists } = unlimited;
  const notes = notesOf(unlimited);
  const policy = new UnlimitedPolicy(unlimited, notes);
  const { twinSuns } = unlimited.seating.format;
  return {
    policy: policy.choose.bind(policy),
    scoreMoves: policy.scoreMoves.bind(policy),
    evaluate: (state, values) => evaluate(unlimited, notes.textWorth, state, values),
    async sparseInputs() {
      const Inputs = twinSuns
        ? (await import('./inputs/twin-suns/inputs.js')).TwinSunsInputs
        : (await import('./inputs/inputs.js')).UnlimitedInputs;
      return forCurrentTable(unlimited, () => new Inputs(unlimited));
    },
    ...(closedLists && { guesser: async () => new (await import('./guesser.js')).ListGuesser(unlimited, closedLists) }),
    presets: unlimited.players > 2 ? TWIN_SUNS_PRESETS : UNLIMITED_PRESETS,
    searchDefaults: { rollout: 'heuristic', depth: DEPTH_PER_PLAYER * unlimited.players, exploration: 0.2 },
  };
}
