import { readFileSync } from 'node:fs';
import type { PlayedGames } from '../../datasets/runs/columns.js';
import {
  dealSeed,
  keptGames,
  type PlannedBlock,
  plannedBlock,
  playerCount,
  type RunPlan,
} from '../../datasets/runs/plan.js';
import { Random } from '../../engine/core/random.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import { writeOpening } from './opening.js';
import { DecisionLog, GameRows } from './rows.js';
import { type SeatedTable, SeatedTables } from './seated-tables.js';
import { agentsSeed } from './streams.js';

export interface Batch {
  readonly firstBlock: number;
  /** With 0, the rules and agents of `firstBlock` are made, which checks them, and nothing is played. */
  readonly blocks: number;
}

export interface PlayedBatch extends PlayedGames {
  readonly facts: readonly string[];
  /** Time spent playing, by which the next batches are sized. */
  readonly ms: number;
}

const PLANS_KEPT = 4;
const tablesByPlan = new Map<RunPlan, SeatedTables>();

/** Plays a run of blocks. Each game depends only on the plan and its index. */
export async function playBatch({ firstBlock, blocks }: Batch, plan: RunPlan): Promise<PlayedBatch> {
  const seatings = tablesOf(plan);
  const first = plannedBlock(plan, firstBlock);
  const facts = (seatings.ready(first) ?? (await seatings.make(first)))[0].play.rules.factNames ?? [];
  const player = new BlockPlayer(plan, facts, { firstBlock, blocks });
  const [began, queuedBefore] = [performance.now(), msQueuedForCore()];
  // Tables take the blocks in turn, so this stride plays each table's together, while its cards are in the processor's
  // cache. A batch that keeps moves is played in order, since the decisions table is written as it goes.
  const stride = firstBlock * playerCount(plan) < keptGames(plan) ? 1 : plan.tables.length;
  for (let offset = 0; offset < Math.min(stride, blocks); offset++) {
    for (let block = firstBlock + offset; block < firstBlock + blocks; block += stride) {
      const planned = plannedBlock(plan, block);
      player.play(block, planned, seatings.ready(planned) ?? (await seatings.make(planned)));
    }
  }
  const queued = msQueuedForCore() - queuedBefore;
  const ms = performance.now() - began;
  // Agents are timed by the clock, which also runs while a busy machine keeps the thread waiting.
  if (queued > 0 && queued < ms) player.rows.scaleTimes(1 - queued / ms);
  return { games: player.rows.columns, decisions: player.log.toColumns(), facts, ms };
}

export function releaseTables(): void {
  for (const seatings of tablesByPlan.values()) seatings.close();
  tablesByPlan.clear();
}

function tablesOf(plan: RunPlan): SeatedTables {
  const known = tablesByPlan.get(plan);
  if (known !== undefined) return known;
  if (tablesByPlan.size >= PLANS_KEPT) releaseTables();
  const seatings = new SeatedTables(plan);
  tablesByPlan.set(plan, seatings);
  return seatings;
}

class BlockPlayer {
  readonly rows: GameRows;
  readonly log: DecisionLog = new DecisionLog();
  private readonly streams: Random = new Random('');
  private planned: PlannedBlock | undefined;
  /** The block's opening and the rules that dealt it: rotations that share their rules need deal only once. */
  private opening: Struct = new Int32Array(0);
  private dealtBy: Rules | undefined;

  constructor(
    private readonly plan: RunPlan,
    facts: readonly string[],
    { firstBlock, blocks }: Batch,
  ) {
    this.rows = new GameRows(playerCount(plan), facts, firstBlock * playerCount(plan), blocks * playerCount(plan));
  }

  play(block: number, planned: PlannedBlock, seatings: readonly SeatedTable[]): void {
    this.planned = planned;
    this.dealtBy = undefined;
    this.streams.reseed(agentsSeed(dealSeed(this.plan, planned.deal)));
    for (let rotation = 0; rotation < seatings.length; rotation++) {
      const seating = seatings[rotation];
      const game = block * seatings.length + rotation;
      const log = game < keptGames(this.plan) ? this.log.startGame(game, seating.entrants) : null;
      seating.play.play(this.open, this.streams, log);
      this.rows.add(game, block, planned, seating);
    }
  }

  private readonly open = (rules: Rules, state: Struct): void => {
    if (rules !== this.dealtBy) {
      if (this.opening.length === rules.size) this.opening.fill(0);
      else this.opening = new Int32Array(rules.size);
      this.dealtBy = undefined;
      writeOpening(this.plan, this.planned as PlannedBlock, rules, this.opening);
      this.dealtBy = rules;
    }
    state.set(this.opening);
  };
}

/** How long this thread has been ready to run with no core free, where Linux says, and otherwise 0. */
function msQueuedForCore(): number {
  try {
    return Number(readFileSync('/proc/thread-self/schedstat', 'latin1').split(' ')[1]) / 1e6;
  } catch {
    return 0;
  }
}
