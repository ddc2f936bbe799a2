import { cpus } from 'node:os';
import { z } from 'zod';
import { readDataFile } from '../../datasets/data-file.js';
import { kesselVersion } from '../../datasets/version.js';
import { InputError } from '../../engine/core/errors.js';
import { createRules } from '../../engine/create.js';
import { GAMES } from '../../engine/registry.js';
import { startProgress } from '../../workers/progress.js';
import { bundledDecks } from '../bundled-decks.js';
import { designMatch } from '../match.js';
import type { RunControls } from '../run/options.js';
import { planOf, type RunDesign } from '../run/start.js';
import { withExecutor } from '../run/tasks.js';
import { formatCount, formatTable } from '../run/text.js';
import type { Measure, Measured } from './measure.task.js';

const FORMAT = 'kessel-bench';
const FORMAT_VERSION = 1;
const DEFAULT_SECONDS = 1;
const MOST_SECONDS = 600;
const SEARCH_OF_OPEN_GAMES = 'uct:iterations=1000';
const SEARCH_OF_HIDDEN_GAMES = 'ismcts:iterations=100';

const SPEEDS = z.object({
  game: z.string(),
  decks: z.array(z.string()),
  search: z.string(),
  stateBytes: z.number(),
  cloneNs: z.number(),
  gamesPerSecond: z.number(),
  decisionsPerSecond: z.number(),
  simulationsPerSecond: z.number(),
});
const SAVED = z.object({ format: z.literal(FORMAT), formatVersion: z.literal(FORMAT_VERSION), games: z.array(SPEEDS) });

/** Speeds are per CPU second on one thread. Games and decisions are of random play, and simulations of `search`. */
export type GameSpeeds = z.infer<typeof SPEEDS>;

export interface BenchOptions extends Pick<RunControls, 'progress' | 'signal' | 'onWarning'> {
  /** Game specs. The default is every built-in game. */
  readonly games?: readonly string[];
  /** For a game whose players bring decks. The default is the first bundled ones. */
  readonly decks?: readonly string[];
  /** CPU seconds for each measurement. */
  readonly seconds?: number;
  /** A file that holds an earlier result as JSON. */
  readonly compare?: string;
}

export interface BenchResult {
  readonly format: typeof FORMAT;
  readonly formatVersion: number;
  readonly kessel: string;
  readonly node: string;
  readonly cpu: string;
  /** `before` is the same game's entry in the file compared with. */
  readonly games: readonly (GameSpeeds & { readonly before?: GameSpeeds })[];
}

/** Measures each game's speed in the loop that runs use, with the size of its state and the cost of copying it. */
export async function bench(options: BenchOptions = {}): Promise<BenchResult> {
  const { seconds = DEFAULT_SECONDS, compare } = options;
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
    throw new InputError(`seconds is ${seconds}, but must be above 0 and at most ${MOST_SECONDS}.`);
  }
  const saved = compare === undefined ? [] : readSaved(compare);
  const specs = options.games?.length ? options.games : Object.keys(GAMES);
  const games: BenchResult['games'][number][] = [];
  const progress = startProgress(options.progress, 'games measured', specs.length);
  try {
    for (const spec of specs) {
      const now = await measureGame(spec, options.decks ?? (await bundledDecks(spec)), seconds, options.signal);
      const before = saved.find((old) => caseName(old) === caseName(now));
      if (compare !== undefined && before === undefined) options.onWarning?.(`${compare} has no figures for ${spec}.`);
      games.push({ ...now, ...(before && { before }) });
      progress.advance(1);
    }
  } finally {
    progress.stop();
  }
  const machine = { kessel: kesselVersion(), node: process.version, cpu: cpus()[0]?.model ?? 'unknown' };
  return { format: FORMAT, formatVersion: FORMAT_VERSION, ...machine, games };
}

async function measureGame(
  game: string,
  decks: readonly string[],
  seconds: number,
  signal: AbortSignal | undefined,
): Promise<GameSpeeds> {
  const randomPlay = await designMatch({ game, agents: ['random'], decks });
  const { size, hiddenInformation } = await createRules(randomPlay.setups[0].setup);
  const search = hiddenInformation ? SEARCH_OF_HIDDEN_GAMES : SEARCH_OF_OPEN_GAMES;
  // A fresh thread each time: code that has met several games or agents runs more slowly.
  const measure = (design: RunDesign): Promise<Measured> => {
    const input: Measure = { plan: planOf(design, { keepMoves: 0 }), seconds, size };
    return withExecutor({ workers: 1, signal }, (executor) => executor.run({ task: 'bench/measure', input }, signal));
  };
  const random = await measure(randomPlay);
  const opponents = randomPlay.entrants.slice(1).map(() => 'random');
  const searched = await measure(await designMatch({ game, agents: [search, ...opponents], decks }));
  return {
    game,
    decks: [...decks],
    search,
    stateBytes: size * Int32Array.BYTES_PER_ELEMENT,
    cloneNs: random.cloneNs,
    gamesPerSecond: random.games,
    decisionsPerSecond: random.decisions,
    simulationsPerSecond: searched.simulations,
  };
}

/** A full table of the game's bundled decks, repeated if there are too few. */
function caseName({ game, decks, search }: GameSpeeds): string {
  return JSON.stringify([game, decks, search]);
}

function readSaved(file: string): GameSpeeds[] {
  const { value, placeOf } = readDataFile(file);
  const saved = SAVED.safeParse(value);
  if (saved.success) return saved.data.games;
  const [{ path, message }] = saved.error.issues;
  throw new InputError(
    `${placeOf(path)}: this is not the output of "kessel bench --json" (${path.join('.')}: ${message}).`,
  );
}

export function describeBench({ games, cpu, node }: BenchResult): string {
  const figures = ['stateBytes', 'cloneNs', 'gamesPerSecond', 'decisionsPerSecond', 'simulationsPerSecond'] as const;
  const rows = games.map((speeds) => [
    speeds.game,
    speeds.search,
    ...figures.map((figure) => {
      const ratio = speeds.before?.[figure] ? ` (${(speeds[figure] / speeds.before[figure]).toFixed(2)}x)` : '';
      return formatCount(speeds[figure]) + ratio;
    }),
  ]);
  return [
    formatTable([['Game', 'Search', 'State bytes', 'Clone ns', 'Games/s', 'Decisions/s', 'Simulations/s'], ...rows], 2),
    '',
    `Per CPU second on one thread of ${cpu}, Node ${node}. Games and decisions are of random play.`,
    ...(games.some(({ before }) => before) ? ['In brackets: the figure over the saved one.'] : []),
    ...games.filter(({ decks }) => decks.length > 0).map(({ game, decks }) => `${game}: ${decks.join(', ')}.`),
  ].join('\n');
}
