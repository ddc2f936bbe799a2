/** How each matchup shifts when cards or rules are changed, on the same deals. */

import type { PlayedBlock, PlayedGame } from '../../../datasets/runs/blocks.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { builtInGame } from '../../../games/registry.js';
import { describeSummary, entrantName } from '../../run/describe.js';
import type { RunKind } from '../../run/kind.js';
import { checkCount, DEFAULT_GAMES, MAX_GAMES } from '../../run/options.js';
import { describeShifts, formatPoints, type Shift, scoreOf } from '../../run/shift.js';
import { startRun } from '../../run/start.js';
import type { RunSummary } from '../../run/summary.js';
import { formatScore, formatTable } from '../../run/text.js';
import { designWhatIf, type WhatIfOptions, type WhatIfSettings } from './design.js';
import { exactShift } from './exact.js';
import { FittedShiftTally, usesFit } from './fits.js';
import { formatValues, type Values } from './ranges.js';

export type { WhatIfOptions };

/** For a run that version 0.1 stored, or a solved range in which the length cap ended a game. */
const ONE_FIT =
  'The agents were fitted to each version only once, so the intervals leave out the luck of the fit. Run it again with --agents.';

export interface NamedShift extends Shift {
  readonly name: string;
  /** An index into `versions`. */
  readonly version: number;
}

/**
 * `entrants` lists them all for the game as it is, and then again for each changed version. Each list of shifts gives the
 * first version's, then the second's, and so on.
 */
export interface WhatIfSummary extends RunSummary {
  readonly changes: readonly string[];
  /** The numbers that each changed version takes from the ranges. With no range there is one, which is empty. */
  readonly versions: readonly Values[];
  /** Whether the shifts are the solver's, with its proven bounds as their intervals. */
  readonly exact: boolean;
  /** How many fits of the agents shared the games. It is 1 where no agent is fitted to the cards. */
  readonly fits: number;
  /** `a`'s score at the tables where `b` sits. Both are indices into `entrants`. */
  readonly matchups: (NamedShift & { readonly a: number; readonly b: number })[];
  /** For each entrant, over all its tables. */
  readonly overall: NamedShift[];
  readonly bySeat: NamedShift[];
}

/** `games` is for each table, before the change and after it. Several fits share them, rounded up to equal parts. */
export async function whatIf(options: WhatIfOptions): Promise<WhatIfSummary> {
  const games = checkCount('games', options.games ?? DEFAULT_GAMES, 1, MAX_GAMES);
  const design = await designWhatIf(options);
  return startRun(design, { ...options, games: Math.ceil(games / (design.settings.fits ?? 1)) });
}

/** One changed version's games against those of the game as it is. */
class VersionTally {
  readonly overall: FittedShiftTally[];
  readonly bySeat: FittedShiftTally[];
  /** By `a * entrants + b`. */
  readonly pairs: Map<number, FittedShiftTally> = new Map();

  constructor(
    entrants: number,
    seats: number,
    /** How far its entrants' indices are from those of the game as it is. */
    private readonly offset: number,
  ) {
    this.overall = Array.from({ length: entrants }, () => new FittedShiftTally());
    this.bySeat = Array.from({ length: seats }, () => new FittedShiftTally());
  }

  add(fit: number, deal: number, before: PlayedGame, after: PlayedGame): void {
    const { overall, bySeat, pairs } = this;
    for (const [seat, tally] of bySeat.entries()) tally.add(fit, deal, before.scores[seat], after.scores[seat]);
    const seated = [...new Set(before.entrants)];
    for (const a of seated) {
      const scores = [scoreOf(before, a), scoreOf(after, a + this.offset)] as const;
      overall[a].add(fit, deal, ...scores);
      // With two players, one side of a matchup tells both.
      for (const b of seated.filter((other) => (bySeat.length === 2 ? other > a : other !== a))) {
        const key = a * overall.length + b;
        if (!pairs.has(key)) pairs.set(key, new FittedShiftTally());
        pairs.get(key)?.add(fit, deal, ...scores);
      }
    }
  }
}

