/** What the benchmark plays. It is the only part that knows games by name. */
import { loadSetup } from '../../datasets/setup.js';
import { createRules } from '../../engine/create.js';
import { GAMES } from '../../engine/registry.js';
import { bundledDecks } from '../bundled-decks.js';
import { expandFolders } from '../deck-folders.js';
import { designMatch } from '../match.js';
import type { RunDesign } from '../run/start.js';
import { designTournament } from '../tournament/design.js';

/** The game and decks of the start-up time and of the test of two workers. */
export const STARTER_MATCH = { game: 'unlimited', decks: ['sor-luke', 'sor-vader'] } as const;

const SEARCH_OF_OPEN_GAMES = 'uct:iterations=1000';
const SEARCH_OF_HIDDEN_GAMES = 'ismcts:iterations=100';
const SEARCHES: Readonly<Record<string, string>> = {
  // The budget of the C program that it is compared with.
  'connect-four': 'uct:iterations=10000',
  // One block of these long games takes seconds, even so.
  unlimited: 'ismcts:iterations=50',
  'twin-suns': 'ismcts:iterations=20',
};

export interface Workload {
  readonly game: string;
  readonly decks: readonly string[];
  readonly search: string;
  /** Length of the game's struct, in words. */
  readonly size: number;
  readonly randomPlay: RunDesign;
  /** `search` in one seat of the first table, against `random`. */
  readonly searchedPlay: RunDesign;
}

/** With no games named, it is every built-in game with bundled decks, and then Unlimited with any decks given. */
export async function loadWorkloads(games: readonly string[], decks: readonly string[]): Promise<Workload[]> {
  const given = expandFolders(decks);
  const workloads: Workload[] = [];
  for (const game of games.length > 0 ? games : Object.keys(GAMES)) {
    const usesGiven = games.length > 0 && given.length > 0;
    const usual = game === STARTER_MATCH.game ? STARTER_MATCH.decks : await bundledDecks(game);
    workloads.push(await loadWorkload(game, usesGiven ? given : usual));
  }
  if (games.length === 0 && given.length > 0) workloads.push(await loadWorkload(STARTER_MATCH.game, given));
  return workloads;
}

/** More decks than there are seats play a tournament. */
async function loadWorkload(game: string, decks: readonly string[]): Promise<Workload> {
  const seated = decks.slice(0, (await bundledDecks(game)).length || decks.length);
  const { size, players, hiddenInformation } = await createRules((await loadSetup(game, seated)).setup);
  const usual = hiddenInformation ? SEARCH_OF_HIDDEN_GAMES : SEARCH_OF_OPEN_GAMES;
  const search = Object.hasOwn(SEARCHES, game) ? SEARCHES[game] : usual;
  const design = seated.length < decks.length ? designTournament : designMatch;
  const opponents = new Array<string>(players - 1).fill('random');
  return {
    game,
    decks,
    search,
    size,
    randomPlay: await design({ game, agents: ['random'], decks }),
    searchedPlay: await designMatch({ game, agents: [search, ...opponents], decks: seated }),
  };
}
