/** Characters kept from each end of a message that quotes a great deal of its input. */
const KEPT_LENGTH = 2000;

/** Something the user gave is wrong. The command line prints the message alone and exits 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(message: string, options?: ErrorOptions) {
    super(printable(message), options);
  }
}

/** An agent is sound, but is not made for this game. Only this lets a preset go on to its next agent. */
export class CannotPlayError extends InputError {}

/** Quoted input can neither flood a terminal nor send it control codes. */
function printable(message: string): string {
  const isLong = message.length > 2 * KEPT_LENGTH + 1;
  const kept = isLong ? `${message.slice(0, KEPT_LENGTH)}…${message.slice(-KEPT_LENGTH)}` : message;
  return withoutControlCodes(kept);
}

/** Text that a terminal shows and does not obey. Line breaks and tabs stay. */
export function withoutControlCodes(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** A fixed-size table in a state filled up. The game fails; nothing is dropped silently. */
export class CapacityError extends Error {
  override readonly name: string = 'CapacityError';

  constructor(table: string, capacity: number, message: string = `the ${table} table is full (${capacity} entries)`) {
    super(message);
  }
}
