import { createContext, Script } from 'node:vm';

/** A time limit starts a thread, so a user's module is run in slices of this length, each under the limit for a move. */
export const SLICE_MS = 100;

let context: { work?: () => unknown } | undefined;
const CALL = new Script('work()');

/** Calls `work`, and throws if it is still running after `ms`: even an endless loop is stopped. */
export function withTimeLimit<Result>(ms: number, work: () => Result): Result {
  context ??= createContext({});
  context.work = work;
  return CALL.runInContext(context, { timeout: Math.ceil(ms), displayErrors: false });
}

export function isTimeout(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
}
