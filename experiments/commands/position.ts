import { playPositionFile } from '../../datasets/position-file.js';

export interface PositionOutcome {
  /** What the file's moves did. */
  readonly narration: readonly string[];
  /** The position that results, in the long form of the game's position files. */
  readonly result: unknown;
}

/** Plays the moves of a position file. */
export async function position(file: string): Promise<PositionOutcome> {
  const { narration, result } = await playPositionFile(file);
  return { narration, result };
}
