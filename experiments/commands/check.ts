import { readDataFile } from '../../datasets/data-file.js';
import { playPositionFile } from '../../datasets/position-file.js';
import { readTextFile } from '../../datasets/text-file.js';
import { InputError } from '../../engine/core/errors.js';
import type { BuiltInGame } from '../../games/descriptor.js';
import { GAMES } from '../../games/registry.js';
import { type CheckGameOptions, type CheckResult, checkGame } from '../conformance/suite.js';

export interface CheckedFile {
  readonly file: string;
  /** What the file holds, and any warnings on later lines. */
  readonly summary: string;
  /** False only for a game that fails a check. A fault in any other file is an `InputError`. */
  readonly passed: boolean;
  /** For a game's module. */
  readonly checks?: readonly CheckResult[];
}

/** The path of a module, which options may follow. */
const GAME_SPEC = /\.[cm]?[jt]s(:|$)/i;

/** Validates a file of its own sort and says what it holds; gives null for any other file. */
type FileCheck = (file: string) => Promise<string | null>;

/** In the order asked. A position is known only by its `game`, which other files have too, so it comes last. */
const FILE_CHECKS: readonly FileCheck[] = [
  async (file) => (await import('../kinds/sweep/prepare.js')).checkExperimentFile(file),
  ...Object.values(GAMES).map((load) => async (file: string) => checkContent(await load(), file)),
  checkPosition,
];

/** Validates any file that Kessel reads. A game's module is run, and given the conformance suite with `options`. */
export async function check(file: string, options: CheckGameOptions = {}): Promise<CheckedFile> {
  if (GAME_SPEC.test(file)) return checkModule(file, options);
  const stray = (['decks', 'deals', 'seed', 'timeout'] as const).find((name) => options[name] !== undefined);
  if (stray !== undefined) throw new InputError(`${file}: --${stray} applies only to a game's module. Leave it out.`);
  if (readTextFile(file).trim() === '') throw new InputError(`${file}: the file is empty.`);
  for (const checkFile of FILE_CHECKS) {
    const summary = await checkFile(file);
    if (summary !== null) return { file, summary, passed: true };
  }
  throw new InputError(
    `${file}: this is not a deck, content, position or experiment file, or a game's module. Check its extension and its top-level fields.`,
  );
}

async function checkModule(file: string, options: CheckGameOptions): Promise<CheckedFile> {
  const { passed, checks } = await checkGame(file, options);
  const lines = checks.map(({ name, fault }) => (fault === null ? `  pass  ${name}` : `  FAIL  ${name}: ${fault}`));
  const summary = [`a game that ${passed ? 'passes' : 'fails'} the conformance suite`, ...lines].join('\n');
  return { file, summary, passed, checks };
}

async function checkContent(game: BuiltInGame, file: string): Promise<string | null> {
  const summary = (await (await game.content?.())?.checkFile?.(file)) ?? null;
  const trial = summary === null ? null : await (await game.designAids?.())?.setupWith?.(file);
  if (!trial) return summary;
  const notices = await (await import('../kinds/what-if/foregone.js')).foregoneNotices(trial.subject, trial.setup);
  return [summary, ...notices.map((notice) => `Warning: ${notice}`)].join('\n');
}

async function checkPosition(file: string): Promise<string | null> {
  if (!/\.(ya?ml|json)$/i.test(file)) return null;
  const { value } = readDataFile(file);
  if (typeof value !== 'object' || value === null || !('game' in value || 'players' in value)) return null;
  return `a position of ${(await playPositionFile(file)).setup.game} whose moves are all legal`;
}
