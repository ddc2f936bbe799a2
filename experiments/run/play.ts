import { blockColumnNames, blocksOf } from '../../datasets/runs/blocks.js';
import { type Columns, rowCount, splitRows } from '../../datasets/runs/columns.js';
import { type Manifest, plannedGames } from '../../datasets/runs/manifest.js';
import { keptGames, playerCount } from '../../datasets/runs/plan.js';
import { decodeShard, soundBytes } from '../../datasets/runs/shards.js';
import type { ShardPair } from '../../datasets/runs/stored-run.js';
import type { RunWriter } from '../../datasets/runs/writer.js';
import {
  EXIT_INTERRUPTED,
  type Executor,
  PLAY_TASK,
  type Shared,
  StoppedError,
  share,
} from '../../workers/executor.js';
import { inOrder } from '../../workers/in-order.js';
import type { Batch, PlayedBatch } from '../../workers/play/batch.js';
import { type Progress, startProgress } from '../../workers/progress.js';
import { hasAgentObject } from './agent-objects.js';
import type { StoppingRule } from './kind.js';
import type { RunControls } from './options.js';
import { shellWord } from './text.js';

/** A batch lasts about this long: enough to hide the cost of a job, and little to lose or to wait for. */
const BATCH_MS = 100;
/** With several tables a batch should hold this many rounds, since a table is quicker once it is warm. */
const BATCH_ROUNDS = 6;
/** It is never made to last longer than this for their sake. */
const MOST_ROUNDS_MS = 1000;
/** Past this many jobs at once, batches may last longer but hold fewer games, so the coordinator's load stays level. */
const MANY_JOBS = 32;
const MOST_BATCH_GAMES = 16_384;
const MOST_BATCH_GAMES_WITH_MOVES = 1024;
/** The first games may be unusually quick, so batches grow to their size by steps. */
const BATCH_GROWTH = 3;

export interface Playing {
  readonly manifest: Manifest;
  readonly writer: RunWriter;
  /** The shards that the folder already holds, in index order. */
  readonly stored: readonly ShardPair[];
  readonly executor: Executor;
  readonly stoppingRule: StoppingRule | undefined;
  readonly controls: RunControls;
}

/** Plays every game that the folder lacks, in index order. If it is cut short, the games played so far are kept. */
export async function playMissingGames(playing: Playing): Promise<void> {
  const { manifest, stored, controls } = playing;
  const done = stored.reduce((sum, { games }) => sum + games.end - games.first, 0);
  const unit = playing.stoppingRule === undefined ? 'games' : 'games at most';
  const progress = startProgress(controls.progress, unit, plannedGames(manifest), done);
  try {
    await new Coordinator(playing, progress).playAll();
  } catch (error) {
    throw explainStop(error, playing);
  } finally {
    progress.stop();
  }
}

class Coordinator {
  private readonly players: number;
  private readonly plan: Shared;
  private batchBlocks: number = 1;

  constructor(
    private readonly playing: Playing,
    private readonly progress: Progress,
  ) {
    this.players = playerCount(playing.manifest.plan);
    this.plan = share(playing.manifest.plan);
  }

  async playAll(): Promise<void> {
    const { manifest, stored, stoppingRule, writer } = this.playing;
    let reached = 0;
    for (const [index, { games }] of stored.entries()) {
      if (await this.playGap(reached, games.first)) {
        // Agents on a time budget can make the rule stop sooner than it did before.
        for (const later of stored.slice(index)) writer.remove(later);
        return;
      }
      const bytes = stoppingRule && soundBytes(games);
      if (bytes && this.stopsAfter(decodeShard(bytes, blockColumnNames(this.players))) !== undefined) return;
      reached = games.end;
    }
    await this.playGap(reached, plannedGames(manifest));
  }

  /** Plays from game `first` up to game `end`, and says whether the stopping rule ended the run. */
  private async playGap(first: number, end: number): Promise<boolean> {
    const { executor, manifest, writer, controls } = this.playing;
    let next = first / this.players;
    const begin = (signal: AbortSignal): Promise<PlayedBatch> | undefined => {
      const batch = this.nextBatch(next, end / this.players);
      next += batch.blocks;
      return batch.blocks > 0 ? executor.run({ task: PLAY_TASK, input: batch, shared: this.plan }, signal) : undefined;
    };
    try {
      for await (const { games, decisions, ms } of inOrder(() => executor.concurrency, begin, controls.signal)) {
        const stop = this.stopsAfter(games);
        if (stop !== undefined) {
          const before = (rows: Columns): Columns => splitRows(rows, 'game', (stop + 1) * this.players)[0];
          writer.append({ games: before(games), decisions: before(decisions) });
          return true;
        }
        writer.append({ games, decisions });
        this.progress.advance(rowCount(games));
        const blocks = rowCount(games) / this.players;
        const tables = manifest.plan.tables.length;
        const roundsMs = tables === 1 ? 0 : Math.min(MOST_ROUNDS_MS, (BATCH_ROUNDS * tables * ms) / blocks);
        const batchMs = Math.max(BATCH_MS * this.crowding(), executor.leastBatchMs ?? 0, roundsMs);
        this.batchBlocks = Math.min(blocks * BATCH_GROWTH, (blocks * batchMs) / ms);
      }
      return false;
    } finally {
      writer.flush();
    }
  }

  private nextBatch(firstBlock: number, endBlock: number): Batch {
    const { executor, manifest } = this.playing;
    const left = endBlock - firstBlock;
    const keepsMoves = firstBlock * this.players < keptGames(manifest.plan);
    const most = (keepsMoves ? MOST_BATCH_GAMES_WITH_MOVES : MOST_BATCH_GAMES) / this.players / this.crowding();
    // Batches shrink towards the end, so that the workers finish together.
    const blocks = Math.floor(Math.min(this.batchBlocks, most, left / Math.max(1, executor.concurrency)));
    return { firstBlock, blocks: Math.min(left, Math.max(1, blocks)) };
  }

  private crowding(): number {
    return Math.max(1, this.playing.executor.concurrency / MANY_JOBS);
  }

  /** The block among these games with which the run ends, if any. */
  private stopsAfter(games: Columns): number | undefined {
    const { stoppingRule } = this.playing;
    if (stoppingRule === undefined) return undefined;
    for (const block of blocksOf(games, this.players)) if (stoppingRule(block)) return block.block;
    return undefined;
  }
}

function explainStop(error: unknown, { manifest, writer: { folder }, controls: { signal } }: Playing): unknown {
  const next = hasAgentObject(manifest.plan) ? 'To read them: kessel report' : 'To go on: kessel resume';
  const advice = `The games saved so far are kept. ${next} ${shellWord(folder)}`;
  const { syscall, message } = (error ?? {}) as NodeJS.ErrnoException;
  if (syscall !== undefined) {
    return new StoppedError(`${folder} could not be written (${message}). ${advice}`, 1, { cause: error });
  }
  if (signal?.aborted) return new StoppedError(`Interrupted. ${advice}`, EXIT_INTERRUPTED);
  return error instanceof StoppedError ? new StoppedError(`${message} ${advice}`, 1, { cause: error }) : error;
}
