/** How each matchup shifts when cards or rules are changed, on the same deals. */

import type { PlayedBlock } from '../../../datasets/runs/blocks.js';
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

export type { WhatIfOptions };

/** For a run that version 0.1 stored. */
const ONE_FIT =
  'The agents were fitted to each version only once, so the intervals leave out the luck of the fit. Run it again.';

type NamedShift = Shift & { readonly name: string };

/** The first half of the entrants play the game as it is, at the even tables, and the second half the changed one. */
export interface WhatIfSummary extends RunSummary {
  readonly changes: readonly string[];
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

async function summarise(run: StoredRun<WhatIfSettings>, summary: RunSummary): Promise<WhatIfSummary> {
  const { plan, settings } = run.manifest;
  const { changes, fits = 1 } = settings;
  const count = plan.entrants.length / 2;
  const overall = Array.from({ length: count }, () => new FittedShiftTally());
  const bySeat = summary.seats.map(() => new FittedShiftTally());
  const pairs = new Map<number, FittedShiftTally>();
  let partner: PlayedBlock | undefined;
  for (const block of run.blocks()) {
    const { deal, table } = block;
    if (table % 2 === 0) partner = block;
    if (table % 2 === 0 || partner?.deal !== deal) continue;
    const fit = Math.floor((table * fits) / plan.tables.length);
    for (const [rotation, before] of partner.games.entries()) {
      const after = block.games[rotation];
      for (const [seat, tally] of bySeat.entries()) tally.add(fit, deal, before.scores[seat], after.scores[seat]);
      const seated = [...new Set(before.entrants)];
      for (const a of seated) {
        const scores = [scoreOf(before, a), scoreOf(after, a + count)] as const;
        overall[a].add(fit, deal, ...scores);
        // With two players, one side of a matchup tells both.
        for (const b of seated.filter((other) => (run.players === 2 ? other > a : other !== a))) {
          if (!pairs.has(a * count + b)) pairs.set(a * count + b, new FittedShiftTally());
          pairs.get(a * count + b)?.add(fit, deal, ...scores);
        }
      }
    }
  }
  const hasOneAgent = new Set(summary.entrants.map(({ agent }) => agent)).size === 1;
  const names = summary.entrants.map((entrant) => (hasOneAgent && entrant.deck) || entrantName(entrant));
  const matchups = [...pairs]
    .sort(([a], [b]) => a - b)
    .map(([key, tally]) => {
      const [a, b] = [Math.floor(key / count), key % count];
      return { name: `${names[a]} against ${names[b]}`, a, b, ...tally.shift() };
    });
  // The solver ignores the length cap, so once that has ended a game the values are not those of the game as played.
  const values = summary.unfinished === 0 ? settings.exact : undefined;
  const solved = (seat: number): Partial<Shift> => (values === undefined ? {} : exactShift(values, seat));
  const fitting = (await builtInGame(summary.game))?.fitting;
  const lacksFits = fits === 1 && plan.entrants.some(({ agent }) => usesFit(fitting, agent.name));
  return {
    ...summary,
    notices: lacksFits ? [...summary.notices, ONE_FIT] : summary.notices,
    changes,
    exact: values !== undefined,
    fits,
    matchups,
    overall: overall.map((tally, entrant) => ({
      name: names[entrant],
      ...tally.shift(),
      ...(run.players === 1 && solved(0)),
    })),
    bySeat: bySeat.map((tally, seat) => ({ name: `p${seat + 1}`, ...tally.shift(), ...solved(seat) })),
  };
}

export function describeFits(fits: number): string {
  return `The agents were fitted to each version ${fits} times, and the intervals cover the luck of the fit.`;
}

function describeExact({ changes, bySeat }: WhatIfSummary): string[] {
  const rows = bySeat.map(({ name, before, after, change }) => [
    name,
    formatScore(before),
    formatScore(after),
    formatPoints(change),
  ]);
  return [
    `With ${changes.join(' and ')}, the exact change under best play:`,
    formatTable([['Seat', 'Before', 'After', 'Points'], ...rows]),
  ];
}

export const whatIfKind: RunKind<WhatIfSettings, WhatIfSummary> = {
  summarise,
  describe(summary) {
    const { changes, exact, fits, matchups, overall, bySeat } = summary;
    if (exact) return describeSummary(summary, describeExact(summary));
    return describeSummary(summary, [
      `With ${changes.join(' and ')}, on the same deals:`,
      matchups.length > 0 ? describeShifts('Matchup', matchups) : '',
      overall.length > 2 || bySeat.length === 1 ? describeShifts('Overall', overall) : '',
      bySeat.length > 1 ? describeShifts('Seat', bySeat) : '',
      fits > 1 ? describeFits(fits) : '',
    ]);
  },
};
