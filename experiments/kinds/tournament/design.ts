import { resolveAgent } from '../../../agents/registry.js';
import { expandFolders } from '../../../datasets/deck-folders.js';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Entrant } from '../../../datasets/runs/plan.js';
import { loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import { createRules, loadGameDescriptor } from '../../../games/create.js';
import type { RunDesign } from '../../run/design.js';
import { type PrecisionOptions, precisionSettings } from '../../run/precision.js';
import { MAX_RATED } from '../../statistics/ratings.js';
import { loadStarts } from './starts.js';
import { gauntletTables, roundRobinTables } from './tables.js';

export interface TournamentField extends PrecisionOptions {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  readonly agents: readonly string[];
  /** Files, bundled names, or folders of deck files. Every agent enters once with each. */
  readonly decks?: readonly string[];
  /** This many entrants, from the first, play the others, who do not play each other. */
  readonly gauntlet?: number;
  /** Seats at a table, where the decks set the number. The default is as many as the game and the field allow. */
  readonly players?: number;
  /** Position files, taken in turn, from which the games begin. */
  readonly starts?: readonly string[];
}

/** Relative module paths are taken from `directory`. */
export async function designTournament(field: TournamentField, directory: string = '.'): Promise<RunDesign> {
  const { game, agents, decks: sources = [], starts: files = [], gauntlet } = field;
  if (typeof game !== 'string' || ![agents, sources, files].every(Array.isArray)) {
    throw new InputError("A tournament needs a game and lists, such as { game: 'pig', agents: ['random', 'uct'] }.");
  }
  const decks = expandFolders(sources, MAX_RATED);
  const count = agents.length * Math.max(1, decks.length);
  if (count < 2 || count > MAX_RATED) {
    throw new InputError(`A tournament needs 2 to ${MAX_RATED} entrants (agents × decks), but has ${count}.`);
  }
  if (gauntlet !== undefined && !(Number.isInteger(gauntlet) && gauntlet >= 1 && gauntlet < count)) {
    throw new InputError(`gauntlet is ${gauntlet}, but with ${count} entrants must be from 1 to ${count - 1}.`);
  }
  if (files.length > 0 && decks.length > 0) {
    throw new InputError('A start position brings its own cards, so give either starts or decks.');
  }
  const { setups, starts, players } =
    files.length > 0 ? await loadStarts(game, files) : await fromDeals({ ...field, decks }, count, directory);
  if (field.players !== undefined && field.players !== players) {
    throw new InputError(`players is ${field.players}, but ${game} seats ${players}.`);
  }
  const entrants: Entrant[] = [];
  for (const spec of agents) {
    const agent = await resolveAgent(spec, directory);
    entrants.push(...(decks.length === 0 ? [{ agent, deck: null }] : decks.map((_, deck) => ({ agent, deck }))));
  }
  const solo = players === 1;
  const tables =
    gauntlet === undefined || solo ? roundRobinTables(count, players) : gauntletTables(count, players, gauntlet);
  return {
    kind: 'tournament',
    ...precisionSettings(field, players),
    setups,
    entrants,
    tables: tables.map((seated) => ({ entrants: seated })),
    starts,
    // Entrants in a solo game never meet, so they are compared on the same deals.
    sharedDeals: solo,
  };
}

async function fromDeals(
  { game, decks = [], players }: TournamentField,
  entrants: number,
  directory: string,
): Promise<{ setups: LoadedSetup[]; starts: []; players: number }> {
  const loaded = await loadSetup(game, decks, directory);
  let { setup } = loaded;
  if (decks.length > 0) {
    const { min = 0, max = 0 } = (await loadGameDescriptor(setup.game)).decks ?? {};
    const seats = players ?? Math.max(min, Math.min(max, entrants));
    if (!(Number.isInteger(seats) && seats >= min && seats <= max)) {
      throw new InputError(`players is ${seats}, but ${game} seats ${min === max ? min : `${min} to ${max}`}.`);
    }
    setup = { ...setup, decks: Array.from({ length: seats }, (_, seat) => setup.decks[seat % decks.length]) };
  }
  return { setups: [loaded], starts: [], players: (await createRules(setup)).players };
}
