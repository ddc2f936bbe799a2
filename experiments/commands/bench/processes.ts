/** The figures that need whole `kessel` processes. They are by the clock on the wall, and so need an idle machine. */
import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { STARTER_MATCH } from '../../../games/registry.js';
import type { StartUpTimes, WorkerSpeeds } from './result.js';

const KESSEL = join(PACKAGE_ROOT, 'dist', 'cli', 'main.js');
/** Odd, so that there is a median. */
const START_UPS = 5;
const START_UP_GAMES = 10;
/** A long run's length over a short one's. The short one must outlast the compiler's warming up. */
const LONG_RUN = 3;

export class Processes {
  /** Runs are written in `folder`, which the caller removes. */
  constructor(
    private readonly folder: string,
    private readonly signal: AbortSignal | undefined,
  ) {}

  async measureStartUp(): Promise<StartUpTimes> {
    return {
      helpSeconds: await median(() => this.time([['--help']])),
      matchSeconds: await median(() => this.time([this.match(START_UP_GAMES)])),
    };
  }

  /** `games` is what each worker plays in a short run. */
  async measureWorkers(games: number): Promise<WorkerSpeeds> {
    const speedOf = async (processes: number, workers: number): Promise<number> => {
      const play = (each: number): Promise<number> =>
        this.time(Array.from({ length: processes }, () => this.match(each * workers, `--workers=${workers}`)));
      const short = await play(games);
      const long = await play(games * LONG_RUN);
      return (processes * workers * games * (LONG_RUN - 1)) / (long - short);
    };
    return { oneWorker: await speedOf(1, 1), twoWorkers: await speedOf(1, 2), twoProcesses: await speedOf(2, 1) };
  }

  private match(games: number, ...flags: string[]): string[] {
    const { game, decks } = STARTER_MATCH;
    const out = join(mkdtempSync(join(this.folder, 'match-')), 'run');
    const fixed = ['--agents=random', '--keep-moves=0', '--quiet'];
    return ['match', game, '--decks', ...decks, ...fixed, `--games=${games}`, `--out=${out}`, ...flags];
  }

  /** Seconds until all these commands, begun together, have ended. */
  private async time(commands: readonly string[][]): Promise<number> {
    const began = performance.now();
    const { signal } = this;
    await Promise.all(commands.map((args) => promisify(execFile)(process.execPath, [KESSEL, ...args], { signal })));
    return (performance.now() - began) / 1000;
  }
}

async function median(time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < START_UPS) times.push(await time());
  return times.sort((a, b) => a - b)[(START_UPS - 1) / 2];
}
