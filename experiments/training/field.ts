/** The game and decks that training or tuning draws its tables from. */
import { loadSetup } from '../../datasets/setup.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import type { GameSetup, Rules } from '../../engine/core/rules.js';
import { createRules, loadGameDefinition } from '../../engine/create.js';
import { checkCount, type RunControls } from '../run/options.js';

export interface FieldOptions {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  /** Files or bundled names. Each table draws its own from them. */
  readonly decks?: readonly string[];
  /** Seats at a table, where the decks set that. The default is as many as the game and the decks allow. */
  readonly players?: number;
}

export interface Field {
  readonly setup: GameSetup;
  /** How many of the setup's decks sit at one table. */
  readonly seated: number;
  readonly players: number;
  /** Such as which content is invented. */
  readonly notices: readonly string[];
}

export async function loadField({ game, decks = [], players, onWarning }: FieldOptions & RunControls): Promise<Field> {
  if (typeof game !== 'string' || !Array.isArray(decks)) {
    throw new InputError("Give a game, and any decks as a list, such as { game: 'connect-four' }.");
  }
  const { setup, warnings, notices } = await loadSetup(game, decks);
  for (const warning of warnings) onWarning?.(warning);
  const limits = (await loadGameDefinition(setup.game)).decks;
  let seated = 0;
  if (limits !== undefined && setup.decks.length > 0) {
    const usual = Math.max(limits.min, Math.min(limits.max, setup.decks.length));
    seated = checkCount('players', players ?? usual, limits.min, limits.max);
  }
  const rules = await drawTable({ setup, seated }, '');
  if (players !== undefined && players !== rules.players) {
    throw new InputError(`players is ${players}, but ${game} seats ${rules.players}. Leave it out.`);
  }
  return { setup, seated, players: rules.players, notices };
}

/** Without decks every table is the same, and what agents work out from the rules, such as a solution, is kept. */
const onlyTables: WeakMap<GameSetup, Promise<Rules>> = new WeakMap();

/** The rules for decks drawn by `seed`. A deck is repeated only when there are fewer decks than seats. */
export function drawTable({ setup, seated }: Pick<Field, 'setup' | 'seated'>, seed: string): Promise<Rules> {
  if (seated === 0) {
    const rules = onlyTables.get(setup) ?? createRules({ ...setup, decks: [] });
    onlyTables.set(setup, rules);
    return rules;
  }
  const decks = [...setup.decks];
  new Random(`${seed}/decks`).shuffle(decks);
  return createRules({ ...setup, decks: Array.from({ length: seated }, (_, seat) => decks[seat % decks.length]) });
}

/** Splits `count` items into jobs of `size`, which does not depend on the workers, so neither do the results. */
export function batchesOf(count: number, size: number): { first: number; count: number }[] {
  return Array.from({ length: Math.ceil(count / size) }, (_, job) => ({
    first: job * size,
    count: Math.min(size, count - job * size),
  }));
}
