// Numbers the positions of a game by their keys.
import { Random } from '../../engine/core/random.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import { isSolvable, type SolvableRules } from '../../engine/core/solvable.js';

export interface Keying extends Pick<SolvableRules, 'keyWords' | 'writeKey' | 'readKey'> {
  /** Whether a generator has been used since `readKey`. The solver would take that one draw for the only one. */
  hasDrawn?(state: Struct): boolean;
}

/** Sampling with this sets every word of a game's generators to `word`. */
class Constant extends Random {
  constructor(private readonly word: number) {
    super('');
  }

  override bits(): number {
    return this.word;
  }
}

/** The game's own keys, or else the whole struct with its generators at zero. */
export function keyingOf(rules: Rules): Keying {
  if (isSolvable(rules)) return rules;
  const zeros = new Constant(0);
  let generatorWords: number[] | undefined;
  const sample = (state: Struct, random: Random, into: Struct): Struct => {
    rules.sample(state, Math.max(0, rules.actor(state)), random, into);
    return into;
  };
  return {
    keyWords: rules.size,
    writeKey: (state, key) => sample(state, zeros, key),
    readKey(key: Int32Array, state: Struct): void {
      state.set(key);
      if (generatorWords !== undefined) return;
      const filled = sample(state, new Constant(1), new Int32Array(rules.size));
      generatorWords = [...filled.keys()].filter((word) => key[word] === 0 && filled[word] !== 0);
    },
    hasDrawn: (state) => generatorWords?.some((word) => state[word] !== 0) === true,
  };
}

/** A copy with room for at least `length` items, or the array itself if it has that room. */
export function withRoom<Items extends Int32Array | Float64Array | Uint8Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(Math.max(length, items.length * 2));
  larger.set(items);
  return larger;
}

export const ABSENT = -1;

/** An open-addressing hash table from keys to numbers, which are given out in order from 0. */
export class Positions {
  count: number = 0;
  private readonly words: number;
  private readonly key: Int32Array;
  private keys: Int32Array;
  /** Pairs of a hash and a number plus 1, so that most mismatches need no look at the keys. */
  private slots: Int32Array = new Int32Array(2048);

  constructor(private readonly keying: Keying) {
    this.words = keying.keyWords;
    this.key = new Int32Array(this.words);
    this.keys = new Int32Array(this.words * 512);
  }

  find(state: Struct): number {
    this.keying.writeKey(state, this.key);
    return this.slots[this.slotFor(this.hash()) + 1] - 1;
  }

  /** The position's number, which is new if the position is. */
  add(state: Struct): number {
    const { key, words } = this;
    this.keying.writeKey(state, key);
    const hash = this.hash();
    const slot = this.slotFor(hash);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    const position = this.reserve();
    for (let word = 0; word < words; word++) this.keys[position * words + word] = key[word];
    this.slots[slot] = hash;
    this.slots[slot + 1] = position + 1;
    if (this.count * 3 > this.slots.length) this.spreadOut();
    return position;
  }

  /** A number that no key leads to. */
  reserve(): number {
    this.keys = withRoom(this.keys, (this.count + 1) * this.words);
    return this.count++;
  }

  read(position: number, state: Struct): void {
    const { key, words } = this;
    for (let word = 0; word < words; word++) key[word] = this.keys[position * words + word];
    this.keying.readKey(key, state);
  }

  private hash(): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ this.key[word], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    return hash;
  }

  /** The slot that holds the current key, or the empty one where it belongs. */
  private slotFor(hash: number): number {
    const { slots, keys, key, words } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const first = (slots[slot + 1] - 1) * words;
      let word = 0;
      while (word < words && keys[first + word] === key[word]) word++;
      if (word === words) return slot;
    }
  }

  private spreadOut(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
