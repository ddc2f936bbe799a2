import { resolveAgent } from '../agents/registry.js';
import type { Entrant } from '../datasets/runs/plan.js';
import { loadSetup } from '../datasets/setup.js';
import { InputError } from '../engine/core/errors.js';
import { createRules } from '../engine/create.js';
import { describeSummary } from './run/describe.js';
import type { RunKind } from './run/kinds.js';
import type { RunOptions } from './run/options.js';
import { type RunDesign, startRun } from './run/start.js';
import type { RunSummary } from './run/summary.js';

export interface MatchOptions extends RunOptions {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  /** One spec for each player, or one for all. */
  readonly agents: readonly string[];
  /** Files or bundled names, paired with the agents by position. */
  readonly decks?: readonly string[];
}

export const matchKind: RunKind = {
  summarise: (_run, summary) => summary,
  describe: (summary) => describeSummary(summary),
};

/** Plays one table of entrants against each other, each deal once from every seat. */
export async function match(options: MatchOptions): Promise<RunSummary> {
  return startRun(await designMatch(options), options);
}

/** The one table of a match, for kinds that play the same games. Relative module paths are taken from `directory`. */
export async function designMatch(
  { game, agents, decks = [] }: Pick<MatchOptions, 'game' | 'agents' | 'decks'>,
  directory: string = '.',
): Promise<RunDesign> {
  if (typeof game !== 'string' || !Array.isArray(agents) || !Array.isArray(decks)) {
    throw new InputError("A match needs a game and lists of specs, such as { game: 'pig', agents: ['random'] }.");
  }
  const loaded = await loadSetup(game, decks, directory);
  const { players } = await createRules(loaded.setup);
  if (agents.length !== 1 && agents.length !== players) {
    const advice = players === 1 ? 'Give one.' : `Give ${players}, or one to take every seat.`;
    throw new InputError(`${game} seats ${players}, but ${agents.length} agents were given. ${advice}`);
  }
  const entrants: Entrant[] = [];
  for (let seat = 0; seat < players; seat++) {
    const agent = await resolveAgent(agents[seat % agents.length], directory);
    entrants.push({ agent, deck: loaded.setup.decks.length > 0 ? seat : null });
  }
  return { kind: 'match', setups: [loaded], entrants, tables: [{ entrants: entrants.map((_, index) => index) }] };
}