async function summarise(run: StoredRun<WhatIfSettings>, summary: RunSummary): Promise<WhatIfSummary> {
  const { plan, settings } = run.manifest;
  const { changes, versions = [{}], fits = 1 } = settings;
  const count = plan.entrants.length / (versions.length + 1);
  const tallies = versions.map((_, version) => new VersionTally(count, run.players, count * (version + 1)));
  let unchanged: PlayedBlock | undefined;
  for (const block of run.blocks()) {
    const { deal, table } = block;
    const version = (table % (versions.length + 1)) - 1;
    if (version < 0) unchanged = block;
    if (version < 0 || unchanged?.deal !== deal) continue;
    const fit = Math.floor((table * fits) / plan.tables.length);
    for (const [at, before] of unchanged.games.entries()) tallies[version].add(fit, deal, before, block.games[at]);
  }
  const hasOneAgent = new Set(summary.entrants.map(({ agent }) => agent)).size === 1;
  const names = summary.entrants.map((entrant) => (hasOneAgent && entrant.deck) || entrantName(entrant));
  // The solver ignores the length cap, so once that has ended a game the values are not those of the game as played.
  const values = summary.unfinished === 0 ? settings.exact : undefined;
  const solved = (version: number, seat: number): Partial<Shift> =>
    values === undefined ? {} : exactShift([values[0], values[version + 1]], seat);
  const fitting = (await builtInGame(summary.game))?.fitting;
  const lacksFits = !values && fits === 1 && plan.entrants.some(({ agent }) => usesFit(fitting, agent.name));
  return {
    ...summary,
    notices: lacksFits ? [...summary.notices, ONE_FIT] : summary.notices,
    changes,
    versions,
    exact: values !== undefined,
    fits,
    matchups: tallies.flatMap(({ pairs }, version) =>
      [...pairs]
        .sort(([a], [b]) => a - b)
        .map(([key, tally]) => {
          const [a, b] = [Math.floor(key / count), key % count];
          return { name: `${names[a]} against ${names[b]}`, version, a, b, ...tally.shift() };
        }),
    ),
    overall: tallies.flatMap(({ overall }, version) =>
      overall.map((tally, entrant) => ({
        name: names[entrant],
        version,
        ...tally.shift(),
        ...(values && run.players === 1 && { name: 'optimal', ...solved(version, 0) }),
      })),
    ),
    bySeat: tallies.flatMap(({ bySeat }, version) =>
      bySeat.map((tally, seat) => ({ name: `p${seat + 1}`, version, ...tally.shift(), ...solved(version, seat) })),
    ),
  };
}

/** The lists that tell something, with the others left empty. */
export function telling(summary: WhatIfSummary): Pick<WhatIfSummary, 'matchups' | 'overall' | 'bySeat'> {
  const { versions, seats, matchups, overall, bySeat } = summary;
  const isSolo = seats.length === 1;
  return {
    matchups,
    overall: isSolo || overall.length > 2 * versions.length ? overall : [],
    bySeat: isSolo ? [] : bySeat,
  };
}

/** The shifts with their versions' numbers in their names, and each name's together. */
export function labelled<One extends NamedShift>({ versions }: WhatIfSummary, shifts: readonly One[]): One[] {
  const names = shifts.map(({ name }) => name);
  return shifts
    .toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name))
    .map((one) => ({ ...one, name: [one.name, formatValues(versions[one.version])].filter(Boolean).join(' at ') }));
}

export function describeFits(fits: number): string {
  return `The agents were fitted to each version ${fits} times, and the intervals cover the luck of the fit.`;
}

function describeExact(summary: WhatIfSummary): string[] {
  const rows = labelled(summary, summary.bySeat).map(({ name, before, after, change }) => [
    name,
    formatScore(before),
    formatScore(after),
    formatPoints(change),
  ]);
  return [
    `With ${summary.changes.join(' and ')}, the exact change under best play:`,
    formatTable([['Seat', 'Before', 'After', 'Points'], ...rows]),
  ];
}

export const whatIfKind: RunKind<WhatIfSettings, WhatIfSummary> = {
  summarise,
  describe(summary) {
    const { changes, exact, fits } = summary;
    if (exact) return describeSummary(summary, describeExact(summary));
    const { matchups, overall, bySeat } = telling(summary);
    const table = (heading: string, shifts: readonly NamedShift[]): string =>
      shifts.length > 0 ? describeShifts(heading, labelled(summary, shifts)) : '';
    return describeSummary(summary, [
      `With ${changes.join(' and ')}, on the same deals:`,
      table('Matchup', matchups),
      table('Overall', overall),
      table('Seat', bySeat),
      fits > 1 ? describeFits(fits) : '',
    ]);
  },
};
