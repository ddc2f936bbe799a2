import { withoutControlCodes } from '../engine/core/errors.js';
import type { SweepSummary } from '../experiments/kinds/sweep/sweep.js';
import type { FolderSummary } from '../experiments/run/checkpointed.js';
import type { RunSummary } from '../experiments/run/summary.js';

export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

type AnySummary = RunSummary | SweepSummary | FolderSummary;

export interface OutputFlags {
  readonly json?: boolean;
  readonly html?: string;
  readonly replays?: number;
}

/** Prints `value` as JSON under `--json`, and otherwise the text that `describe` makes of it. */
export function print<Value>(
  flags: { readonly json?: boolean },
  value: Value,
  describe: (value: Value) => string,
): void {
  process.stdout.write(flags.json ? jsonOf(value) : withoutControlCodes(describe(value)));
  // Node does not report a write that a full disk cuts short, but the next one fails.
  process.stdout.write('\n');
}

/** JSON escapes only the first 32 control codes, and terminals obey the others too. */
function jsonOf(value: unknown): string {
  const escaped = (code: string): string => `\\u00${code.charCodeAt(0).toString(16)}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escaped);
}

/** Prints a line on standard error. Any line may quote a user's text, so none carries control codes. */
export function note(message: string): void {
  process.stderr.write(`${withoutControlCodes(message)}\n`);
}

/** Prints the result of a command that plays games. A failed game makes the command exit 1. */
export function printRun<Result extends { readonly failed?: number }>(
  flags: { readonly json?: boolean },
  result: Result,
  describe: (result: Result) => string,
): void {
  print(flags, result, describe);
  if (result.failed) process.exitCode = EXIT_FAILED;
}

/** Prints the summary of a run folder, in the words of its kind, and under `--html` writes its report. */
export async function printSummary(flags: OutputFlags, summary: AnySummary): Promise<void> {
  const { describerOf } = await import('../experiments/run/report.js');
  if ('digest' in summary) printRun(flags, summary as RunSummary, await describerOf(summary as RunSummary));
  else if (!('points' in summary)) printRun(flags, summary, await describerOf(summary));
  else printRun(flags, summary, (await import('../experiments/kinds/sweep/describe.js')).describeSweep);
  await writeHtml(flags, summary);
}

export async function writeHtml({ html, replays }: OutputFlags, summary: AnySummary): Promise<void> {
  if (html === undefined) return;
  const { reportSummaries } = await import('../experiments/commands/html-report.js');
  const { file } = await reportSummaries([summary], { to: html, replays });
  note(`Report: ${file}`);
}

export function warn(message: string): void {
  note(`Warning: ${message}`);
}
