/** What a run of `deck sideboard` found, from its folder alone. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { plannedGames } from '../../../../../datasets/runs/manifest.js';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import type { Shift } from '../../../../run/shift.js';
import type { RunSummary } from '../../../../run/summary.js';
import type { Rate } from '../../../../run/tally.js';
import { holmValuesOf } from '../../../../statistics/discoveries.js';
import { deckOf } from '../field.js';
import { type Matchup, standingsOf } from '../gauntlet.js';
import { CONFIRMATION, gamesIn, withFailuresInside } from '../inner-runs.js';
import { compareRuns, pValueOfShift } from '../paired.js';
import type { Ranking } from '../search/proposal.js';
import type { NamedCard, Swap } from '../swap.js';
import { type Plan, planFor, readPlans, type SideboardSettings } from './plans.js';
import { LATER_GAMES, seriesRates } from './series.js';

/** The chance that luck makes any plan at all seem to differ from the main deck. */
export const CONFIRMATION_ERROR = 0.05;

export interface Copies extends NamedCard {
  readonly count: number;
}

/** As many copies leave the deck as come in. Both are empty where nothing looked better. */
export interface Changes {
  readonly remove: readonly Copies[];
  readonly add: readonly Copies[];
}

export interface Series extends Rate {
  /** Worked out from the first games, as `deck gauntlet` does. */
  readonly withoutSideboards: number | null;
}

export interface MatchupPlan extends Changes, Ranking {
  readonly name: string;
  readonly weight: number;
  /** The main deck's score. */
  readonly main: Rate;
  /** What the plan gains against the opponent's main deck, on deals that the search never saw. Null with no plan. */
  readonly gain: Shift | null;
  /** Whether that gain is above 0, allowing for the number of plans. */
  readonly confirmed: boolean;
  /** With `bestOfThree`: the opponent's plan, and the series in which both are used. Its `games` counts series. */
  readonly theirs: Changes | null;
  readonly series: Series | null;
}

export interface SideboardSummary extends RunSummary {
  readonly deck: string;
  readonly format: string;
  readonly screen: string;
  /** Played so far in all the searches. */
  readonly searchGames: number;
  /** Empty until the run is complete. */
  readonly matchups: readonly MatchupPlan[];
  /** By the opponents' weights, with every plan used, whether or not it is confirmed. */
  readonly field: Pick<MatchupPlan, 'gain' | 'series'>;
}

/** The runs that follow the searches. */
export function innerRunsFor({ bestOfThree }: SideboardSettings, plans: readonly Plan[]): string[] {
  const hasPlan = plans.some(({ entrant, swaps }) => entrant === 0 && swaps.length > 0);
  return [...(hasPlan ? [CONFIRMATION] : []), ...(bestOfThree ? LATER_GAMES : [])];
}

function begunRuns({ folder, manifest }: StoredRun<SideboardSettings>, plans: readonly Plan[]): StoredRun[] {
  const folders = innerRunsFor(manifest.settings, plans).map((name) => join(folder, name));
  return folders.filter((inner) => existsSync(inner)).map((inner) => new StoredRun(inner));
}

/** Whether the searches, and the runs that follow them, are complete. */
export function hasPlayedAll(run: StoredRun<SideboardSettings>, plans: readonly Plan[]): boolean {
  const { settings } = run.manifest;
  const whole = begunRuns(run, plans).filter((inner) => gamesIn(inner).games === plannedGames(run.manifest));
  return plans.length === settings.wanted.length && whole.length === innerRunsFor(settings, plans).length;
}

function copiesOf(cards: readonly NamedCard[]): Copies[] {
  const counted = new Map<string, Copies>();
  for (const card of cards) counted.set(card.id, { ...card, count: 1 + (counted.get(card.id)?.count ?? 0) });
  return [...counted.values()].sort((a, b) => b.count - a.count);
}

function changesOf(swaps: readonly Swap[] = []): Changes {
  return { remove: copiesOf(swaps.map(({ remove }) => remove)), add: copiesOf(swaps.map(({ add }) => add)) };
}

/** Holm's test covers every plan that was played. */
export function confirmedAmong(gains: readonly (Shift | null)[], players: number): boolean[] {
  const played = gains.filter((gain) => gain !== null);
  const adjusted = holmValuesOf(played.map((gain) => pValueOfShift(gain, players)));
  return gains.map(
    (gain) => gain !== null && gain.interval[0] > 0 && adjusted[played.indexOf(gain)] <= CONFIRMATION_ERROR,
  );
}

function findingsOf(
  run: StoredRun<SideboardSettings>,
  plans: readonly Plan[],
): Pick<SideboardSummary, 'matchups' | 'field'> {
  const { settings } = run.manifest;
  const inside = (name: string): StoredRun => new StoredRun(join(run.folder, name));
  const [standing] = standingsOf(run, true);
  const shifts = innerRunsFor(settings, plans).includes(CONFIRMATION) ? compareRuns(run, inside(CONFIRMATION)) : null;
  const series = settings.bestOfThree ? seriesRates(run, LATER_GAMES.map(inside)) : null;
  const seriesOf = (rate: Rate | undefined, { bestOfThree }: Matchup): Series | null =>
    rate === undefined ? null : { ...rate, withoutSideboards: bestOfThree?.score ?? null };
  // The deck's own plans come first, in the order of its opponents.
  const gains = standing.matchups.map((_, at) =>
    shifts !== null && plans[at].swaps.length > 0 ? shifts.matchups[at] : null,
  );
  const confirmed = confirmedAmong(gains, run.players);
  const matchups = standing.matchups.map((matchup, at): MatchupPlan => {
    const { name, weight, games, score, interval } = matchup;
    const { swaps, candidates, weakest } = plans[at];
    return {
      name,
      weight,
      ...changesOf(swaps),
      main: { games, score, interval },
      gain: gains[at],
      confirmed: confirmed[at],
      candidates,
      weakest,
      theirs: series === null ? null : changesOf(planFor(plans, at + 1, 0)?.swaps),
      series: seriesOf(series?.matchups[at], matchup),
    };
  });
  return { matchups, field: { gain: shifts?.field ?? null, series: seriesOf(series?.field, standing.field) } };
}

export function guideOf(run: StoredRun<SideboardSettings>, summary: RunSummary): SideboardSummary {
  const { plan, settings } = run.manifest;
  const plans = readPlans(run.folder);
  const complete = summary.complete && hasPlayedAll(run, plans);
  const failed = [...plans, ...begunRuns(run, plans).map(gamesIn)].reduce((sum, part) => sum + part.failed, 0);
  return {
    ...withFailuresInside(summary, failed),
    complete,
    deck: deckOf(plan, 0).name,
    format: settings.format,
    screen: settings.screen.label,
    searchGames: plans.reduce((sum, { games }) => sum + games, 0),
    ...(complete ? findingsOf(run, plans) : { matchups: [], field: { gain: null, series: null } }),
  };
}
