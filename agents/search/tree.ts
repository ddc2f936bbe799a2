/** Node 0 is never used, so that 0 can mean "none" in zeroed arrays. */
export const NO_NODE = 0;
/** About 200 MB of nodes. */
const NODE_LIMIT = 4_000_000;

const FIRST_CAPACITY = 1 << 10;

type Column = Int8Array | Int32Array | Float64Array;

function lengthened<Kind extends Column>(column: Kind, length: number): Kind {
  const longer = new (column.constructor as new (length: number) => Kind)(length);
  longer.set(column);
  return longer;
}

/**
 * Search nodes in parallel arrays. A node is a move, or something seen, after its parent; any number of roots share
 * the arrays. Who moves after a node, and with what choice, may differ from one sample to the next. An array is
 * replaced when the tree grows, so read it afresh after `child` or `offer`.
 *
 * The children first met under a node lie side by side, and are matched in order. Only a node that meets another set
 * of moves has its children put in the hash table.
 */
export class Tree {
  move: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** Who made the move: a player, or a negative tag. */
  mover: Int8Array = new Int8Array(FIRST_CAPACITY);
  /** How often the move was chosen. */
  visits: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** How often it could have been. */
  available: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** The mover's mean score over its visits. */
  mean: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** 1 / sqrt(visits), kept because it is read far more often than it changes. @internal */
  inverseRootVisits: Float64Array = new Float64Array(FIRST_CAPACITY);

  private parent: Int32Array = new Int32Array(FIRST_CAPACITY);
  private firstChild: Int32Array = new Int32Array(FIRST_CAPACITY);
  private childrenHashed: Int8Array = new Int8Array(FIRST_CAPACITY);
  private size: number = 1;
  /** Open addressing, at most half full. */
  private table: Int32Array = new Int32Array(FIRST_CAPACITY);
  private hashed: number = 0;

  constructor(private readonly nodeLimit: number = NODE_LIMIT) {}

  clear(): void {
    this.size = 1;
    if (this.hashed > 0) this.table.fill(NO_NODE);
    this.hashed = 0;
  }

  /** Whether the tree is past its limit, and should be given no new branches. @internal */
  get isFull(): boolean {
    return this.size >= this.nodeLimit;
  }

  /** @internal */
  hasChildren(node: number): boolean {
    return this.firstChild[node] !== NO_NODE;
  }

  addRoot(): number {
    return this.add(NO_NODE, 0, 0);
  }

  /** The child for this move, which is added if it is new. */
  child(node: number, mover: number, move: number): number {
    const first = this.firstChild[node];
    if (first === NO_NODE) {
      this.firstChild[node] = this.size;
      return this.add(node, mover, move);
    }
    if (this.isChild(first, node, mover, move)) return first;
    if (this.childrenHashed[node] === 0) this.hashChildren(node);
    const found = this.table[this.slotOf(node, mover, move)];
    if (found !== NO_NODE) return found;
    const added = this.add(node, mover, move);
    this.hash(added);
    return added;
  }

  /** Writes the child for each of `count` moves, adding those that are new, and counts each as available. */
  offer(node: number, mover: number, moves: Int32Array, count: number, children: Int32Array): void {
    // The arrays must not be replaced while this holds one.
    while (this.size + count > this.move.length) this.grow();
    if (this.firstChild[node] === NO_NODE) {
      this.firstChild[node] = this.size;
      for (let index = 0; index < count; index++) this.add(node, mover, moves[index]);
    }
    const { available, size } = this;
    let guess = this.firstChild[node];
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const child = guess < size && this.isChild(guess, node, mover, move) ? guess : this.child(node, mover, move);
      children[index] = child;
      available[child]++;
      guess = child + 1;
    }
  }

  /** Counts a visit that ended in `values`, one for each player, of which a node keeps its mover's. */
  record(node: number, values: Float64Array): void {
    const share = 1 / ++this.visits[node];
    this.mean[node] += (values[this.mover[node]] - this.mean[node]) * share;
    this.inverseRootVisits[node] = Math.sqrt(share);
  }

  private isChild(candidate: number, node: number, mover: number, move: number): boolean {
    return this.move[candidate] === move && this.parent[candidate] === node && this.mover[candidate] === mover;
  }

  private add(parent: number, mover: number, move: number): number {
    if (this.size === this.move.length) this.grow();
    const node = this.size++;
    this.move[node] = move;
    this.mover[node] = mover;
    this.visits[node] = 0;
    this.available[node] = 0;
    this.mean[node] = 0;
    this.inverseRootVisits[node] = 0;
    this.parent[node] = parent;
    this.firstChild[node] = NO_NODE;
    this.childrenHashed[node] = 0;
    return node;
  }

  private grow(): void {
    const capacity = this.move.length * 2;
    this.move = lengthened(this.move, capacity);
    this.mover = lengthened(this.mover, capacity);
    this.visits = lengthened(this.visits, capacity);
    this.available = lengthened(this.available, capacity);
    this.mean = lengthened(this.mean, capacity);
    this.inverseRootVisits = lengthened(this.inverseRootVisits, capacity);
    this.parent = lengthened(this.parent, capacity);
    this.firstChild = lengthened(this.firstChild, capacity);
    this.childrenHashed = lengthened(this.childrenHashed, capacity);
  }

  /** The slot that holds this child, or the empty one where it belongs. */
  private slotOf(node: number, mover: number, move: number): number {
    const { table } = this;
    const mask = table.length - 1;
    const mixed = Math.imul(Math.imul(node * 8 + mover, 0x9e3779b1) ^ move, 0x85ebca6b);
    // The top bits, which alone depend on every bit of the move.
    let slot = mixed >>> Math.clz32(mask);
    while (table[slot] !== NO_NODE && !this.isChild(table[slot], node, mover, move)) slot = (slot + 1) & mask;
    return slot;
  }

  private hashChildren(node: number): void {
    this.childrenHashed[node] = 1;
    for (let child = this.firstChild[node]; child < this.size && this.parent[child] === node; child++) this.hash(child);
  }

  private hash(child: number): void {
    if (++this.hashed * 2 > this.table.length) {
      const old = this.table;
      this.table = new Int32Array(old.length * 2);
      for (const held of old) if (held !== NO_NODE) this.place(held);
    }
    this.place(child);
  }

  private place(child: number): void {
    this.table[this.slotOf(this.parent[child], this.mover[child], this.move[child])] = child;
  }
}
