import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { type WithAgentObjects, withAgentObjects } from '../../run/agent-objects.js';
import { describeEntrants, describeSeats, describeSummary, entrantName } from '../../run/describe.js';
import type { RunKind } from '../../run/kind.js';
import type { RunOptions } from '../../run/options.js';
import {
  describePrecision,
  type PrecisionSettings,
  type PrecisionSummary,
  precisionRule,
  summarisePrecision,
} from '../../run/precision.js';
import { startRun } from '../../run/start.js';
import type { EntrantSummary, RunSummary } from '../../run/summary.js';
import type { Interval } from '../../statistics/intervals.js';
import type { Pairing } from '../../statistics/pairings.js';
import { type NashEntry, type RatingTerms, rateResults } from '../../statistics/ratings.js';
import { describeRatings } from './describe.js';
import { designTournament, type TournamentField } from './design.js';
import { resultsOf, soloContests } from './results.js';

export interface TournamentOptions extends WithAgentObjects<TournamentField>, RunOptions {}

export interface RatedEntrantSummary extends EntrantSummary {
  readonly elo: number;
  readonly eloInterval: Interval;
  /** Null unless every pair of entrants met. */
  readonly nash: NashEntry | null;
}

export interface TournamentSummary extends RunSummary, PrecisionSummary {
  readonly entrants: readonly RatedEntrantSummary[];
  readonly pairings: readonly Pairing[];
  readonly terms: RatingTerms;
  /** Whether each entrant was given one drawn game, because a sweep would have made a rating infinite. */
  readonly prior: boolean;
}

/** Plays every combination of agent and deck against every other, and rates them. `games` is for each table. */
export async function tournament(options: TournamentOptions): Promise<TournamentSummary> {
  return withAgentObjects(options, async (named) => startRun(await designTournament(named), named));
}

export const tournamentKind: RunKind<PrecisionSettings, TournamentSummary> = {
  summarise: summariseTournament,
  stoppingRule: (manifest) => precisionRule(manifest, true),
  describe(summary) {
    const rated = summary.entrants.map((entrant) => ({
      ...entrant,
      name: entrantName(entrant),
      interval: entrant.eloInterval,
      group: 0,
    }));
    return describeSummary(summary, [
      ...describeRatings(rated, summary),
      describeEntrants(summary),
      describeSeats(summary),
      describePrecision(summary),
    ]);
  },
};

export function summariseTournament(run: StoredRun<PrecisionSettings>, summary: RunSummary): TournamentSummary {
  const results = resultsOf(run, summary.games - summary.failed);
  const solo = run.players === 1;
  const rated = rateResults(solo ? soloContests(results) : results, summary.entrants, !solo);
  const { pairings, terms, prior } = rated;
  return {
    ...summary,
    entrants: summary.entrants.map((entrant, index) => ({
      ...entrant,
      elo: rated.entrants[index].elo,
      eloInterval: rated.entrants[index].interval,
      nash: rated.nash?.[index] ?? null,
    })),
    pairings,
    terms,
    prior,
    ...summarisePrecision(run.manifest.settings, [...summary.entrants, ...(solo ? [] : pairings)]),
  };
}
