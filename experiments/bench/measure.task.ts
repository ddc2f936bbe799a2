import { type Columns, numbers, rowCount, seatColumns, texts } from '../../datasets/runs/columns.js';
import { playerCount, type RunPlan } from '../../datasets/runs/plan.js';
import { playBatch } from '../../workers/play/batch.js';

export interface Measure {
  readonly plan: RunPlan;
  readonly seconds: number;
  /** Length of the game's struct, in words. */
  readonly size: number;
}

export interface Measured {
  /** Each is for one CPU second. */
  readonly games: number;
  readonly decisions: number;
  readonly simulations: number;
  readonly cloneNs: number;
}

/** Share of the time spent warming up, so that the compiler has finished before the clock starts. */
const WARM_UP = 0.5;
const BATCH_MS = 50;
const CLONES = 200_000;

/** Times the loop that runs play, in a thread that has run no other game. */
export async function runTask({ plan, seconds, size }: Measure): Promise<Measured> {
  await playFor(plan, seconds * WARM_UP);
  return { ...(await playFor(plan, seconds)), cloneNs: Math.min(timeClones(size), timeClones(size)) };
}

async function playFor(plan: RunPlan, seconds: number): Promise<Omit<Measured, 'cloneNs'>> {
  const began = cpuSeconds();
  let [games, decisions, simulations, firstBlock, blocks] = [0, 0, 0, 0, 1];
  do {
    const batch = await playBatch({ firstBlock, blocks }, plan);
    const error = texts(batch.games, 'error').find((text) => text !== null);
    if (error !== undefined) throw new Error(`a game failed during the benchmark: ${error}`);
    games += rowCount(batch.games);
    decisions += total(batch.games, ['decisions']);
    simulations += total(batch.games, seatColumns(playerCount(plan), 'simulations'));
    firstBlock += blocks;
    if (batch.ms < BATCH_MS / 2) blocks *= 2;
  } while (cpuSeconds() - began < seconds);
  const spent = cpuSeconds() - began;
  return { games: games / spent, decisions: decisions / spent, simulations: simulations / spent };
}

function timeClones(size: number): number {
  const [from, into] = [new Int32Array(size), new Int32Array(size)];
  const began = cpuSeconds();
  for (let clone = 0; clone < CLONES; clone++) into.set(from);
  return ((cpuSeconds() - began) * 1e9) / CLONES;
}

function total(columns: Columns, names: readonly string[]): number {
  let sum = 0;
  for (const name of names) for (const value of numbers(columns, name)) sum += value;
  return sum;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
