/** One moment of a logged game: its table, and its position file. */
import { existsSync, writeFileSync } from 'node:fs';
import type { PlayedGame } from '../../datasets/game-content.js';
import { orRefuse } from '../../datasets/runs/files.js';
import { InputError } from '../../engine/core/errors.js';
import { GAME_OVER } from '../../engine/core/rules.js';
import { loadGameDescriptor } from '../../games/create.js';
import { positionFileAfter } from '../report/browser/position-file.js';
import { loadDrawing } from '../report/load-drawing.js';
import type { Scene } from '../report/scene.js';
import { sceneText } from '../report/scene-text.js';
import { checkCount } from '../run/options.js';
import { describeMove, followGame, type Replay, type ReplayedMove, type ReplayOptions } from '../run/replay.js';
import { shellWord } from '../run/text.js';

export interface MomentOptions extends ReplayOptions {
  /** The move that is about to be made, counted from 0. One past the last gives the end of the game. */
  readonly move: number;
  /** A position file to write, ending in `.yaml`. It must not exist yet. */
  readonly save?: string;
}

export interface ReplayedMoment extends Pick<Replay, 'game' | 'spec' | 'seed' | 'caveat' | 'notices'> {
  readonly move: number;
  /** The move that led here, or null at the opening. */
  readonly last: ReplayedMove | null;
  /** With every card shown. */
  readonly table: Scene;
  /** The move that was made here, or null at the end. */
  readonly next: ReplayedMove | null;
  readonly file: string | null;
}

export async function replayMoment(folder: string, options: MomentOptions): Promise<ReplayedMoment> {
  const { game, save } = options;
  const move = checkCount('move', options.move, 0, Number.MAX_SAFE_INTEGER);
  const { replayed, played } = await followGame(folder, options, move + 1);
  const { spec, seed, caveat, notices, moves, divergence } = replayed;
  if (played === null) throw new InputError(`The table cannot be shown. ${caveat}`);
  if (move >= played.moments.length) {
    throw new InputError(
      divergence === null
        ? `Game ${game} has no move ${move}. The most is --move ${moves.length}, which shows its end.`
        : `Game ${game} cannot be followed past move ${divergence.ply}: ${divergence.reason}`,
    );
  }
  const table = (await loadDrawing(played.rules, played.setup))(played.moments[move].state, null);
  if (save !== undefined) await savePosition(played, save);
  const [last, next] = [moves[move - 1] ?? null, moves[move] ?? null];
  return { game, spec, seed, caveat, notices, move, last, table, next, file: save ?? null };
}

/** Saves the last of the game's moments. */
async function savePosition(played: PlayedGame, file: string): Promise<void> {
  const { setup, rules, moments } = played;
  if (!/\.ya?ml$/i.test(file)) throw new InputError(`"${file}" must end in .yaml, such as moment.yaml.`);
  if (existsSync(file)) throw new InputError(`${file} exists already. Give --save a new name.`);
  if (rules.actor(moments[moments.length - 1].state) === GAME_OVER)
    throw new InputError('The game is over here, so there is no decision to save. Give an earlier --move.');
  const content = await (await loadGameDescriptor(setup.game)).content?.();
  if (content?.savePositions === undefined)
    throw new InputError(`A game of ${rules.name} cannot be saved as a position.`);
  const origins = await content.savePositions(played);
  if (origins.length === 0) throw new InputError('No position file would open as this moment, so none was written.');
  const text = positionFileAfter(
    origins,
    moments.slice(1).map(({ move }) => String(move)),
  );
  orRefuse(`${file}: the position cannot be written here`, () => writeFileSync(file, text, { flag: 'wx' }));
}

export function describeMoment(moment: ReplayedMoment): string {
  const { game, spec, seed, move, last, next, caveat, file } = moment;
  return [
    [
      `Game ${game} of ${spec}, seed ${seed}, ${next === null ? 'at its end' : `before move ${move}`}`,
      ...moment.notices,
    ],
    caveat === null ? [] : [caveat],
    last === null ? [] : ['Just played:', ...describeMove(last, move - 1)],
    [sceneText(moment.table)],
    next === null ? [] : ['Played next:', ...describeMove({ ...next, events: [] }, move)],
    file === null ? [] : [`Saved in ${file}. To rank its moves: kessel advise ${shellWord(file)}`],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
