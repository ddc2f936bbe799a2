/** Declares inputs that every table of a game has. */
import type { Input, InputGroup, InputList } from './inputs.js';

/** A whole number from `least` to `most`, as one input for each value. A value outside counts as the nearest. */
export class Scale {
  constructor(
    readonly first: number,
    readonly least: number,
    readonly most: number,
  ) {}

  /** `offset` is where the scale's block starts, plus `kind * length` in a scale that has several kinds. */
  mark(list: InputList, offset: number, value: number): void {
    list.add(offset + this.first + Math.max(this.least, Math.min(this.most, value)) - this.least, 1);
  }

  get length(): number {
    return this.most - this.least + 1;
  }
}

/** Values in one band of a scale share a row. */
const BAND = 3;

/** Each method adds inputs, and gives where they start. */
export class Block {
  readonly inputs: Input[] = [];

  /** One input for each name. */
  amounts(...names: string[]): number {
    return this.inputs.push(...names.map((name): Input => [[name, 1]])) - names.length;
  }

  /**
   * Besides a row of its own, a value has its band's, and a row that grows with it, so that what is learned of one value
   * tells of its neighbours. With `kinds`, the scale is repeated for each, and they share the growing row too.
   */
  scale(name: string, least: number, most: number, kinds: readonly string[] = ['']): Scale {
    const first = this.inputs.length;
    for (const kind of kinds) {
      const full = `${kind} ${name}`.trim();
      for (let value = least; value <= most; value++) {
        const share = (2 * value) / Math.max(most, -least);
        const shared: Input = kind === '' ? [] : [[`${name} #`, share]];
        const band = `${full} ~${Math.floor(value / BAND)}`;
        this.inputs.push([[`${full} ${value}`, 0.5], [band, 0.5], [`${full} #`, share], ...shared]);
      }
    }
    return new Scale(first, least, most);
  }

  /** The inputs, with `key` before each feature's name. One block may so serve each of several players. */
  group(key: string): InputGroup {
    const named = (input: Input): Input => input.map(([feature, weight]) => [`${key} ${feature}`, weight]);
    return { key, inputs: () => this.inputs.map(named) };
  }
}
