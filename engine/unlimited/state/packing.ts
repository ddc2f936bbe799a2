/**
 * Copies a position between the layout, which has room for the largest game, and a struct that is sized for one. A struct
 * holds the entries in use of each table, one table after another, and then zeros.
 */
import type { Struct } from '../../core/rules.js';
import { Game } from './fields.js';
import { type Capacity, type Layout, LIMITS, type Stretch } from './layout.js';
import { buffer, kernel, OVERRUN_BYTES, takeApart } from './memory.js';

/** Fields of one entry of a plan, as `kernel.wat` reads them. */
const enum Part {
  Address,
  /** The bytes in use are `Fixed`, plus `PerEntry` times the count at the address `Count`. */
  Fixed,
  PerEntry,
  Count,
  Length,
}

/** Tables whose entries past a count are never read, and so need no copying. */
const COUNTS: Partial<Record<keyof Capacity, Game>> = {
  objects: Game.Objects,
  frames: Game.Frames,
  triggers: Game.Triggers,
  variables: Game.Variables,
  lasting: Game.Lasting,
  hits: Game.Hits,
  attacks: Game.Attacks,
};

const COUNTED = Object.entries(COUNTS) as [keyof Capacity, Game][];

const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;

export interface Packing {
  /** The position's parts, and then those of the figures that follow from it. */
  readonly plan: Int32Array;
  /** Length of a struct, in words. */
  readonly size: number;
}

/** Objects count from 1, so their fields have one entry more. */
function bytesFor({ bytes, table }: Stretch, entries: number): number {
  return table === null ? bytes : bytes * (table === 'objects' ? entries + 1 : entries);
}

function mostBytes(stretch: Stretch, capacity: Capacity): number {
  return bytesFor(stretch, stretch.table === null ? 0 : capacity[stretch.table]);
}

/** In words. */
export function structSize(layout: Layout, capacity: Capacity): number {
  return layout.stretches.reduce((sum, stretch) => sum + Math.ceil(mostBytes(stretch, capacity) / WORD_BYTES), 0);
}

export function packingFor(layout: Layout, capacity: Capacity): Packing {
  const partOf = (stretch: Stretch): number[] => {
    const count = stretch.table === null ? undefined : COUNTS[stretch.table];
    if (count === undefined) return [stretch.byteOffset, mostBytes(stretch, capacity), 0, 0];
    const countAddress = layout.game.byteOffset + count * layout.game.BYTES_PER_ELEMENT;
    return [stretch.byteOffset, bytesFor(stretch, 0), stretch.bytes, countAddress];
  };
  return {
    plan: Int32Array.from([...layout.stretches, ...layout.derivedStretches].flatMap(partOf)),
    size: structSize(layout, capacity),
  };
}

/** Copies for one match at a time. The kernel reaches only its own memory, so a struct passes through a stage there. */
export class Packer {
  private readonly plan: Int32Array;
  /** Addresses. */
  private readonly planStart: number;
  private readonly positionEnd: number;
  private readonly planEnd: number;
  private readonly stageStart: number;
  /** As long as a struct. */
  private stage: Int32Array = new Int32Array(0);

  constructor(private readonly layout: Layout) {
    const parts = layout.stretches.length + layout.derivedStretches.length;
    this.planStart = takeApart(parts * Part.Length * WORD_BYTES);
    this.positionEnd = this.planStart + layout.stretches.length * Part.Length * WORD_BYTES;
    this.planEnd = this.planStart + parts * Part.Length * WORD_BYTES;
    this.plan = new Int32Array(buffer, this.planStart, parts * Part.Length);
    this.stageStart = takeApart(layout.words.byteLength);
  }

  use({ plan, size }: Packing): void {
    this.plan.set(plan);
    if (size !== this.stage.length) this.stage = new Int32Array(buffer, this.stageStart, size);
  }

  /** Packs the position onto the stage, and gives the end of what is in use. */
  private gather(): number {
    const end = kernel.gather(this.planStart, this.positionEnd, this.stageStart);
    kernel.clear(end, this.stageStart + this.stage.length * WORD_BYTES + OVERRUN_BYTES);
    return end;
  }

  pack(struct: Struct): void {
    this.gather();
    struct.set(this.stage);
  }

  /** Packs the position with a hash of all that it holds as its stamp. */
  packAfresh(struct: Struct): void {
    const { stamp } = this.layout;
    stamp[0] = 0;
    stamp[1] = 0;
    kernel.hash(this.stageStart, this.gather(), stamp.byteOffset);
    struct.set(this.stage);
    struct[0] = stamp[0];
    struct[1] = stamp[1];
  }

  /** The kernel trusts a struct's counts, and one past its table would have it write over the plan and the snapshots. */
  checkCounts(struct: Struct): void {
    const firstWord = this.layout.game.byteOffset / WORD_BYTES;
    for (const [table, field] of COUNTED) {
      const count = (struct[firstWord + (field >> 1)] >>> (16 * (field & 1))) & 0xffff;
      if (count > LIMITS[table]) throw new Error(`this struct is no position of the game: it counts ${count} ${table}`);
    }
  }

  unpack(struct: Struct): void {
    this.stage.set(struct.length > this.stage.length ? struct.subarray(0, this.stage.length) : struct);
    kernel.scatter(this.planStart, this.positionEnd, this.stageStart);
  }

  /** Whether the struct holds just the position that is in the layout. */
  isPacked(struct: Struct): boolean {
    const { stage } = this;
    const used = Math.ceil((this.gather() - this.stageStart) / WORD_BYTES);
    for (let at = 0; at < used; at++) if (stage[at] !== struct[at]) return false;
    return true;
  }

  /** Copies the position and its figures to an address. */
  save(address: number): void {
    kernel.gather(this.planStart, this.planEnd, address);
  }

  restore(address: number): void {
    kernel.scatter(this.planStart, this.planEnd, address);
  }

  /** Zeroes the position's parts that have no count. The tables that have one are then empty. */
  wipe(): void {
    const { plan } = this;
    for (let part = 0; part < this.layout.stretches.length * Part.Length; part += Part.Length) {
      kernel.clear(plan[part + Part.Address], plan[part + Part.Address] + plan[part + Part.Fixed]);
    }
  }
}
