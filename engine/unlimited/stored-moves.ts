/** Finds the move that a stored text means, where an earlier Kessel worded it differently. */
import { Ask, type Question } from './model.js';
import { optionWords } from './move-text.js';
import { extraOf, kindOf, Move } from './rules/moves.js';
import { playerName } from './rules/narration.js';
import { workspace } from './state/workspace.js';

const s = workspace;

/** The bare answers that version 1 of runs and positions holds. Its other moves are today's stems. */
function firstText(move: number, { ask }: Question): string | null {
  const extra = extraOf(move);
  switch (kindOf(move)) {
    case Move.Yes:
      return ask === Ask.Mulligan ? null : 'yes';
    case Move.No:
      return ask === Ask.Mulligan ? null : 'no';
    case Move.Done:
      return 'done';
    case Move.Player:
      return playerName(extra);
    case Move.Number:
      return String(extra);
    case Move.Mode:
      return `option ${extra + 1}`;
    default:
      return null;
  }
}

/** Among the listed answers. A text is known by its stem, whatever gloss it was given. */
export function storedOption(text: string, question: Question): number | undefined {
  const moves = Array.from(s.optionMove.subarray(0, s.optionCount));
  const fits = (move: number, at: number): boolean => {
    const { stem, joiner } = optionWords(at, question);
    return text === stem || text.startsWith(stem + joiner) || text === firstText(move, question);
  };
  const found = moves.filter(fits);
  return found.length === 1 ? found[0] : undefined;
}
