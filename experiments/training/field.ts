/** The game and decks that training or tuning draws its tables from. */
import { loadSetup } from '../../datasets/setup.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import type { GameSetup, Rules } from '../../engine/core/rules.js';
import { createRules, loadGameDescriptor } from '../../games/create.js';
import { checkCount, checkMoveTimeout, type RunControls } from '../run/options.js';
import type { Variations } from './variations.js';

export interface FieldOptions {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  /** Files or bundled names. Each table draws its own from them. */
  readonly decks?: readonly string[];
  /** Seats at a table, where the decks set that. The default is as many as the game and the decks allow. */
  readonly players?: number;
  /** Seconds that a user's module may take over one move, after which the command stops. The default is 60. */
  readonly moveTimeout?: number;
}

export interface TrainingField {
  readonly setup: GameSetup;
  /** Other versions of the setup, such as with a card changed. Each table is of one of them all. */
  readonly versions?: readonly GameSetup[];
  /** How many of the setup's decks sit at one table. */
  readonly seated: number;
  /** Given, each table seats any number from this to `seated`. */
  readonly fewestSeated?: number;
  /** Given, one seat draws from this many decks at the start of the list, and the others from the rest. */
  readonly focus?: number;
  /** The share of seated decks, or else of tables, that are varied. The setup then has been widened. */
  readonly vary?: number;
  readonly players: number;
  readonly moveTimeout?: number;
  /** Such as which content is invented. */
  readonly notices: readonly string[];
}

export async function loadField({
  game,
  decks = [],
  players,
  moveTimeout,
  onWarning,
}: FieldOptions & RunControls): Promise<TrainingField> {
  if (typeof game !== 'string' || !Array.isArray(decks)) {
    throw new InputError("Give a game, and any decks as a list, such as { game: 'connect-four' }.");
  }
  if (moveTimeout !== undefined) checkMoveTimeout(moveTimeout);
  const { setup, warnings, notices } = await loadSetup(game, decks);
  for (const warning of warnings) onWarning?.(warning);
  const limits = (await loadGameDescriptor(setup.game)).decks;
  let seated = 0;
  if (limits !== undefined && setup.decks.length > 0) {
    const usual = Math.max(limits.min, Math.min(limits.max, setup.decks.length));
    seated = checkCount('players', players ?? usual, limits.min, limits.max);
  }
  const rules = await drawTable({ setup, seated }, '');
  if (players !== undefined && players !== rules.players) {
    throw new InputError(`players is ${players}, but ${game} seats ${rules.players}. Leave it out.`);
  }
  return { setup, seated, players: rules.players, moveTimeout, notices };
}

/** A field with tables of every size, unless `players` is given, and with a share of its decks varied. */
export async function loadWideField(options: FieldOptions & RunControls, vary: number): Promise<TrainingField> {
  const field = await loadField(options);
  const { game } = field.setup;
  const fewestSeated = options.players === undefined ? (await loadGameDescriptor(game)).decks?.min : undefined;
  if (vary === 0) return { ...field, fewestSeated };
  const variations = await variationsOf(game, vary, options.game);
  return { ...field, setup: 'widen' in variations ? variations.widen(field.setup) : field.setup, fewestSeated, vary };
}

async function variationsOf(game: string, vary: number, spec: string = game): Promise<Variations> {
  const { variations } = await loadGameDescriptor(game);
  if (variations !== undefined) return variations();
  throw new InputError(`vary is ${vary}, but Kessel cannot vary decks for ${spec}. Leave it out.`);
}

/** Without decks every table is the same, and what agents work out from the rules, such as a solution, is kept. */
const onlyTables: WeakMap<GameSetup, Promise<Rules>> = new WeakMap();

/** The rules for decks drawn by `seed`. A deck is repeated only when there are fewer decks than seats. */
export async function drawTable(field: Omit<TrainingField, 'players' | 'notices'>, seed: string): Promise<Rules> {
  const { versions = [], seated, fewestSeated = seated, focus = 0, vary = 0 } = field;
  const version = versions.length === 0 ? 0 : new Random(`${seed}/version`).below(versions.length + 1);
  const setup = versions[version] ?? field.setup;
  const random = new Random(`${seed}/decks`);
  const variations = vary > 0 ? await variationsOf(setup.game, vary) : undefined;
  if (variations && 'varySetup' in variations && random.float() < vary) {
    return createRules(variations.varySetup(setup, random));
  }
  if (seated === 0) {
    const rules = onlyTables.get(setup) ?? createRules({ ...setup, decks: [] });
    onlyTables.set(setup, rules);
    return rules;
  }
  const shuffled = setup.decks.slice(focus);
  random.shuffle(shuffled);
  const length = fewestSeated + random.below(seated - fewestSeated + 1);
  let decks = Array.from({ length }, (_, seat) => shuffled[seat % shuffled.length]);
  if (focus > 0) decks[random.below(length)] = setup.decks[random.below(focus)];
  if (variations && 'vary' in variations) {
    decks = decks.map((deck) => (random.float() < vary ? variations.vary(deck, setup, random) : deck));
  }
  return createRules({ ...setup, decks });
}

/** Splits `count` items into jobs of `size`, which does not depend on the workers, so neither do the results. */
export function batchesOf(count: number, size: number): { first: number; count: number }[] {
  return Array.from({ length: Math.ceil(count / size) }, (_, job) => ({
    first: job * size,
    count: Math.min(size, count - job * size),
  }));
}
