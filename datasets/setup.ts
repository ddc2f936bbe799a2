import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../engine/core/errors.js';
import { isModulePath, parseSpec, readOptions, type Spec } from '../engine/core/spec.js';
import { Game } from '../engine/core/state.js';
import { createRules, loadGameDescriptor } from '../games/create.js';
import type { LoadedContent, LoadedSetup } from './game-content.js';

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
  const game = gameNamedBy(spec, directory);
  const definition = await loadGameDescriptor(game);
  const options = readOptions(`Game "${spec.name}"`, definition.options, spec.options);
  if (definition.decks === undefined && decks.length > 0) {
    throw new InputError(`The players of ${spec.name} bring no decks, so leave --decks out.`);
  }
  const loaded: LoadedContent = definition.content
    ? await (await definition.content()).load(options, decks)
    : { decks: decks.map((name) => ({ name })), content: null, warnings: [], notices: [] };
  const { content, warnings = [], notices = [] } = loaded;
  return { setup: { game, options, decks: loaded.decks, content }, label: specText, warnings, notices };
}

/** A configured game, from a spec such as `duels:variant=quick`. */
export async function loadGame(spec: string, { decks, onWarning }: LoadGameOptions = {}): Promise<Game> {
  const { setup, warnings } = await loadSetup(spec, decks);
  for (const warning of warnings) onWarning?.(warning);
  return new Game(await createRules(setup));
}

/** A built-in game's name, or the absolute path of a user's module. */
export function gameNamedBy({ name }: Spec, directory: string = '.'): string {
  if (!isModulePath(name)) return name;
  const path = resolve(directory, name);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  throw new InputError(`${path}: there is no such file.`);
}
