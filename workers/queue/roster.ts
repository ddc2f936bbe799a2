import { REMINDER_MS, type Tell } from './connection.js';
import { ANSWER, type Answer, LEASE_MS, readAs } from './protocol.js';

/** Long enough for a worker that is present to answer an offer. */
const PATIENCE_MS = 3_000;

/** The workers that have lately answered an offer. It tells the user of each refusal, and when there is none. */
export class Roster {
  /** Of the workers that accept. */
  threads: number = 0;
  private readonly workers: Map<string, Answer & { readonly heardAt: number }> = new Map();
  private tellAt: number | undefined;

  constructor(
    private readonly label: string,
    private readonly tell: Tell,
  ) {}

  /** `answers` are those given since the last call, by the worker's name. */
  hear(answers: Readonly<Record<string, string>>, isWaiting: boolean, now: number = performance.now()): void {
    for (const [name, text] of Object.entries(answers)) {
      const answer = readAs(ANSWER, () => JSON.parse(text));
      if (answer === undefined) continue;
      if (answer.refusal !== null && answer.refusal !== this.workers.get(name)?.refusal) {
        this.tell(`The worker ${name} is refused: ${answer.refusal}.`);
      }
      this.workers.set(name, { ...answer, heardAt: now });
    }
    this.threads = 0;
    for (const [name, { threads, refusal, heardAt }] of this.workers) {
      if (now - heardAt > LEASE_MS) this.workers.delete(name);
      else if (refusal === null) this.threads += threads;
    }
    this.tellAt = isWaiting && this.threads === 0 ? (this.tellAt ?? now + PATIENCE_MS) : undefined;
    if (this.tellAt === undefined || now < this.tellAt) return;
    this.tellAt = now + REMINDER_MS;
    const state = this.workers.size === 0 ? 'No worker is present' : 'No worker present can play this run';
    this.tell(`${state}. Waiting for one: kessel worker --queue ${this.label}`);
  }
}
