/** How far the jobs begun may run ahead of the oldest unfinished one, for each that can run at once. */
const LOOKAHEAD = 16;
/** Workers may join a queue while no job ends, so their number is looked at this often. */
const REFILL_MS = 100;

/**
 * Begins jobs as workers come free and gives their outputs in the order begun. `begin` gives undefined when there are
 * no more. Any failure ends the sequence at once. Leaving the loop early aborts the signal that the jobs were given.
 */
export async function* inOrder<Output>(
  concurrency: () => number,
  begin: (signal: AbortSignal) => Promise<Output> | undefined,
  signal?: AbortSignal,
): AsyncGenerator<Output> {
  const leaving = new AbortController();
  const slots: { finished?: { output: Output } }[] = [];
  let running = 0;
  let failed: { error: unknown } | undefined;
  let wake = (): void => {};
  const onAbort = (): void => wake();
  const fill = (): void => {
    // One job more than can run, so that a worker need not wait for this thread.
    while (running <= concurrency() && slots.length < LOOKAHEAD * Math.max(1, concurrency())) {
      const job = begin(leaving.signal);
      if (job === undefined) return;
      const slot: (typeof slots)[number] = {};
      slots.push(slot);
      running++;
      job
        .then((output) => (slot.finished = { output }))
        .catch((error) => (failed ??= { error }))
        .finally(() => {
          running--;
          wake();
        });
    }
  };
  signal?.addEventListener('abort', onAbort);
  const refill = setInterval(() => wake(), REFILL_MS).unref();
  try {
    for (;;) {
      if (failed === undefined && !signal?.aborted) fill();
      const finished = slots[0]?.finished;
      if (finished !== undefined) {
        slots.shift();
        yield finished.output;
        continue;
      }
      signal?.throwIfAborted();
      if (failed !== undefined) throw failed.error;
      if (slots.length === 0 && running === 0) return;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    signal?.removeEventListener('abort', onAbort);
    clearInterval(refill);
    leaving.abort();
  }
}
