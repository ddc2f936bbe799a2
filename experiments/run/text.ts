/** One argument of a command that the user may paste. */
export function quoted(word: string): string {
  return /^[\w./:@+,-][\w./:@+,=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A path as such an argument, which must not look like a flag. */
export function shellWord(path: string): string {
  return quoted(path.startsWith('-') ? `./${path}` : path);
}

/** Rows as aligned columns. The first `leftColumns` are set to the left, and the rest to the right. */
export function formatTable(rows: readonly (readonly string[])[], leftColumns: number = 1): string {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

export function formatScore(score: number | null): string {
  return score === null ? '-' : score.toFixed(3);
}

export function formatInterval([least, most]: readonly [number, number]): string {
  return `${least.toFixed(3)} to ${most.toFixed(3)}`;
}
