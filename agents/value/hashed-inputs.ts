/** The inputs of a game that supplies none: each fact of the player's view is hashed to one (Weinberger et al. 2009). */
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Knowledge } from '../knowledge.js';
import { hashView } from '../neural/features/generic.js';
import { bucketOf, EMPTY_HASH, hashText } from '../neural/features/hashing.js';
import type { InputGroup, InputList, SparseInputs } from './inputs.js';

const BUCKETS = 2048;
const GROUPS: readonly InputGroup[] = [
  { key: 'hash', inputs: () => Array.from({ length: BUCKETS }, (_, bucket) => [[`hash ${bucket}`, 1]]) },
];

function hashedInputs(rules: Rules): SparseInputs {
  const amounts = new Float32Array(BUCKETS);
  return {
    scheme: { name: 'hashed', version: 1 },
    groups: () => GROUPS,
    write(state: Struct, viewer: number, list: InputList): void {
      hashView(rules, state, viewer, amounts.fill(0));
      // Not every view says whose turn it is.
      amounts[bucketOf(hashText(EMPTY_HASH, `${viewer} waits for ${rules.actor(state)}`), BUCKETS)] += 1;
      for (let bucket = 0; bucket < BUCKETS; bucket++) if (amounts[bucket] !== 0) list.add(bucket, amounts[bucket]);
    },
  };
}

/** The game's own inputs, or else hashed ones. */
export async function loadInputs(rules: Rules, knowledge: Knowledge): Promise<SparseInputs> {
  return (await knowledge.sparseInputs?.()) ?? hashedInputs(rules);
}
