import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';

export interface Progress {
  advance(count: number): void;
  stop(): void;
}

/** Away from a terminal, a line is printed this often. */
const PLAIN_INTERVAL_MS = 10_000;

/** A bar on standard error with the time remaining, or nothing unless `shown`. `unit` is a plural, such as "games". */
export function startProgress(shown: boolean | undefined, unit: string, total: number, done: number = 0): Progress {
  if (!shown) return { advance: () => {}, stop: () => {} };
  const { SingleBar }: typeof CliProgress = createRequire(import.meta.url)('cli-progress');
  const began = performance.now();
  let value = done;
  const bar = new SingleBar({
    stream: process.stderr,
    format: `{bar} {value}/{total} ${unit}{remaining}`,
    barsize: 30,
    noTTYOutput: true,
    notTTYSchedule: PLAIN_INTERVAL_MS,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, done, { remaining: '' });
  return {
    advance(count: number): void {
      value += count;
      const seconds = (((performance.now() - began) / 1000) * (total - value)) / (value - done);
      bar.update(value, { remaining: value > done && value < total ? `, ${formatDuration(seconds)} left` : '' });
    },
    stop: () => bar.stop(),
  };
}

export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}
