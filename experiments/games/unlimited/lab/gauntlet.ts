/** A deck's win rate against each of a field. */

import { resolveAgent } from '../../../../agents/registry.js';
import { factColumn, numbers, seatColumns } from '../../../../datasets/runs/columns.js';
import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { InputError } from '../../../../engine/core/errors.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunKind } from '../../../run/kind.js';
import { DealMean, formatPoints } from '../../../run/shift.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import type { Rate } from '../../../run/tally.js';
import { formatCount, formatInterval, formatScore, formatTable } from '../../../run/text.js';
import type { Interval } from '../../../statistics/intervals.js';
import {
  deckOf,
  designOf,
  type FieldOptions,
  type FieldSettings,
  gamesATable,
  openField,
  USUAL_GAMES,
} from './field.js';
import { AdjustedMean, measureLuck, readLuck } from './luck/luck.js';
import { compareVariants, pValueOfShift } from './paired.js';
import { asVerdict } from './verdict.js';

export const DEFAULT_LADDER: readonly string[] = ['heuristic', 'fast', 'standard'];
const MAX_RUNGS = 10;
/** The chance that any flip at all is flagged by luck. */
const FLIP_ERROR = 0.05;

export interface GauntletOptions extends FieldOptions {
  /** Repeats the gauntlet with each of these agents in every seat, weakest first. `true` is the default ladder. */
  readonly ladder?: readonly string[] | boolean;
  /** Whether to work out the chance of winning a best of three. */
  readonly bestOfThree?: boolean;
  /** Whether to take the luck of the draw out of each game's score. */
  readonly adjustLuck?: boolean;
}

interface GauntletSettings extends FieldSettings {
  readonly bestOfThree: boolean;
  readonly adjustLuck?: boolean;
}

export interface Matchup extends Rate {
  readonly name: string;
  /** Its share of the field. */
  readonly weight: number;
  readonly withInitiative: Rate;
  readonly withoutInitiative: Rate;
  readonly bestOfThree: { readonly score: number; readonly interval: Interval } | null;
}

export interface Standing {
  readonly agent: string;
  readonly field: Matchup;
  readonly matchups: Matchup[];
}

/** A matchup that one agent finds favourable and another does not, by more than chance. */
export interface Flip {
  readonly name: string;
  readonly agents: [string, string];
  readonly scores: [number, number];
}

/** With a ladder, the standing is that of its last agent. */
export interface GauntletSummary extends RunSummary, Standing {
  readonly deck: string;
  readonly ladder: Standing[] | null;
  readonly flips: Flip[];
  /** The plain score against the field, where the others are adjusted for luck. */
  readonly unadjusted: Rate | null;
}

/** `games` is for each opponent, or each table in Twin Suns, and each agent of a ladder. */
export async function deckGauntlet(options: GauntletOptions): Promise<GauntletSummary> {
  const { ladder = false, bestOfThree = false, adjustLuck = false } = options;
  const field = await openField(options);
  if (bestOfThree && field.players > 2) throw new InputError('Best of three is for two players.');
  const rungs = ladder === true ? DEFAULT_LADDER : ladder || [];
  if (ladder && (rungs.length < 2 || rungs.length > MAX_RUNGS || options.agents !== undefined))
    throw new InputError(`A ladder is 2 to ${MAX_RUNGS} agents, weakest first, and takes the place of --agents.`);
  const agents = ladder ? await Promise.all(rungs.map((spec) => resolveAgent(spec))) : [undefined];
  const variants = agents.map((agent) => ({ deck: field.subject, agent }));
  const design = designOf('deck-gauntlet', field, variants, { bestOfThree, adjustLuck });
  if (adjustLuck && design.entrants.some(({ agent }) => agent.seesEverything))
    throw new InputError(
      '--adjust-luck is not for an agent that sees the order of the decks, since its draws are no luck.',
    );
  // The lower rungs of a ladder cost little, so each rung gets the games of a whole gauntlet.
  const defaultGames = gamesATable(USUAL_GAMES * variants.length, design.tables.length, field.players);
  const verdict = await asVerdict({ ...design, defaultGames }, options, { variants: variants.length });
  return startRun(verdict, adjustLuck ? { ...options, keepMoves: options.keepMoves ?? 'all' } : options);
}

