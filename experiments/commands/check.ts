import { readDataFile } from '../../datasets/data-file.js';
import { playPositionFile } from '../../datasets/position-file.js';
import { readTextFile } from '../../datasets/text-file.js';
import { InputError } from '../../engine/core/errors.js';
import { GAMES } from '../../games/registry.js';

export interface CheckedFile {
  readonly file: string;
  /** What the file holds, and any warnings on later lines. */
  readonly summary: string;
}

/** Validates a file of its own sort and says what it holds; gives null for any other file. */
type FileCheck = (file: string) => Promise<string | null>;

/** In the order asked. A position is known only by its `game`, which other files have too, so it comes last. */
const FILE_CHECKS: readonly FileCheck[] = [
  async (file) => (await import('../kinds/sweep/prepare.js')).checkExperimentFile(file),
  ...Object.values(GAMES).map(
    (load) => async (file: string) => (await (await load()).content?.())?.checkFile?.(file) ?? null,
  ),
  checkPosition,
];

/** Validates any file that Kessel reads, and throws an `InputError` for the first fault. */
export async function check(file: string): Promise<CheckedFile> {
  if (readTextFile(file).trim() === '') throw new InputError(`${file}: the file is empty.`);
  for (const checkFile of FILE_CHECKS) {
    const summary = await checkFile(file);
    if (summary !== null) return { file, summary };
  }
  throw new InputError(
    `${file}: this is not a deck, content, position or experiment file. Check its extension and its top-level fields.`,
  );
}

async function checkPosition(file: string): Promise<string | null> {
  if (!/\.(ya?ml|json)$/i.test(file)) return null;
  const { value } = readDataFile(file);
  if (typeof value !== 'object' || value === null || !('game' in value || 'players' in value)) return null;
  return `a position of ${(await playPositionFile(file)).setup.game} whose moves are all legal`;
}
