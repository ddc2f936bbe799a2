import { CapacityError, InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import { builtInGame, builtInGames } from '../games/registry.js';
import { readDataFile } from './data-file.js';
import { POSITION_FORMAT, refuseNewer } from './format-version.js';
import type { AdviceRequest, PlayedPosition } from './game-content.js';

/** Reads a position file, and plays its moves. Its game must be built in, so that opening a file runs no one's code. */
export async function playPositionFile(file: string, advice?: AdviceRequest): Promise<PlayedPosition> {
  const { value, placeOf } = readDataFile(file);
  refuseNewer({ value, placeOf }, 'format', POSITION_FORMAT);
  const spec = (value as { game?: unknown }).game;
  if (typeof spec !== 'string') {
    throw new InputError(
      `${placeOf(['game'])}: a position needs a "game", one of ${(await gamesWithContent()).join(', ')}.`,
    );
  }
  const game = spec.split(':')[0].trim();
  const content = await (await builtInGame(game))?.content?.();
  if (content?.playPosition === undefined) {
    const others = (await gamesWithContent()).filter((name) => name !== game);
    throw new InputError(`${placeOf(['game'])}: there are no position files for "${game}".${didYouMean(game, others)}`);
  }
  try {
    return await content.playPosition(value, file, advice);
  } catch (error) {
    if (!(error instanceof CapacityError)) throw error;
    throw new InputError(`${file}: the position passes a limit of the game: ${error.message}.`);
  }
}

async function gamesWithContent(): Promise<string[]> {
  return (await builtInGames()).filter(({ content }) => content !== undefined).map(({ name }) => name);
}
