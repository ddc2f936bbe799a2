/** The bundled puzzles: position files under `content/puzzles/`, and their answers. */
import { readDataFile } from './data-file.js';
import { contentPath } from './package-root.js';

export interface Puzzle {
  readonly game: string;
  readonly name: string;
  /** The absolute path of its position file. */
  readonly file: string;
  /** The moves that force a win. Every other move loses. */
  readonly best: readonly string[];
  readonly why: string;
}

/** By game, and then by name. */
type Answers = Record<string, Record<string, Pick<Puzzle, 'best' | 'why'>>>;

export function bundledPuzzles(): Puzzle[] {
  const { games } = readDataFile(contentPath('puzzles', 'answers.yaml')).value as { games: Answers };
  return Object.entries(games).flatMap(([game, answers]) =>
    Object.entries(answers).map(([name, { best, why }]) => {
      return { game, name, file: contentPath('puzzles', game, `${name}.yaml`), best, why };
    }),
  );
}
