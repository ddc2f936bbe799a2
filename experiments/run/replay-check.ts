/** Whether a replay is the logged game. Legal moves and the logged result do not show that, since damage may differ. */

import { innermostAgent } from '../../agents/uses.js';
import { type Columns, numbers, seatColumn, texts } from '../../datasets/runs/columns.js';
import { keptGames } from '../../datasets/runs/plan.js';
import { POSITION_HASH, positionHash } from '../../datasets/runs/position-hash.js';
import type { GameRow, StoredRun } from '../../datasets/runs/stored-run.js';
import type { Struct } from '../../engine/core/rules.js';
import { changedSince, fingerprints } from '../../workers/fingerprints/fingerprint.js';

export interface LoggedMove {
  /** Counted from 1. */
  readonly seat: number;
  readonly move: string;
  /** Of the position in which it was made. */
  readonly hash: number | undefined;
}

export function movesOf(decisions: Columns, game: number): LoggedMove[] {
  const [games, seats] = [numbers(decisions, 'game'), numbers(decisions, 'seat')];
  const hashes = POSITION_HASH in decisions ? numbers(decisions, POSITION_HASH) : undefined;
  const first = games.indexOf(game);
  return texts(decisions, 'move')
    .slice(first, games.lastIndexOf(game) + 1)
    .map((move, ply) => ({ seat: seats[first + ply], move: String(move), hash: hashes?.[first + ply] }));
}

const changesByRun: WeakMap<StoredRun, readonly string[]> = new WeakMap();

/** What has changed, of all that played a run's games. */
export async function changesTo(run: StoredRun): Promise<readonly string[]> {
  const { manifest } = run;
  const changes = changesByRun.get(run) ?? changedSince(manifest, await fingerprints(manifest.plan, manifest.settings));
  changesByRun.set(run, changes);
  return changes;
}

/** Is shown each position of a replay in turn. */
export class ReplayCheck {
  /** Undefined if they were not kept, so that the agents must play the game again. */
  readonly moves: readonly LoggedMove[] | undefined;
  private ply: number = 0;
  private mismatch: string | undefined;

  constructor(
    private readonly run: StoredRun,
    private readonly row: GameRow,
  ) {
    const game = Number(row.game);
    const [kept] = game < keptGames(run.manifest.plan) ? run.decisionChunks(undefined, game) : [];
    if (kept !== undefined) this.moves = movesOf(kept, game);
    else if (row.decisions === 0) this.moves = [];
  }

  beforeMove(state: Struct): void {
    const { ply } = this;
    this.compare(state, this.moves?.[ply]?.hash, ply === 0 ? 'its opening' : `its position after ${ply} moves`);
    this.ply++;
  }

  atEnd(state: Struct): void {
    this.compare(state, this.row[POSITION_HASH] || undefined, 'its last position');
  }

  /** Why the replay may not be the logged game, or null if it has been shown to be. */
  async caveat(): Promise<string | null> {
    const reasons = await this.reasons();
    return reasons.length === 0 ? null : `This may not be the logged game: ${reasons.join(', and ')}.`;
  }

  private async reasons(): Promise<string[]> {
    const { run, row, moves, mismatch } = this;
    if (!(POSITION_HASH in row))
      return ['an earlier Kessel played it, and logged nothing to check its positions against'];
    // A game that broke down logs no hash of its last position.
    if (moves !== undefined && mismatch === undefined && row[POSITION_HASH] !== 0) return [];
    const changes = await changesTo(run);
    const agents = Array.from({ length: run.players }, (_, seat) => Number(row[seatColumn(seat, 'entrant')])).map(
      (entrant) => run.manifest.plan.entrants[entrant].agent,
    );
    const hasTimeBudget = (await Promise.all(agents.map(innermostAgent))).some(
      ({ options }) => options.ms !== undefined,
    );
    const reasons = [
      changes.length > 0 && `${changes.join(' and ')} changed after it was played`,
      moves === undefined && hasTimeBudget && 'an agent with a budget of time need not move alike twice',
      mismatch !== undefined && `${mismatch} is not as logged`,
    ].filter((reason) => reason !== false);
    return moves === undefined && reasons.length > 0 ? ['its moves were not kept', ...reasons] : reasons;
  }

  private compare(state: Struct, logged: unknown, name: string): void {
    if (logged !== undefined && logged !== positionHash(state)) this.mismatch ??= name;
  }
}
