import { GCProfiler } from 'node:v8';
import { type Columns, numbers, rowCount, seatColumns, texts } from '../../../datasets/runs/columns.js';
import { playerCount, type RunPlan } from '../../../datasets/runs/plan.js';
import { playBatch } from '../../../workers/play/batch.js';
import { cpuSeconds } from './clock.js';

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
  /** The part of the time for which this thread stood still to collect garbage. */
  readonly garbageShare: number;
}

const BATCH_MS = 50;
const CLONES = 200_000;

/** Times the loop that runs play, without the log. The caller warms the thread up with an earlier job. */
export async function runTask({ plan, seconds, size }: Measure): Promise<Measured> {
  // Makes the rules and agents.
  await playBatch({ firstBlock: 0, blocks: 0 }, plan);
  const profiler = new GCProfiler();
  profiler.start();
  const began = performance.now();
  const speeds = await playFor(plan, seconds);
  const microseconds = 1000 * (performance.now() - began);
  const collecting = profiler.stop().statistics.reduce((sum, { cost }) => sum + cost, 0);
  return { ...speeds, garbageShare: collecting / microseconds, cloneNs: Math.min(timeClones(size), timeClones(size)) };
}

async function playFor(plan: RunPlan, seconds: number): Promise<Omit<Measured, 'cloneNs' | 'garbageShare'>> {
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
