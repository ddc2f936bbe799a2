/** How each matchup shifts when cards or rules are changed, on the same deals. */
import { resolveAgent } from '../../agents/registry.js';
import type { PlayedBlock } from '../../datasets/runs/blocks.js';
import type { StoredRun } from '../../datasets/runs/stored-run.js';
import { type LoadedSetup, loadSetup } from '../../datasets/setup.js';
import { InputError } from '../../engine/core/errors.js';
import { formatSpec, parseSpec } from '../../engine/core/spec.js';
import { createRules } from '../../engine/create.js';
import { expandFolders } from '../deck-folders.js';
import { describeSummary, entrantName } from '../run/describe.js';
import type { RunKind } from '../run/kinds.js';
import type { RunOptions } from '../run/options.js';
import { describeShifts, type Shift, ShiftTally, scoreOf } from '../run/shift.js';
import { type RunDesign, startRun } from '../run/start.js';
import type { RunSummary } from '../run/summary.js';
import { designTournament } from '../tournament/design.js';
import { changed, type Patch, parsePatch } from './patches.js';
import { patchCards } from './registry.js';

export interface WhatIfOptions extends RunOptions {
  readonly game: string;
  /** Such as `Wampa.cost=3`, `Echo Base.hp-=2`, `primary.health+=1` or `blastDamage=2`. */
  readonly set: readonly string[];
  /** Every agent enters once with each deck. The default is `heuristic`. */
  readonly agents?: readonly string[];
  /** Files, bundled names, and folders of deck files. */
  readonly decks?: readonly string[];
  readonly players?: number;
}

type NamedShift = Shift & { readonly name: string };

/** The first half of the entrants play the game as it is, at the even tables, and the second half the changed one. */
export interface WhatIfSummary extends RunSummary {
  readonly changes: readonly string[];
  /** `a`'s score at the tables where `b` sits. Both are indices into `entrants`. */
  readonly matchups: (NamedShift & { readonly a: number; readonly b: number })[];
  /** For each entrant, over all its tables. */
  readonly overall: NamedShift[];
  readonly bySeat: NamedShift[];
}

/** One agent and no decks: it plays itself, and the seats are what is compared. */
async function designMirror(game: string, spec: string): Promise<RunDesign> {
  const loaded = await loadSetup(game);
  const { players } = await createRules(loaded.setup);
  const entrants = [{ agent: await resolveAgent(spec), deck: null }];
  return { kind: 'match', setups: [loaded], entrants, tables: [{ entrants: Array(players).fill(0) }] };
}

async function patchedSetup(
  before: LoadedSetup,
  decks: readonly string[],
  patches: readonly Patch[],
): Promise<LoadedSetup> {
  const spec = parseSpec(before.label);
  const options = { ...spec.options };
  for (const patch of patches.filter(({ target }) => !target.includes('.'))) {
    const old = Number(before.setup.options[patch.target]);
    options[patch.target] = patch.sign === 0 ? patch.value : changed(patch, old, -1e9, 1e9);
  }
  const loaded = await loadSetup(formatSpec({ ...spec, options }), decks);
  let { setup } = loaded;
  for (const patch of patches.filter(({ target }) => target.includes('.'))) setup = await patchCards(setup, patch);
  return { ...loaded, setup };
}

/** `games` is for each table, before the change and after it. */
export async function whatIf(options: WhatIfOptions): Promise<WhatIfSummary> {
  const { game, set, agents = ['heuristic'], players } = options;
  if (!Array.isArray(set) || set.length === 0) throw new InputError('Give a change with --set, such as Wampa.cost=3.');
  const patches = set.map(parsePatch);
  const decks = expandFolders(options.decks ?? []);
  const isMirror = agents.length === 1 && decks.length === 0;
  const { setups, entrants, tables } = await (isMirror
    ? designMirror(game, agents[0])
    : designTournament({ game, agents, decks, players }));
  const after = tables.map((table) => ({
    entrants: table.entrants.map((entrant) => entrant + entrants.length),
    setup: 1,
  }));
  const design = {
    kind: 'what-if',
    settings: { changes: set },
    setups: [setups[0], await patchedSetup(setups[0], decks, patches)],
    entrants: [...entrants, ...entrants],
    tables: tables.flatMap((table, at) => [table, after[at]]),
    sharedDeals: 2,
  };
  return startRun(design, options);
}

function summarise(run: StoredRun<{ changes: string[] }>, summary: RunSummary): WhatIfSummary {
  const { plan, settings } = run.manifest;
  const count = plan.entrants.length / 2;
  const overall = Array.from({ length: count }, () => new ShiftTally());
  const bySeat = summary.seats.map(() => new ShiftTally());
  const pairs = new Map<number, ShiftTally>();
  let partner: PlayedBlock | undefined;
  for (const block of run.blocks()) {
    const { deal, table } = block;
    if (table % 2 === 0) partner = block;
    if (table % 2 === 0 || partner?.deal !== deal) continue;
    for (const [rotation, before] of partner.games.entries()) {
      const after = block.games[rotation];
      for (const [seat, tally] of bySeat.entries()) tally.add(deal, before.scores[seat], after.scores[seat]);
      const seated = [...new Set(before.entrants)];
      for (const a of seated) {
        const scores = [scoreOf(before, a), scoreOf(after, a + count)] as const;
        overall[a].add(deal, ...scores);
        // With two players, one side of a matchup tells both.
        for (const b of seated.filter((other) => (run.players === 2 ? other > a : other !== a))) {
          if (!pairs.has(a * count + b)) pairs.set(a * count + b, new ShiftTally());
          pairs.get(a * count + b)?.add(deal, ...scores);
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
  return {
    ...summary,
    changes: settings.changes,
    matchups,
    overall: overall.map((tally, entrant) => ({ name: names[entrant], ...tally.shift() })),
    bySeat: bySeat.map((tally, seat) => ({ name: `p${seat + 1}`, ...tally.shift() })),
  };
}

export const whatIfKind: RunKind<{ changes: string[] }, WhatIfSummary> = {
  summarise,
  describe(summary) {
    const { changes, matchups, overall, bySeat } = summary;
    return describeSummary(summary, [
      `With ${changes.join(' and ')}, on the same deals:`,
      matchups.length > 0 ? describeShifts('Matchup', matchups) : '',
      overall.length > 2 || bySeat.length === 1 ? describeShifts('Overall', overall) : '',
      bySeat.length > 1 ? describeShifts('Seat', bySeat) : '',
    ]);
  },
};
