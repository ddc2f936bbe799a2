import { CapacityError, InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import { readDataFile } from './data-file.js';
import { POSITION_FORMAT, refuseNewer } from './format-version.js';
import { GAME_CONTENT, type PlayedPosition } from './game-content.js';

/** Reads a position file of any game, and plays its moves. */
export async function playPositionFile(file: string): Promise<PlayedPosition> {
  const { value, placeOf } = readDataFile(file);
  refuseNewer({ value, placeOf }, 'format', POSITION_FORMAT);
  const games = Object.keys(GAME_CONTENT);
  const spec = (value as { game?: unknown }).game;
  if (typeof spec !== 'string') {
    throw new InputError(`${placeOf(['game'])}: a position needs a "game", one of ${games.join(', ')}.`);
  }
  const game = spec.split(':')[0].trim();
  const content = games.includes(game) ? await GAME_CONTENT[game]() : undefined;
  if (content?.playPosition === undefined) {
    const others = games.filter((name) => name !== game);
    throw new InputError(`${placeOf(['game'])}: there are no position files for "${game}".${didYouMean(game, others)}`);
  }
  try {
    return await content.playPosition(value, file);
  } catch (error) {
    if (!(error instanceof CapacityError)) throw error;
    throw new InputError(`${file}: the position passes a limit of the game: ${error.message}.`);
  }
}
