import { type Command, InvalidArgumentError } from 'commander';
import { checkReportPath } from '../datasets/report-file.js';
import type { RunControls, RunOptions } from '../experiments/run/options.js';
import { type OutputFlags, warn } from './output.js';

/** npm passes Ctrl-C on to a command that has already had it. A repeat within this time is that echo. */
const ECHO_MS = 300;

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (!Number.isSafeInteger(value)) throw new InvalidArgumentError('It must be a whole number.');
    if (value < min) throw new InvalidArgumentError(`It must be at least ${min}.`);
    if (value > max) throw new InvalidArgumentError(`It must be at most ${max}.`);
    return value;
  };
}

/** A parser for a flag that takes a whole number or `all`. */
export function wholeNumberOrAll(min: number): (text: string) => number | 'all' {
  return (text) => {
    if (text === 'all') return text;
    if (Number.isNaN(Number(text))) throw new InvalidArgumentError('It must be a whole number, or "all".');
    return wholeNumber(min)(text);
  };
}

/** A parser for a flag that takes any finite number. */
export function finiteNumber(text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if (!Number.isFinite(value)) throw new InvalidArgumentError('It must be a number.');
  return value;
}

export interface ControlFlags extends OutputFlags {
  readonly workers?: number;
  readonly queue?: string;
  readonly quiet?: boolean;
}

export interface RunFlags extends ControlFlags {
  readonly games?: number;
  readonly seed?: string;
  readonly out?: string;
  readonly keepMoves?: number | 'all';
  readonly moveTimeout?: number;
}

export function addJsonOption(command: Command): Command {
  return command.option('--json', 'print one JSON value and nothing else');
}

/** Adds the flags of an HTML report. A path that cannot be written is refused before anything is played. */
export function addReportOptions(command: Command): Command {
  const path = (file: string): string => {
    checkReportPath(file);
    return file;
  };
  return addJsonOption(command)
    .option('--html <file>', 'also write a report with charts and sample games', path)
    .option('--replays <n>', 'most sample games in that report (default: 6 to 60, by the run)', wholeNumber(0, 1000));
}

/** Adds the flags that say how a run is played, and never change its results. */
export function addControlOptions(command: Command): Command {
  return addWorkerOptions(addReportOptions(command));
}

/** Adds the flags that say where games are played, and whether progress is shown. */
export function addWorkerOptions(command: Command): Command {
  return command
    .option('--workers <n>', 'worker threads (default: one for each core)', wholeNumber(1))
    .option('--queue <url>', 'play on the workers of this Redis server, in place of local threads')
    .option('--quiet', 'show no progress');
}

/** Adds the flags of every command that plays games. `games` is the help text of `--games`. */
export function addRunOptions(command: Command, games: string = 'games to play (default: 1000)'): Command {
  command
    .option('--games <n>', games, wholeNumber(1))
    .option('--seed <text>', 'seed of every deal and agent (default: 1)')
    .option('--out <dir>', 'new folder for the run (default: a fresh one under runs/)')
    .option('--keep-moves <n|all>', 'games whose every decision is logged (default: 1000)', wholeNumberOrAll(0))
    .option('--move-timeout <seconds>', "time that a user's module has for each move (default: 60)", finiteNumber);
  return addControlOptions(command);
}

export function addTrustOption(command: Command): Command {
  return command.option(
    '--trust',
    "run the folder's copy of a game or agent module whose original has changed or gone",
  );
}

export function addPracticeOption(command: Command): Command {
  const help = 'games of practice first; 0 for none (default: some, if a list or card is new to the model)';
  return command.option('--practice <n>', help, wholeNumber(0));
}

export function addPrecisionOption(command: Command): Command {
  const help = 'play until every score is known to within ± this, such as 0.01; --games is then a limit';
  return command.option('--precision <margin>', help, finiteNumber);
}

/** The library's controls for these flags. From here on Ctrl-C stops the run cleanly, and a second one at once. */
export function runControls(flags: ControlFlags): RunControls {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    const stop = (): void => {
      interruption.abort();
      setTimeout(() => process.off(signal, stop), ECHO_MS).unref();
    };
    process.on(signal, stop);
  }
  const { workers, queue, quiet } = flags;
  return { workers, queue, progress: !quiet, signal: interruption.signal, onWarning: warn };
}

/** The library's options for the flags of `addRunOptions`. */
export function runOptions(flags: RunFlags): RunOptions {
  const { games, seed, out, keepMoves, moveTimeout } = flags;
  return { games, seed, out, keepMoves, moveTimeout, command: process.argv.slice(2), ...runControls(flags) };
}