/** The chance to win two games of three, where a coin gives the first initiative and each loser takes the next. */
export function bestOfThreeChance(withInitiative: number, without: number): number {
  const first = (withInitiative + without) / 2;
  return first * (without + (1 - without) * withInitiative) + (1 - first) * withInitiative * without;
}

class MatchupTally {
  private readonly all: DealMean;
  private readonly leading: DealMean;
  private readonly following: DealMean;

  constructor(Mean: new () => DealMean) {
    [this.all, this.leading, this.following] = [new Mean(), new Mean(), new Mean()];
  }

  add(deal: number, score: number, hasInitiative: boolean, weight: number = 1): void {
    this.all.add(deal, score, weight);
    (hasInitiative ? this.leading : this.following).add(deal, score, weight);
  }

  matchup(name: string, weight: number, wantsSeries: boolean): Matchup {
    const [rate, withInitiative, withoutInitiative] = [this.all.rate(), this.leading.rate(), this.following.rate()];
    const { score } = rate;
    // Both rates move with the bound of their mean.
    const seriesAt = (bound: number): number => {
      const moved = (side: Rate): number => Math.min(1, Math.max(0, (side.score ?? score ?? 0) + bound - (score ?? 0)));
      return bestOfThreeChance(moved(withInitiative), moved(withoutInitiative));
    };
    const bestOfThree =
      wantsSeries && score !== null
        ? { score: seriesAt(score), interval: rate.interval.map(seriesAt) as Interval }
        : null;
    return { name, weight, ...rate, withInitiative, withoutInitiative, bestOfThree };
  }
}

/** A series is played against one deck, so the field's chance is the mean of the matchups' and not that of their mean. */
function withFieldSeries(field: Matchup, matchups: readonly Matchup[]): Matchup {
  if (field.bestOfThree === null) return field;
  const score = matchups.reduce((sum, { weight, bestOfThree }) => sum + weight * (bestOfThree?.score ?? 0), 0);
  const offset = score - field.bestOfThree.score;
  const interval = field.bestOfThree.interval.map((bound) => Math.min(1, Math.max(0, bound + offset))) as Interval;
  return { ...field, bestOfThree: { score, interval } };
}

/** One for each variant. `luck` is taken from each game's score. */
export function standingsOf(
  run: StoredRun<FieldSettings>,
  wantsSeries: boolean = false,
  luck: ReadonlyMap<number, number> | null = null,
): Standing[] {
  const { plan, settings } = run.manifest;
  const { variants, opponents, lineups } = settings;
  const Mean = luck === null ? DealMean : AdjustedMean;
  const tallies = Array.from({ length: variants }, () => ({
    field: new MatchupTally(Mean),
    matchups: opponents.map(() => new MatchupTally(Mean)),
  }));
  const [seated, scored] = [seatColumns(run.players, 'entrant'), seatColumns(run.players, 'score')];
  for (const chunk of run.gameChunks(['game', 'table', factColumn('first_player'), ...seated, ...scored])) {
    const [games, deals, tables, starters] = ['game', 'deal', 'table', factColumn('first_player')].map((name) =>
      numbers(chunk, name),
    );
    const [entrants, scores] = [seated, scored].map((names) => names.map((name) => numbers(chunk, name)));
    for (let row = 0; row < deals.length; row++) {
      const [variant, lineup] = [tables[row] % variants, lineups[Math.floor(tables[row] / variants)]];
      const seat = entrants.findIndex((column) => column[row] === variant);
      const result = [deals[row], scores[seat][row] - (luck?.get(games[row]) ?? 0), starters[row] === seat] as const;
      tallies[variant].field.add(...result, lineup.weight);
      for (const opponent of new Set(lineup.opponents)) tallies[variant].matchups[opponent].add(...result);
    }
  }
  return tallies.map((tally, variant) => {
    const matchups = opponents.map(({ name, weight }, at) => tally.matchups[at].matchup(name, weight, wantsSeries));
    const field = withFieldSeries(tally.field.matchup('the field', 1, wantsSeries), matchups);
    return { agent: plan.entrants[variant].agent.label, field, matchups };
  });
}

