import { InputError } from '../../engine/core/errors.js';
import type { GameSetup } from '../../engine/core/rules.js';
import type { RunOptions } from '../run/options.js';
import type { RunDesign } from '../run/start.js';
import type { Patch } from './patches.js';

/** Gives a copy of a game's content with one card changed. */
type Patcher = (content: never, patch: Patch) => unknown;

/** The games whose cards can be changed. */
const PATCHERS: Readonly<Record<string, () => Promise<Patcher>>> = {
  duels: async () => (await import('../duels/patch.js')).patchDuels,
  'twin-stars': async () => (await import('../twin-stars/patch.js')).patchTwinStars,
  unlimited: async () => (await import('../unlimited/patch.js')).patchUnlimited,
  'twin-suns': async () => (await import('../unlimited/patch.js')).patchUnlimited,
};

export async function patchCards(setup: GameSetup, patch: Patch): Promise<GameSetup> {
  const { game, content } = setup;
  if (Object.hasOwn(PATCHERS, game)) return { ...setup, content: (await PATCHERS[game]())(content as never, patch) };
  throw new InputError(`${patch.text}: ${game} has no cards to change. Name one of its options instead.`);
}

/** How a game's agents are fitted to its cards. */
export interface Fitting {
  /** The game's option that seeds the fit. */
  readonly option: string;
  /** The agents that make no use of it. */
  readonly unfitted: readonly string[];
}

const FITTINGS: ReadonlyMap<string, Fitting> = new Map([
  ['twin-stars', { option: 'practice', unfitted: ['random', 'optimal', 'external'] }],
]);

export function fittingOf(game: string): Fitting | undefined {
  return FITTINGS.get(game);
}

export function usesFit(game: string, agent: string): boolean {
  return fittingOf(game)?.unfitted.includes(agent) === false;
}

/** Adds practice of the changed cards, and how far the agents are from real results. */
type Verdict = <Design extends RunDesign>(design: Design, options: RunOptions) => Promise<Design>;

/** The games whose results are verdicts on decks. Their `heuristic` knows too little of the cards to give those. */
export const DECK_VERDICTS: ReadonlyMap<string, () => Promise<Verdict>> = new Map(
  ['unlimited', 'twin-suns'].map((game) => [game, async () => (await import('../unlimited/lab/verdict.js')).asWhatIf]),
);
