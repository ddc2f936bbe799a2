/** A benchmark's result, which is also the file that a later one is compared with. */
import { z } from 'zod';
import { readDataFile } from '../../../datasets/data-file.js';
import { refuseNewer } from '../../../datasets/format-version.js';
import { InputError } from '../../../engine/core/errors.js';

export const BENCH_FORMAT = { format: 'kessel-bench', formatVersion: 1 } as const;

const GAME_SPEEDS = z.object({
  game: z.string(),
  decks: z.array(z.string()),
  search: z.string(),
  stateBytes: z.number(),
  cloneNs: z.number(),
  gamesPerSecond: z.number(),
  decisionsPerSecond: z.number(),
  simulationsPerSecond: z.number(),
  garbageShare: z.number().optional(),
});
const PLAY_SPEEDS = z.object({
  game: z.string(),
  decks: z.array(z.string()),
  moveUs: z.number(),
  branchUs: z.number(),
  sampleUs: z.number(),
  leafUs: z.number(),
  fastGames: z.number(),
  standardGames: z.number(),
  selfPlayGames: z.number(),
});
const WORKER_SPEEDS = z.object({ oneWorker: z.number(), twoWorkers: z.number(), twoProcesses: z.number() });
const START_UP_TIMES = z.object({ helpSeconds: z.number(), matchSeconds: z.number() });
const SAVED = z.object({
  format: z.literal(BENCH_FORMAT.format),
  formatVersion: z.literal(BENCH_FORMAT.formatVersion),
  games: z.array(GAME_SPEEDS),
  goodPlay: z.array(PLAY_SPEEDS).optional(),
  workers: WORKER_SPEEDS.optional(),
  startUp: START_UP_TIMES.optional(),
});

/**
 * Speeds are per CPU second on one thread. Games and decisions are of random play. Simulations are of `search`, and
 * `garbageShare` is the part of its time, from 0 to 1, that went on collecting garbage.
 */
export type GameSpeeds = z.infer<typeof GAME_SPEEDS>;
/** The steps of a search in microseconds, and games in a CPU second. */
export type PlaySpeeds = z.infer<typeof PLAY_SPEEDS>;
/** Random games a second, by the clock. */
export type WorkerSpeeds = z.infer<typeof WORKER_SPEEDS>;
/** `kessel --help`, and a match of ten games. */
export type StartUpTimes = z.infer<typeof START_UP_TIMES>;
export type SavedBench = z.infer<typeof SAVED>;

/** `before` is the same entry in the file compared with. */
export type Compared<Figures> = Figures & { readonly before?: Figures };

/** Speeds of single-purpose C programs on the same machine. */
export interface Yardstick {
  /** Random Duels decisions a second. */
  readonly d?: number;
  /** Connect Four simulations a second. */
  readonly c?: number;
}

export interface BenchResult {
  readonly format: typeof BENCH_FORMAT.format;
  readonly formatVersion: number;
  readonly kessel: string;
  readonly node: string;
  readonly cpu: string;
  readonly yardstick?: Yardstick;
  readonly games: readonly Compared<GameSpeeds>[];
  readonly goodPlay?: readonly Compared<PlaySpeeds>[];
  readonly workers?: Compared<WorkerSpeeds>;
  readonly startUp?: Compared<StartUpTimes>;
}

export function readSaved(file: string): SavedBench {
  const data = readDataFile(file);
  refuseNewer(data, 'formatVersion', BENCH_FORMAT.formatVersion);
  const saved = SAVED.safeParse(data.value);
  if (saved.success) return saved.data;
  const [{ path, message }] = saved.error.issues;
  throw new InputError(
    `${data.placeOf(path)}: this is not the output of "kessel bench --json" (${path.join('.')}: ${message}).`,
  );
}
