/** Features for any game: each fact of the view, and each word of a move's text, is hashed to an input. */
import type { Rules, Struct } from '../../../engine/core/rules.js';
import type { FeatureLayout, Features } from '../features.js';
import { bucketOf, EMPTY_HASH, hashText } from './hashing.js';

const LAYOUT: FeatureLayout = { name: 'generic', version: 1, positionSize: 512, moveSize: 64 };
/** Brings the logarithms of everyday counts near 1. */
const LOG_SCALE = 3;

function mark(hash: number, amount: number, out: Float32Array): void {
  out[bucketOf(hash, out.length)] += amount;
}

/** `place` is the hash of the keys and indices that lead to `value`, and `kind` that of the keys alone. */
function describe(value: unknown, place: number, kind: number, out: Float32Array): void {
  if (value === undefined) return;
  if (typeof value === 'object' && value !== null) {
    const isList = Array.isArray(value);
    if (isList) mark(place, Math.log1p(value.length) / LOG_SCALE, out);
    for (const [key, inner] of Object.entries(value)) {
      describe(inner, hashText(place, key), isList ? kind : hashText(kind, key), out);
    }
    return;
  }
  mark(hashText(place, String(value)), 1, out);
  if (typeof value === 'string' && kind !== place) mark(hashText(kind, value), 1, out);
  if (typeof value === 'number' && Number.isFinite(value)) {
    mark(place, (Math.sign(value) * Math.log1p(Math.abs(value))) / LOG_SCALE, out);
  }
}

/** Adds each fact of a player's view to one of the entries of `out`. */
export function hashView(rules: Rules, state: Struct, player: number, out: Float32Array): void {
  // A view may list players by seat, so one fact means something else to each of them.
  const root = hashText(EMPTY_HASH, String(player));
  mark(root, 1, out);
  describe(rules.view(state, player), root, root, out);
}

export function genericFeatures(rules: Rules): Features {
  return {
    layout: LAYOUT,
    position: (state: Struct, player: number, out: Float32Array): void => hashView(rules, state, player, out),
    moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void {
      const { moveSize } = LAYOUT;
      for (let index = 0; index < count; index++) {
        const text = rules.moveText(state, moves[index]);
        out[index * moveSize + bucketOf(hashText(0, text), moveSize)] += 1;
        for (const word of text.split(' ')) out[index * moveSize + bucketOf(hashText(EMPTY_HASH, word), moveSize)] += 1;
      }
    },
  };
}
