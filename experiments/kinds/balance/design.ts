/** Checks all that a balance is asked, and plans it. */
import { MOST_STATES } from '../../../agents/solver/solution.js';
import { expandFolders } from '../../../datasets/deck-folders.js';
import { gameNamedBy, loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { formatSpec, parseSpec } from '../../../engine/core/spec.js';
import { loadGameDescriptor } from '../../../games/create.js';
import { fingerprints } from '../../../workers/fingerprints/fingerprint.js';
import type { RunDesign } from '../../run/design.js';
import { checkCount, DEFAULT_GAMES, DEFAULT_SEED, MAX_GAMES, type RunOptions } from '../../run/options.js';
import { designTournament } from '../tournament/design.js';
import { checkTableCount } from '../tournament/tables.js';
import type { DesignAids } from '../what-if/aids.js';
import { checkPresets, designMirror } from '../what-if/design.js';
import { refusalAtOnce } from '../what-if/exact.js';
import { isOnCard } from '../what-if/patches.js';
import { combinations, patchesOf, type Range } from '../what-if/ranges.js';
import { aidsOf } from '../what-if/versions.js';
import type { BalanceCheckpoint, Variant } from './folder.js';
import { readRanges, readTargets } from './request.js';
import { listTrials } from './trials.js';

/** Each variant counts again. */
const MAX_COMBINATIONS = 25_000;
const MAX_VARIANTS = 50;

export interface BalanceOptions extends RunOptions {
  readonly game: string;
  /** Such as `Wampa.cost=2..6`, `scenario.tracks.ship.length=5..9` or `goal=20..100/10`. */
  readonly vary: readonly string[];
  /** A win rate such as `0.5` or `'50%'`, or one for each level of difficulty, in order or written `'easy=85%'`. */
  readonly target: readonly (number | string)[];
  /** Sets of options, such as `primary=tock-9,secondary=ione-sable`. Each rate is the mean over them. */
  readonly across?: readonly string[];
  /** One, or without decks the one whose rate counts and then its opponents. The default is as for `whatIf`. */
  readonly agents?: readonly string[];
  /** The deck whose rate counts, and then its field. */
  readonly decks?: readonly string[];
  readonly players?: number;
  /** States past which the game counts as too large to solve. */
  readonly maxStates?: number;
  /** As for `whatIf`. */
  readonly practice?: number;
}

function variantSpecs({ game, across = [] }: BalanceOptions): string[] {
  if (!Array.isArray(across) || across.length > MAX_VARIANTS)
    throw new InputError(`--across takes a list of at most ${MAX_VARIANTS} sets of options.`);
  const { name, options } = parseSpec(game);
  const specs = across.map((text) =>
    formatSpec({ name, options: { ...options, ...parseSpec(`${name}:${text}`).options } }),
  );
  return specs.length > 0 ? specs : [game];
}

async function seating(
  game: string,
  agents: readonly string[],
  decks: readonly string[],
  players?: number,
): Promise<RunDesign> {
  if (agents.length === 1 && decks.length === 0) return designMirror(game, agents[0]);
  if (decks.length === 1) throw new InputError('Give --decks the deck whose win rate counts, and then its opponents.');
  const design = await designTournament({ game, agents, decks, players, gauntlet: 1 });
  if (agents.length === 1 || (decks.length === 0 && design.tables[0].entrants.length > 1)) return design;
  throw new InputError('Give --agents one agent, which plays every seat.');
}

function presentNumber(setup: GameSetup, { name, numbers }: Range, aids: DesignAids | undefined): number | null {
  const [patch] = patchesOf({ [name]: numbers[0] });
  const value = isOnCard(patch) ? aids?.numberAt(setup.content, patch) : setup.options[name];
  return typeof value === 'number' ? value : null;
}

export async function designBalance(options: BalanceOptions): Promise<BalanceCheckpoint> {
  const { game, players, maxStates, keepMoves, moveTimeout, practice, onWarning } = options;
  if (typeof game !== 'string')
    throw new InputError("Balancing needs a game, such as { game: 'pig', vary: ['goal=10..30'], target: [0.6] }.");
  const games = checkCount('games', options.games ?? DEFAULT_GAMES, 1, MAX_GAMES);
  if (maxStates !== undefined) checkCount('maxStates', maxStates, 1, MOST_STATES);
  if (practice !== undefined) checkCount('practice', practice, 0, MAX_GAMES);
  const name = gameNamedBy(parseSpec(game));
  const [{ verdict }, aids] = [await loadGameDescriptor(name), await aidsOf(name)];
  const { agents = [verdict ? 'fast' : 'heuristic'] } = options;
  const targets = readTargets(options.target, aids?.levels);
  const [specs, decks] = [variantSpecs(options), expandFolders(options.decks ?? [])];
  const variants: Variant[] = [];
  for (const spec of specs) {
    const { setup, warnings } = await loadSetup(spec, decks);
    for (const warning of warnings) onWarning?.(warning);
    variants.push({ spec, setup, sources: aids?.sources(setup.options) ?? {} });
  }
  const [{ setup }] = variants;
  const ranges = readRanges(options.vary, targets, aids?.levels, setup.options);
  const versions = combinations(ranges, Math.floor(MAX_COMBINATIONS / specs.length));
  const { entrants, tables } = await seating(specs[0], agents, decks, players);
  const { notices, ...trials } = await listTrials(specs, decks, versions, targets, aids);
  checkTableCount(trials.trials.length * specs.length * tables.length);
  const setups = trials.setups.map((loaded) => loaded.setup);
  if (decks.length === 0) await checkPresets(entrants, setups);
  const wantsBestPlay = options.agents === undefined || entrants[0].agent.name === 'optimal';
  const isExact = wantsBestPlay && entrants.length === 1 && (await refusalAtOnce(setup)) === null;
  const seed = String(options.seed ?? DEFAULT_SEED);
  return {
    plan: {
      ...trials,
      game,
      targets,
      ranges: ranges.map((range) => ({ ...range, was: presentNumber(setup, range, aids) })),
      variants,
      entrants,
      tables,
      maxStates: (entrants[0].agent.options.maxStates as number | undefined) ?? maxStates,
      settings: { games, seed, keepMoves, moveTimeout, practice },
      fingerprints: await fingerprints({ setups: variants.map((variant) => variant.setup), entrants }),
    },
    solved: isExact ? trials.setups.map(() => null) : null,
    stages: [],
    choice: null,
    notices,
  };
}
