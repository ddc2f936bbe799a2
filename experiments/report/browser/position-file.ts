import type { SavedOrigin } from '../../../datasets/game-content.js';

/** The position file of a game once these moves, which are all since its opening, have been made. */
export function positionFileAfter(origins: readonly SavedOrigin[], moves: readonly string[]): string {
  const { from, text } = origins.findLast(({ firstUse }) => firstUse <= moves.length) ?? origins[0];
  const lines = moves.slice(from).map((move) => `  - move: ${JSON.stringify(move)}\n`);
  return lines.length === 0 ? text : `${text}moves:\n${lines.join('')}`;
}
