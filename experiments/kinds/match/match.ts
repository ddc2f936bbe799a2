import { resolveAgent } from '../../../agents/registry.js';
import type { Entrant } from '../../../datasets/runs/plan.js';
import { loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import { createRules } from '../../../games/create.js';
import { type WithAgentObjects, withAgentObjects } from '../../run/agent-objects.js';
import { describeEntrants, describeSeats, describeSummary } from '../../run/describe.js';
import type { RunDesign } from '../../run/design.js';
import type { RunKind } from '../../run/kind.js';
import type { RunOptions } from '../../run/options.js';
import {
  describePrecision,
  type PrecisionOptions,
  type PrecisionSettings,
  type PrecisionSummary,
  precisionRule,
  precisionSettings,
  summarisePrecision,
} from '../../run/precision.js';
import { startRun } from '../../run/start.js';
import type { RunSummary } from '../../run/summary.js';
import { withEarlyPool } from '../../run/tasks.js';

export interface MatchField extends PrecisionOptions {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  /** One spec for each player, or one for all. */
  readonly agents: readonly string[];
  /** Files or bundled names, paired with the agents by position. */
  readonly decks?: readonly string[];
}

export interface MatchOptions extends WithAgentObjects<MatchField>, RunOptions {}

export interface MatchSummary extends RunSummary, PrecisionSummary {}

export const matchKind: RunKind<PrecisionSettings, MatchSummary> = {
  summarise: (run, summary) => ({ ...summary, ...summarisePrecision(run.manifest.settings, summary.entrants) }),
  stoppingRule: (manifest) => precisionRule(manifest, false),
  describe: (summary) =>
    describeSummary(summary, [describeEntrants(summary), describeSeats(summary), describePrecision(summary)]),
};

/** Plays one table of entrants against each other, each deal once from every seat. */
export async function match(options: MatchOptions): Promise<MatchSummary> {
  return withAgentObjects(options, (named) =>
    withEarlyPool(named, async (ready) => startRun(await designMatch(ready), ready)),
  );
}

/** The one table of a match, for kinds that play the same games. Relative module paths are taken from `directory`. */
export async function designMatch(
  { game, agents, decks = [], precision }: MatchField,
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
  const tables = [{ entrants: entrants.map((_, index) => index) }];
  return { kind: 'match', setups: [loaded], entrants, tables, ...precisionSettings({ precision }, players) };
}
