import type { FeatureLayout } from '../../../agents/neural/features.js';

/** The answer to a reset or a step, with an entry or a row for each game. python/kessel/games.py reads it. */
export class StepArrays {
  readonly gameNumbers: Float64Array;
  readonly players: Int32Array;
  readonly moveCounts: Int32Array;
  readonly endings: Int32Array;
  readonly scores: Float32Array;
  /** Each is a view of `observations`. */
  readonly positions: readonly Float32Array[];
  private readonly observations: Float32Array;
  /** A row for each legal move, game after game. */
  private moveRows: Float32Array = new Float32Array(0);
  private used: number = 0;

  constructor(
    size: number,
    players: number,
    private readonly layout: FeatureLayout,
  ) {
    const { positionSize } = layout;
    this.gameNumbers = new Float64Array(size);
    this.players = new Int32Array(size);
    this.moveCounts = new Int32Array(size);
    this.endings = new Int32Array(size);
    this.scores = new Float32Array(size * players);
    this.observations = new Float32Array(size * positionSize);
    this.positions = Array.from({ length: size }, (_, index) =>
      this.observations.subarray(index * positionSize, (index + 1) * positionSize),
    );
  }

  clear(): void {
    for (const array of [this.endings, this.scores, this.observations]) array.fill(0);
    this.moveRows.fill(0, 0, this.used);
    this.used = 0;
  }

  /** Zeroed rows for the next game's moves. */
  addMoveRows(count: number): Float32Array {
    const first = this.used;
    this.used += count * this.layout.moveSize;
    if (this.used > this.moveRows.length) {
      const grown = new Float32Array(2 * this.used);
      grown.set(this.moveRows);
      this.moveRows = grown;
    }
    return this.moveRows.subarray(first, this.used);
  }

  inOrder(): ArrayBufferView[] {
    const { gameNumbers, players, moveCounts, endings, scores, observations } = this;
    return [gameNumbers, players, moveCounts, endings, scores, observations, this.moveRows.subarray(0, this.used)];
  }
}