/** Bonferroni's bound covers every matchup at every pair of rungs. */
function flipsOf(run: StoredRun<GauntletSettings>, ladder: readonly Standing[]): Flip[] {
  const { settings } = run.manifest;
  const comparisons = ladder.flatMap((upper, after) =>
    ladder.slice(0, after).flatMap((lower, before) => {
      const { field, matchups } = compareVariants(run.blocks(), settings, before, after);
      const shifts = matchups.length > 1 ? [...matchups, { name: 'the field', ...field }] : matchups;
      return shifts.map((shift) => ({ ...shift, agents: [lower.agent, upper.agent] as [string, string] }));
    }),
  );
  const even = 1 / run.players;
  return comparisons.flatMap((shift): Flip[] => {
    const { name, agents, before, after } = shift;
    if (before === null || after === null || (before - even) * (after - even) >= 0) return [];
    const isSure = pValueOfShift(shift, run.players) < FLIP_ERROR / comparisons.length;
    return isSure ? [{ name, agents, scores: [before, after] }] : [];
  });
}

function describeStanding({ agent, field, matchups }: Standing, deck: string): string {
  const hasSeries = field.bestOfThree !== null;
  const rows = (matchups.length > 1 ? [...matchups, field] : matchups).map((matchup) => [
    matchup.name,
    matchup.weight.toFixed(2),
    formatCount(matchup.games),
    formatScore(matchup.score),
    formatInterval(matchup.interval),
    formatScore(matchup.withInitiative.score),
    formatScore(matchup.withoutInitiative.score),
    ...(hasSeries ? [formatScore(matchup.bestOfThree?.score ?? null)] : []),
  ]);
  const header = ['Against', 'Weight', 'Games', 'Score', '95% interval', 'With initiative', 'Without'];
  return `${deck}, played by ${agent}:\n${formatTable([[...header, ...(hasSeries ? ['Best of 3'] : [])], ...rows])}`;
}

/** With three or more seats one game counts for several opponents, so their rows can be alike. */
export function describeSharedTables({ seats }: RunSummary): string {
  if (seats.length <= 2) return '';
  return `A row covers every table at which that opponent sits. An even share is ${formatScore(1 / seats.length)}.`;
}

export function describeFlips(flips: readonly Flip[]): string {
  if (flips.length === 0) return 'No verdict flips between the agents by more than chance.';
  return flips
    .map(
      ({ name, agents, scores }) =>
        `The verdict against ${name} depends on the agent: ${formatScore(scores[0])} with ${agents[0]}, ` +
        `${formatScore(scores[1])} with ${agents[1]} (${formatPoints(scores[1] - scores[0])} points).`,
    )
    .join('\n');
}

export function describeAdjustment({ unadjusted }: GauntletSummary): string {
  if (unadjusted === null) return '';
  const plain = `${formatScore(unadjusted.score)} (${formatInterval(unadjusted.interval)})`;
  return `The luck of the draw is taken out of these scores. With it left in, the score against the field is ${plain}.`;
}

export const gauntletKind: RunKind<GauntletSettings, GauntletSummary> = {
  async conclude(folder, controls) {
    const run = new StoredRun<GauntletSettings>(folder);
    if (run.manifest.settings.adjustLuck) await measureLuck(run, controls);
  },
  summarise(run, summary) {
    const { plan, settings } = run.manifest;
    const luck = settings.adjustLuck ? readLuck(run) : null;
    const standings = standingsOf(run, settings.bestOfThree, luck);
    const plain = luck === null ? undefined : standingsOf(run).at(-1)?.field;
    return {
      ...summary,
      complete: summary.complete && (luck !== null || !settings.adjustLuck),
      deck: deckOf(plan, 0).name,
      ...standings[standings.length - 1],
      ladder: standings.length > 1 ? standings : null,
      flips: flipsOf(run, standings),
      unadjusted: plain === undefined ? null : { games: plain.games, score: plain.score, interval: plain.interval },
    };
  },
  describe: (summary) =>
    describeSummary(summary, [
      ...(summary.ladder ?? [summary]).map((standing) => describeStanding(standing, summary.deck)),
      summary.ladder === null ? '' : describeFlips(summary.flips),
      describeAdjustment(summary),
      describeSharedTables(summary),
    ]),
};
