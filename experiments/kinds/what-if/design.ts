/** Which games a what-if plays: each table as the game is, and next to it the same table with the change. */

import { PRESET_NAMES } from '../../../agents/knowledge.js';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { presetSpecs } from '../../../agents/presets.js';
import { resolveAgent } from '../../../agents/registry.js';
import { DEFAULT_MAX_STATES, MOST_STATES } from '../../../agents/solver/solution.js';
import { expandFolders } from '../../../datasets/deck-folders.js';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Entrant, Table } from '../../../datasets/runs/plan.js';
import { gameNamedBy, loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { formatSpec, parseSpec } from '../../../engine/core/spec.js';
import { createRules, loadGameDescriptor } from '../../../games/create.js';
import type { Fitting } from '../../../games/descriptor.js';
import type { RunDesign } from '../../run/design.js';
import { checkCount, type RunOptions } from '../../run/options.js';
import { formatCount } from '../../run/text.js';
import { designTournament } from '../tournament/design.js';
import { type ExactValues, solveVersions } from './exact.js';
import { FITS, usesFit } from './fits.js';
import { changed, type Patch, parsePatch } from './patches.js';

export interface WhatIfOptions extends RunOptions {
  readonly game: string;
  /** Such as `Wampa.cost=3`, `Echo Base.hp-=2`, `primary.health+=1` or `blastDamage=2`. */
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
  /** Present if `optimal` plays alone. */
  readonly exact?: ExactValues;
  /** Present if the tables are repeated, in this many runs of equal length, with the agents fitted afresh for each. */
  readonly fits?: number;
}

export interface WhatIfDesign extends RunDesign {
  readonly settings: WhatIfSettings;
}

/** One agent and no decks: it plays itself, and the seats are what is compared. */
async function designMirror(game: string, spec: string): Promise<RunDesign> {
  const loaded = await loadSetup(game);
  const { players } = await createRules(loaded.setup);
  const entrants = [{ agent: await resolveAgent(spec), deck: null }];
  return { kind: 'match', setups: [loaded], entrants, tables: [{ entrants: Array(players).fill(0) }] };
}

export async function patchCards(setup: GameSetup, patch: Patch): Promise<GameSetup> {
  const game = await loadGameDescriptor(setup.game);
  if (game.patch !== undefined) return { ...setup, content: await game.patch(setup.content, patch) };
  throw new InputError(`${patch.text}: ${setup.game} has no cards to change. Name one of its options instead.`);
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

export async function designWhatIf(options: WhatIfOptions): Promise<WhatIfDesign> {
  const { verdict, fitting } = await loadGameDescriptor(gameNamedBy(parseSpec(options.game)));
  const { game, set, agents = [verdict ? 'fast' : 'heuristic'], players, maxStates = DEFAULT_MAX_STATES } = options;
  if (!Array.isArray(set) || set.length === 0) throw new InputError('Give a change with --set, such as Wampa.cost=3.');
  checkCount('maxStates', maxStates, 1, MOST_STATES);
  const patches = set.map(parsePatch);
  const decks = expandFolders(options.decks ?? []);
  const isMirror = agents.length === 1 && decks.length === 0;
  const { setups, entrants, tables } = await (isMirror
    ? designMirror(game, agents[0])
    : designTournament({ game, agents, decks, players }));
  const [before, after] = [setups[0], await patchedSetup(setups[0], decks, patches)];
  if (decks.length === 0) await checkPresets(entrants, [before.setup, after.setup]);
  const design: WhatIfDesign = {
    kind: 'what-if',
    settings: { changes: set },
    setups: [before, after],
    entrants: [...entrants, ...entrants],
    tables: tables.flatMap((table) => [
      table,
      { entrants: table.entrants.map((entrant) => entrant + entrants.length), setup: 1 },
    ]),
    sharedDeals: 2,
  };
  if (verdict !== undefined) return verdict(design, options);
  return (isMirror && (await withSolution(design, options))) || withFits(design, fitting);
}

/** A preset is chosen by the rules and cards, so a change can make it another agent. */
async function checkPresets(entrants: readonly Entrant[], versions: readonly GameSetup[]): Promise<void> {
  for (const name of PRESET_NAMES.filter((preset) => entrants.some(({ agent }) => agent.name === preset))) {
    const [before, after] = await Promise.all(
      versions.map(async (setup) => presetSpecs(name, await loadKnowledge(await createRules(setup))).join(' or ')),
    );
    if (before === after) continue;
    throw new InputError(
      `"${name}" is ${before} before the change and ${after} after it, so the shift would mix the two. ` +
        'Give --agents an agent that can play both versions, such as heuristic or ismcts:iterations=100.',
    );
  }
}

/** Null unless the agent is `optimal` or left out, and both versions can be solved. */
async function withSolution(design: WhatIfDesign, options: WhatIfOptions): Promise<WhatIfDesign | null> {
  const { agents, maxStates, onWarning } = options;
  const spec = agents?.[0] ?? (maxStates === undefined ? 'optimal' : `optimal:maxStates=${maxStates}`);
  const agent = await resolveAgent(spec);
  if (agent.name !== 'optimal') return null;
  const limit = Number(agent.options.maxStates);
  const onTooLarge = (): void => {
    if (agents !== undefined) return;
    onWarning?.(`The game is too large to solve in ${formatCount(limit)} states, so heuristic estimates the change.`);
  };
  const exact = await solveVersions([design.setups[0].setup, design.setups[1].setup], limit, onTooLarge);
  if (exact === null) return null;
  const entrants = design.entrants.map((entrant) => ({ ...entrant, agent }));
  return { ...design, entrants, settings: { ...design.settings, exact } };
}

/** Repeats the tables for each fit, if an agent is fitted to the cards. A table with no such agent keeps its setup. */
function withFits(design: WhatIfDesign, fitting: Fitting | undefined): WhatIfDesign {
  const { setups, entrants, tables, settings } = design;
  const isFitted = (table: Table): boolean =>
    table.entrants.some((entrant) => usesFit(fitting, entrants[entrant].agent.name));
  if (fitting === undefined || !tables.some(isFitted)) return design;
  const refitted = (loaded: LoadedSetup, fit: number): LoadedSetup => {
    const { options } = loaded.setup;
    const seed = Number(options[fitting.option] ?? 0) + fit;
    return { ...loaded, setup: { ...loaded.setup, options: { ...options, [fitting.option]: seed } } };
  };
  const fits = Array.from({ length: FITS }, (_, fit) => fit);
  return {
    ...design,
    settings: { ...settings, fits: FITS },
    setups: fits.flatMap((fit) => setups.map((loaded) => refitted(loaded, fit))),
    tables: fits.flatMap((fit) =>
      tables.map((table) => (isFitted(table) ? { ...table, setup: 2 * fit + (table.setup ?? 0) } : table)),
    ),
  };
}
