import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../engine/core/errors.js';
import type { GameSetup } from '../engine/core/rules.js';
import { parseSpec, readOptions } from '../engine/core/spec.js';
import { Game } from '../engine/core/state.js';
import { createRules, isModulePath, loadGameDefinition } from '../engine/create.js';
import { GAME_CONTENT, type LoadedContent } from './game-content.js';

export interface LoadedSetup {
  /** `setup.decks` holds every deck given, in that order, which may be more than can sit at one table. */
  readonly setup: GameSetup;
  /** The spec as the user typed it. */
  readonly label: string;
  readonly warnings: readonly string[];
  readonly notices: readonly string[];
}

export interface LoadGameOptions {
  /** Files or bundled names, one for each seat. */
  readonly decks?: readonly string[];
  readonly onWarning?: (message: string) => void;
}

/** Checks a game spec and reads all that it and the decks refer to. A relative module path is taken from `directory`. */
export async function loadSetup(
  specText: string,
  decks: readonly string[] = [],
  directory: string = '.',
): Promise<LoadedSetup> {
  const spec = parseSpec(specText);
  const game = isModulePath(spec.name) ? existingFile(resolve(directory, spec.name)) : spec.name;
  const definition = await loadGameDefinition(game);
  const options = readOptions(`Game "${spec.name}"`, definition.options, spec.options);
  if (definition.decks === undefined && decks.length > 0) {
    throw new InputError(`The players of ${spec.name} bring no decks, so leave --decks out.`);
  }
  const loaded: LoadedContent = Object.hasOwn(GAME_CONTENT, game)
    ? await (await GAME_CONTENT[game]()).load(options, decks)
    : { decks: decks.map((name) => ({ name })), content: null, warnings: [], notices: [] };
  const { content, warnings, notices } = loaded;
  return { setup: { game, options, decks: loaded.decks, content }, label: specText, warnings, notices };
}

/** A configured game, from a spec such as `duels:variant=quick`. */
export async function loadGame(spec: string, { decks, onWarning }: LoadGameOptions = {}): Promise<Game> {
  const { setup, warnings } = await loadSetup(spec, decks);
  for (const warning of warnings) onWarning?.(warning);
  return new Game(await createRules(setup));
}

function existingFile(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  throw new InputError(`${path}: there is no such file.`);
}
