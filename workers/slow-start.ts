import { setTimeout as delay } from 'node:timers/promises';

/** Lets jobs through one at a time, until `patienceMs` after one first had to wait. From then on it holds none back. */
export class SlowStart {
  private last: Promise<unknown> = Promise.resolve();
  private unsettled: number = 0;
  private patienceEnds: Promise<void> | undefined;

  constructor(private readonly patienceMs: number) {}

  run<Output>(begin: () => Promise<Output>): Promise<Output> {
    if (this.unsettled++ > 0) this.patienceEnds ??= delay(this.patienceMs, undefined, { ref: false });
    const output = Promise.race([this.last, this.patienceEnds ?? this.last])
      .then(begin)
      .finally(() => this.unsettled--);
    this.last = output.catch(() => {});
    return output;
  }
}
