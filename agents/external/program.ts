import { once } from 'node:events';
import { extname } from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Launch, Reply } from './bridge.js';

export type ProgramSettings = Pick<Launch, 'words' | 'directory' | 'verbose'>;

/** The program broke the protocol. The message completes the sentence "The program …". */
export class ProgramFault extends Error {}

/** An outside program that answers each line with a line. Asking blocks this thread. */
export class Program {
  private readonly bell: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private port: MessagePort | undefined;

  private constructor(
    private readonly bridge: Worker,
    private readonly settings: ProgramSettings,
  ) {}

  static async open(settings: ProgramSettings): Promise<Program> {
    const extension = extname(import.meta.url);
    const execArgv = extension === '.ts' ? ['--import', 'tsx'] : [];
    const bridge = new Worker(new URL(`./bridge${extension}`, import.meta.url), { execArgv });
    await once(bridge, 'message');
    bridge.unref();
    return new Program(bridge, settings);
  }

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

  close(): void {
    this.stop();
    // The bridge stays a little longer, to collect the program's exit.
    setTimeout(() => this.bridge.terminate(), 2000).unref();
  }

  private launch(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.bridge.postMessage({ ...this.settings, port: port2, bell: this.bell } satisfies Launch, [port2]);
    return port1;
  }
}
