import seedrandom from 'seedrandom';

/** Words of a struct that one generator occupies. */
export const GENERATOR_WORDS = 4;

/**
 * Seeds the generator at `words[at]` from text. Streams with different text are independent, so callers name them:
 * `${seed}/deck/0`. The closing NUL keeps a repeated string ('1', '11') from sharing a stream.
 */
export function seedGenerator(words: Int32Array, at: number, seed: string): void {
  const source = seedrandom.tychei(`${seed}\0`);
  for (let word = 0; word < GENERATOR_WORDS; word++) words[at + word] = source.int32();
}

/** The next 32 bits of the sfc32 generator at `words[at]`, as a signed integer. */
export function nextBits(words: Int32Array, at: number): number {
  const b = words[at + 1];
  const c = words[at + 2];
  const counter = words[at + 3];
  const result = (((words[at] + b) | 0) + counter) | 0;
  words[at] = b ^ (b >>> 9);
  words[at + 1] = (c + (c << 3)) | 0;
  words[at + 2] = (((c << 21) | (c >>> 11)) + result) | 0;
  words[at + 3] = (counter + 1) | 0;
  return result;
}

/** Uniform in [0, 1). */
export function nextFloat(words: Int32Array, at: number): number {
  return (nextBits(words, at) >>> 0) / 4294967296;
}

/** Uniform in 0 to `bound - 1`. The bias is under `bound / 2^32`. */
export function nextBelow(words: Int32Array, at: number, bound: number): number {
  return (nextFloat(words, at) * bound) | 0;
}

/** Shuffles `count` words from `words[first]`, with the generator at `words[at]`. */
export function shuffleWords(words: Int32Array, at: number, first: number, count: number): void {
  for (let last = count - 1; last > 0; last--) {
    const other = first + nextBelow(words, at, last + 1);
    const held = words[first + last];
    words[first + last] = words[other];
    words[other] = held;
  }
}

/** A random stream that is not part of any game state: an agent's, or a statistician's. */
export class Random {
  private readonly words: Int32Array = new Int32Array(GENERATOR_WORDS);

  constructor(seed: string) {
    this.reseed(seed);
  }

  reseed(seed: string): void {
    seedGenerator(this.words, 0, seed);
  }

  /** Becomes a new stream drawn from `source`, which is much quicker than seeding from text. */
  reseedFrom(source: Random): void {
    source.fillGenerator(this.words, 0);
  }

  /** Where the stream has got to, for `restore`. */
  save(): Int32Array {
    return this.words.slice();
  }

  restore(saved: Int32Array): void {
    this.words.set(saved);
  }

  bits(): number {
    return nextBits(this.words, 0);
  }

  float(): number {
    return nextFloat(this.words, 0);
  }

  below(bound: number): number {
    return nextBelow(this.words, 0, bound);
  }

  /** Overwrites the generator at `struct[at]`, so that a sample says nothing of the true game's future. */
  fillGenerator(struct: Int32Array, at: number): void {
    for (let word = 0; word < GENERATOR_WORDS; word++) struct[at + word] = this.bits();
  }

  shuffle<Item>(items: { [index: number]: Item; length: number }, count: number = items.length): void {
    for (let last = count - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
  }
}
