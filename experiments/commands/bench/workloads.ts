/** What the benchmark plays. */

import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { bundledDecks } from '../../../datasets/bundled-decks.js';
import { expandFolders } from '../../../datasets/deck-folders.js';
import { loadSetup } from '../../../datasets/setup.js';
import { createRules } from '../../../games/create.js';
import { builtInGame, GAMES, STARTER_MATCH } from '../../../games/registry.js';
import { designMatch } from '../../kinds/match/match.js';
import { designTournament } from '../../kinds/tournament/design.js';
import type { RunDesign } from '../../run/design.js';

const SEARCH_OF_OPEN_GAMES = 'uct:iterations=1000';
const SEARCH_OF_HIDDEN_GAMES = 'ismcts:iterations=100';

export interface Workload {
  readonly game: string;
  readonly decks: readonly string[];
  readonly search: string;
  /** Length of the game's struct, in words. */
  readonly size: number;
  readonly hasValueModel: boolean;
  /** Games with one agent in every seat. */
  readonly playBy: (agent: string) => Promise<RunDesign>;
  readonly randomPlay: RunDesign;
  /** `search` in one seat of the first table, against `random`. */
  readonly searchedPlay: RunDesign;
}

/** With no games named, it is every built-in game with bundled decks, and then the starter's game with any decks given. */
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
  const rules = await createRules((await loadSetup(game, seated)).setup);
  const { size, players, hiddenInformation } = rules;
  const usual = hiddenInformation ? SEARCH_OF_HIDDEN_GAMES : SEARCH_OF_OPEN_GAMES;
  const search = (await builtInGame(game))?.benchSearch ?? usual;
  const design = seated.length < decks.length ? designTournament : designMatch;
  const playBy = (agent: string): Promise<RunDesign> => design({ game, agents: [agent], decks });
  const opponents = new Array<string>(players - 1).fill('random');
  return {
    game,
    decks,
    search,
    size,
    hasValueModel: (await loadKnowledge(rules)).valueModel !== undefined,
    playBy,
    randomPlay: await playBy('random'),
    searchedPlay: await designMatch({ game, agents: [search, ...opponents], decks: seated }),
  };
}
