import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RunDesign } from '../../run/design.js';
import type { RunControls } from '../../run/options.js';
import { startRun } from '../../run/start.js';
import { cpuSeconds } from './clock.js';

/** Runs lengthen by steps of at most this, and the shorter ones warm the compiler up. */
const GROWTH = 3;

export interface Throughput {
  readonly gamesPerSecond: number;
  readonly decisionsPerSecond: number;
}

interface Cost {
  readonly games: number;
  readonly decisions: number;
  readonly cpu: number;
}

/**
 * What a long run plays beyond the shortest one, for each extra CPU second of the whole process. So writing and
 * summarising the log count, and starting a run does not. The runs are written in `folder`, and removed.
 */
export async function measureThroughput(
  design: RunDesign,
  seconds: number,
  folder: string,
  controls: Pick<RunControls, 'executor' | 'signal'>,
): Promise<Throughput> {
  const out = join(folder, 'run');
  const play = async (rounds: number): Promise<Cost> => {
    const began = cpuSeconds();
    const options = { ...controls, games: rounds * design.tables[0].entrants.length, keepMoves: 0, out };
    const { games, decisions, incidents } = await startRun(design, options);
    const cpu = cpuSeconds() - began;
    rmSync(out, { recursive: true });
    if (incidents.length > 0) throw new Error(`a game failed during the benchmark: ${incidents[0].error}`);
    return { games, decisions, cpu };
  };

  let least = (await play(1)).cpu;
  for (let rounds = GROWTH; ; ) {
    const long = await play(rounds);
    least = Math.min(least, long.cpu);
    // The difference must outweigh the start, whose cost varies.
    const wanted = least + Math.max(seconds, least);
    if (long.cpu >= wanted) {
      // Timed last, when it is as warm as the long run.
      const short = await play(1);
      const extra = long.cpu - Math.min(least, short.cpu);
      return {
        gamesPerSecond: (long.games - short.games) / extra,
        decisionsPerSecond: (long.decisions - short.decisions) / extra,
      };
    }
    rounds = Math.ceil(rounds * Math.min(GROWTH, (1.5 * wanted) / long.cpu));
  }
}
