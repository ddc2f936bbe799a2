/** Which games a what-if plays: each table as the game is, and after it the same table in each changed version. */

import { PRESET_NAMES } from '../../../agents/knowledge.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { presetSpecs } from '../../../agents/presets.js';
import { resolveAgent } from '../../../agents/registry.js';
import { type ExactValue, MOST_STATES } from '../../../agents/solver/solution.js';
import { expandFolders } from '../../../datasets/deck-folders.js';
import type { Entrant, Table } from '../../../datasets/runs/plan.js';
import { gameNamedBy, loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { parseSpec } from '../../../engine/core/spec.js';
import { createRules, loadGameDescriptor } from '../../../games/create.js';
import type { Fitting } from '../../../games/descriptor.js';
import type { RunDesign } from '../../run/design.js';
import { checkCount, type RunOptions } from '../../run/options.js';
import { designTournament } from '../tournament/design.js';
import { checkTableCount } from '../tournament/tables.js';
import { refusalAtOnce, solveVersions } from './exact.js';
import { FITS, refitted, usesFit } from './fits.js';
import { foregoneNotices } from './foregone.js';
import { type Patch, parsePatch } from './patches.js';
import { combinations, nameOf, patchesOf, rangeOf, type Values } from './ranges.js';
import { versionMaker } from './versions.js';

const MAX_VERSIONS = 100;

export interface WhatIfOptions extends RunOptions {
  readonly game: string;
  /** Such as `Wampa.cost=3`, `Echo Base.hp-=2`, `primary.health+=1`, `blastDamage=2` or `Wampa.cost=2..6`. */
  readonly set: readonly string[];
  /** Each enters once with each deck. The default is `optimal` if it can play, `fast` in Unlimited, or `heuristic`. */
  readonly agents?: readonly string[];
  /** Files, bundled names, and folders of deck files. */
  readonly decks?: readonly string[];
  readonly players?: number;
  /** States past which the game counts as too large to solve. */
  readonly maxStates?: number;
  /** Games of practice first, in Unlimited. Left out, there are some if a list or a changed card is new to the model. */
  readonly practice?: number;
}

export interface WhatIfSettings {
  readonly changes: readonly string[];
  /** Present if a change is a range: the numbers of each changed version. */
  readonly versions?: readonly Values[];
  /** Present if the game was solved: the first seat's value as it is, and in each changed version. */
  readonly exact?: readonly ExactValue[];
  /** Present if the tables are repeated, in this many runs of equal length, with the agents fitted afresh for each. */
  readonly fits?: number;
}

export interface WhatIfDesign extends RunDesign {
  readonly settings: WhatIfSettings;
}

/** One agent and no decks: it plays itself, and the seats are what is compared. */
export async function designMirror(game: string, spec: string): Promise<RunDesign> {
  const loaded = await loadSetup(game);
  const { players } = await createRules(loaded.setup);
  const entrants = [{ agent: await resolveAgent(spec), deck: null }];
  return { kind: 'match', setups: [loaded], entrants, tables: [{ entrants: Array(players).fill(0) }] };
}

/** The changes of one version, with each range at its number. */
function patchesAt(patches: readonly Patch[], values: Values): Patch[] {
  return patches.flatMap((patch) => (rangeOf(patch) ? patchesOf({ [nameOf(patch)]: values[nameOf(patch)] }) : patch));
}

export async function designWhatIf(options: WhatIfOptions): Promise<WhatIfDesign> {
  const { verdict, fitting } = await loadGameDescriptor(gameNamedBy(parseSpec(options.game)));
  const { game, set, agents = [verdict ? 'fast' : 'heuristic'], players, maxStates } = options;
  if (!Array.isArray(set) || set.length === 0) throw new InputError('Give a change with --set, such as Wampa.cost=3.');
  if (maxStates !== undefined) checkCount('maxStates', maxStates, 1, MOST_STATES);
  const patches = set.map(parsePatch);
  const ranges = patches.flatMap((patch) => rangeOf(patch) ?? []);
  const versions = combinations(ranges, MAX_VERSIONS);
  const decks = expandFolders(options.decks ?? []);
  const isMirror = agents.length === 1 && decks.length === 0;
  const base = await (isMirror ? designMirror(game, agents[0]) : designTournament({ game, agents, decks, players }));
  const { entrants, tables } = base;
  checkTableCount(tables.length * versions.length);
  const makeVersion = versionMaker(game, decks);
  const changes = versions.map((values) => patchesAt(patches, values));
  const setups = [base.setups[0]];
  for (const version of changes) setups.push(await makeVersion(version));
  const plain = setups.map(({ setup }) => setup);
  if (decks.length === 0) await checkPresets(entrants, plain);
  const design: WhatIfDesign = {
    kind: 'what-if',
    settings: { changes: set, versions: ranges.length > 0 ? versions : undefined },
    setups,
    entrants: setups.flatMap(() => entrants),
    tables: tables.flatMap((table) =>
      setups.map((_, setup) => ({ entrants: table.entrants.map((seated) => seated + setup * entrants.length), setup })),
    ),
    sharedDeals: setups.length,
  };
  if (verdict !== undefined) return verdict(design, options);
  const planned = (isMirror && (await withSolution(design, options))) || withFits(design, fitting);
  const changed = changes.map((version) => `With ${version.map(({ text }) => text).join(' and ')}, the game`);
  const notices: string[] = [];
  for (const [at, subject] of ['As it stands, the game', ...changed].entries()) {
    notices.push(...(await foregoneNotices(subject, plain[at], planned.settings.exact?.[at])));
  }
  return { ...planned, notices };
}

/** A preset is chosen by the rules and cards, so a change can make it another agent. */
export async function checkPresets(entrants: readonly Entrant[], versions: readonly GameSetup[]): Promise<void> {
  for (const name of PRESET_NAMES.filter((preset) => entrants.some(({ agent }) => agent.name === preset))) {
    const [before, ...others] = await Promise.all(
      versions.map(async (setup) => presetSpecs(name, await loadKnowledge(await createRules(setup))).join(' or ')),
    );
    const after = others.find((spec) => spec !== before);
    if (after === undefined) continue;
    throw new InputError(
      `"${name}" is ${before} before the change and ${after} after it, so the shift would mix the two. ` +
        'Give --agents an agent that can play both versions, such as heuristic or ismcts:iterations=100.',
    );
  }
}

/** Null unless the agent is `optimal` or left out, and every version can be solved. */
async function withSolution(design: WhatIfDesign, options: WhatIfOptions): Promise<WhatIfDesign | null> {
  const { agents, maxStates, onWarning } = options;
  const spec = agents?.[0] ?? (maxStates === undefined ? 'optimal' : `optimal:maxStates=${maxStates}`);
  const agent = await resolveAgent(spec);
  const versions = design.setups.map(({ setup }) => setup);
  if (agent.name !== 'optimal' || (await refusalAtOnce(versions[0])) !== null) return null;
  const limit = agent.options.maxStates as number | undefined;
  const values = versions.map((): ExactValue | null => null);
  const refusal = await solveVersions(versions, values, { ...options, maxStates: limit });
  if (refusal?.isTooLarge && agents === undefined) {
    onWarning?.('The game is too large to solve within --max-states, so heuristic estimates the change.');
  }
  if (refusal !== null) return null;
  // `optimal` would solve every version of a range again, in each worker, and keep them all.
  const entrants = design.settings.versions ? design.entrants : design.entrants.map((one) => ({ ...one, agent }));
  return { ...design, entrants, settings: { ...design.settings, exact: values as ExactValue[] } };
}

/** Repeats the tables for each fit, if an agent is fitted to the cards. A table with no such agent keeps its setup. */
function withFits(design: WhatIfDesign, fitting: Fitting | undefined): WhatIfDesign {
  const { setups, entrants, tables, settings } = design;
  const isFitted = (table: Table): boolean =>
    table.entrants.some((entrant) => usesFit(fitting, entrants[entrant].agent.name));
  if (fitting === undefined || !tables.some(isFitted)) return design;
  const fits = Array.from({ length: FITS }, (_, fit) => fit);
  return {
    ...design,
    settings: { ...settings, fits: FITS },
    setups: fits.flatMap((fit) => setups.map((loaded) => refitted(loaded, fitting, fit))),
    tables: fits.flatMap((fit) =>
      tables.map((table) => (isFitted(table) ? { ...table, setup: setups.length * fit + (table.setup ?? 0) } : table)),
    ),
  };
}
