/** The answers to the open question of some recent positions, so that the branches from one list them only once. */
import { type Seating, workspace } from './workspace.js';

const s = workspace;

const SLOTS = 16;
/** A longer list is not kept. */
const MOST_OPTIONS = 64;

/** Words of a slot. The first three are those by which the workspace knows a struct. */
const enum Word {
  Count = 3,
  Moves,
  Cards = 68,
  Length = 132,
}

const slots: Int32Array = new Int32Array(SLOTS * Word.Length);
const seatings: (Seating | null)[] = new Array(SLOTS).fill(null);

function slotHere(): number {
  return s.words[0] & (SLOTS - 1);
}

/** Keeps the listed answers of the open position. */
export function keepOptions(): void {
  const count = s.optionCount;
  if (count > MOST_OPTIONS) return;
  const first = slotHere() * Word.Length;
  seatings[slotHere()] = s.seating;
  for (let word = 0; word < Word.Count; word++) slots[first + word] = s.words[word];
  slots[first + Word.Count] = count;
  for (let at = 0; at < count; at++) {
    slots[first + Word.Moves + at] = s.optionMove[at];
    slots[first + Word.Cards + at] = s.optionCard[at];
  }
}

/** Lists the open position's answers if they were kept, and says whether they were. */
export function recallOptions(): boolean {
  const first = slotHere() * Word.Length;
  for (let word = 0; word < Word.Count; word++) if (slots[first + word] !== s.words[word]) return false;
  if (seatings[slotHere()] !== s.seating) return false;
  const count = slots[first + Word.Count];
  for (let at = 0; at < count; at++) {
    s.optionMove[at] = slots[first + Word.Moves + at];
    s.optionCard[at] = slots[first + Word.Cards + at];
  }
  s.optionCount = count;
  s.listed = true;
  return true;
}
