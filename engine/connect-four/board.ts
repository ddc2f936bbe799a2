/**
 * One player's discs as two 32-bit words with a byte a row, the eighth bit of which stays clear so that lines cannot
 * wrap. `low` holds rows 0 to 3 and `high` rows 2 to 5: with that overlap no shift has to cross from word to word.
 */
export const enum Board {
  Columns = 7,
  Rows = 6,
  Cells = 42,
}

export function lowBit(column: number, row: number): number {
  return row < 4 ? 1 << (row * 8 + column) : 0;
}

export function highBit(column: number, row: number): number {
  return row >= 2 ? 1 << ((row - 2) * 8 + column) : 0;
}

function fours(discs: number, stride: number): number {
  const pairs = discs & (discs >> stride);
  return pairs & (pairs >> (2 * stride));
}

/** The column and the two diagonals, each of which spans all four rows of a word. */
function risingFours(discs: number): number {
  return fours(discs, 7) | fours(discs, 8) | fours(discs, 9);
}

export function hasFour(low: number, high: number): boolean {
  const middle = (low >> 8) | (high << 8); // Rows 1 to 4.
  return (fours(low, 1) | fours(high, 1) | risingFours(low) | risingFours(middle) | risingFours(high)) !== 0;
}
