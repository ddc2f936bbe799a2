/** Scores an agent on the bundled positions whose best moves are proved. */

import type { ResolvedAgent } from '../../agents/agent.js';
import { resolveAgent } from '../../agents/registry.js';
import { playPositionFile } from '../../datasets/position-file.js';
import { bundledPuzzles, type Puzzle } from '../../datasets/puzzles.js';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { Random } from '../../engine/core/random.js';
import { createRules } from '../../games/create.js';
import { createSeat } from '../../workers/play/seat.js';
import { DEFAULT_SEED } from '../run/options.js';
import { formatInterval, formatScore, formatTable } from '../run/text.js';
import { type Interval, proportionInterval } from '../statistics/intervals.js';

export interface PuzzlesOptions {
  readonly agent: string;
  /** `unlimited` or `twin-suns`. Left out, both. */
  readonly game?: string;
  readonly seed?: string | number;
}

export interface PuzzleResult extends Puzzle {
  /** The agent's move. */
  readonly move: string;
  readonly found: boolean;
}

export interface PuzzlesSummary {
  readonly agent: string;
  readonly seed: string;
  readonly found: number;
  readonly total: number;
  readonly share: number;
  /** 95%, as if the puzzles were a sample of such positions. */
  readonly interval: Interval;
  readonly puzzles: readonly PuzzleResult[];
}

/** Asks the agent for one move in each puzzle, as in a game. */
export async function puzzles({ agent, game, seed = DEFAULT_SEED }: PuzzlesOptions): Promise<PuzzlesSummary> {
  if (typeof agent !== 'string') throw new InputError('Name the agent to score, such as "heuristic".');
  const all = bundledPuzzles();
  const chosen = all.filter((puzzle) => game === undefined || puzzle.game === game);
  if (chosen.length === 0) {
    const games = [...new Set(all.map((puzzle) => puzzle.game))];
    const hint = didYouMean(String(game), games);
    throw new InputError(`There are no puzzles for "${game}".${hint} Games with puzzles: ${games.join(', ')}.`);
  }
  const resolved = await resolveAgent(agent);
  const results: PuzzleResult[] = [];
  for (const puzzle of chosen) {
    const move = await askForMove(resolved, puzzle, `${seed}/${puzzle.game}/${puzzle.name}`);
    results.push({ ...puzzle, move, found: puzzle.best.includes(move) });
  }
  const found = results.filter((result) => result.found).length;
  const total = results.length;
  const interval = proportionInterval(found, total);
  return { agent, seed: String(seed), found, total, share: found / total, interval, puzzles: results };
}

async function askForMove(resolved: ResolvedAgent, { file, name }: Puzzle, seed: string): Promise<string> {
  const { setup, state } = await playPositionFile(file);
  const rules = await createRules(setup);
  const seat = await createSeat(resolved, rules);
  try {
    seat.reset(new Random(seed));
    seat.agent.startGame?.(rules.actor(state));
    seat.decision.pose(state);
    return rules.moveText(state, seat.choose());
  } catch (error) {
    if (!seat.canForfeit) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`${resolved.label} failed in the puzzle ${name}: ${cause}`, { cause: error });
  } finally {
    seat.agent.close?.();
  }
}

export function describePuzzles({ agent, found, total, share, interval, puzzles: results }: PuzzlesSummary): string {
  const rows = results.map((result) => [result.game, result.name, result.found ? 'found' : 'missed', result.move]);
  const misses = results
    .filter((result) => !result.found)
    .map(({ name, best, why }) => `${name}: ${best.join(', or ')}. ${why}`);
  return [
    formatTable([['Game', 'Puzzle', 'Result', 'Move'], ...rows], 4),
    ...(misses.length === 0 ? [] : [['The moves that were missed:', ...misses].join('\n')]),
    `${agent} found ${found} of ${total}: ${formatScore(share)} (95% interval ${formatInterval(interval)}).`,
  ].join('\n\n');
}
