import { once } from 'node:events';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Launch, Reply } from './bridge.js';

export type ProgramSettings = Pick<Launch, 'words' | 'directory' | 'verbose'>;

/** The program broke the protocol. */
export class ProgramFault extends Error {
  constructor(whatItDid: string) {
    super(`the program ${whatItDid}`);
  }
}

/** An outside program that answers each line with a line. Asking blocks this thread. */
export class Program {
  /** The optional parts of the protocol that it asked for when it was last greeted. */
  wants: readonly string[] = [];
  private readonly bell: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private port: MessagePort | undefined;

  constructor(
    private readonly bridge: Worker,
    private readonly settings: ProgramSettings,
  ) {}

  get running(): boolean {
    return this.port !== undefined;
  }

  /** Starts the program if it is not running. Gives undefined if no answer came within `ms`. */
  ask(line: string, ms: number): string | undefined {
    this.port ??= this.launch();
    this.port.postMessage(line);
    const deadline = performance.now() + ms;
    for (;;) {
      const rung = Atomics.load(this.bell, 0);
      const reply: Reply | undefined = receiveMessageOnPort(this.port)?.message;
      if (reply !== undefined && 'fault' in reply) throw new ProgramFault(reply.fault);
      if (reply !== undefined) return reply.line;
      const left = deadline - performance.now();
      if (left <= 0) return undefined;
      Atomics.wait(this.bell, 0, rung, left);
    }
  }

  stop(): void {
    this.port?.close();
    this.port = undefined;
  }

  private launch(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.bridge.postMessage({ ...this.settings, port: port2, bell: this.bell } satisfies Launch, [port2]);
    return port1;
  }
}

let bridge: Promise<Worker> | undefined;
/** By what was asked of them. `users` are the loans that have not been given back. */
const teams = new Map<string, { readonly programs: Program[]; readonly users: Set<object> }>();

/**
 * A program for each seat, none of them started. A run makes an agent for each arrangement of decks, and those with one
 * `key` share their programs: a thread plays one game at a time, so a seat's program is never wanted twice at once.
 */
export async function borrowPrograms(
  key: string,
  seats: number,
  settings: ProgramSettings,
): Promise<{ programs: readonly Program[]; giveBack(): void }> {
  bridge ??= startBridge();
  const worker = await bridge;
  const team = teams.get(key) ?? {
    programs: Array.from({ length: seats }, () => new Program(worker, settings)),
    users: new Set(),
  };
  teams.set(key, team);
  const loan = {
    programs: team.programs,
    giveBack(): void {
      if (!team.users.delete(loan) || team.users.size > 0) return;
      for (const program of team.programs) program.stop();
      teams.delete(key);
    },
  };
  team.users.add(loan);
  return loan;
}

async function startBridge(): Promise<Worker> {
  const file = import.meta.url.endsWith('.ts') ? './bridge-from-source.mjs' : './bridge.js';
  const worker = new Worker(new URL(file, import.meta.url), { execArgv: [] });
  await once(worker, 'message');
  worker.unref();
  return worker;
}
