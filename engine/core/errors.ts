/** Something the user gave is wrong. The command line prints the message alone and exits 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** A fixed-size table in a state filled up. The game fails; nothing is dropped silently. */
export class CapacityError extends Error {
  override readonly name: string = 'CapacityError';

  constructor(table: string, capacity: number) {
    super(`the ${table} table is full (${capacity} entries)`);
  }
}
