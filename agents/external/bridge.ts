// The thread that owns an outside program's pipes. The playing thread sleeps while it waits for an answer, so it
// cannot serve them itself.
import { type ChildProcess, spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import { type MessagePort, parentPort } from 'node:worker_threads';

/** Starts the program. Each line sent to `port` is written to it and answered by one `Reply`; closing `port` ends it. */
export interface Launch {
  readonly words: readonly string[];
  readonly directory: string;
  readonly verbose: boolean;
  readonly port: MessagePort;
  /** Raised after each reply is posted. */
  readonly bell: Int32Array;
}

export type Reply = { readonly line: string } | { readonly fault: string };

const MAX_LINE_LENGTH = 1 << 20;
const KEPT_ERROR_LENGTH = 600;
/** How long a program may run on after its input is closed. */
const GRACE_SECONDS = 1;
const POSIX = process.platform !== 'win32';

function launch({ words, directory, verbose, port, bell }: Launch): void {
  // In a process group of its own, so that Ctrl-C stops the run and is not logged as the program's crash.
  const child = spawn(words[0], words.slice(1), { cwd: directory, detached: POSIX, windowsHide: true });
  const stop = stopper(child);
  let output = '';
  let errors = '';
  let asked = 0;
  let failed = false;
  const reply = (message: Reply): void => {
    if (failed) return;
    failed = 'fault' in message;
    port.postMessage(message);
    Atomics.add(bell, 0, 1);
    Atomics.notify(bell, 0);
    if (failed) child.stdout.destroy();
  };
  port.on('message', (line: string) => {
    asked++;
    child.stdin.write(`${line}\n`);
  });
  port.on('close', stop);
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = (output + chunk).split('\n');
    output = lines.pop() ?? '';
    for (const line of lines.filter((text) => text.trim() !== '')) {
      reply(asked-- > 0 ? { line } : { fault: `wrote a line that nobody asked for: ${line.slice(0, 200)}` });
    }
    if (output.length > MAX_LINE_LENGTH) reply({ fault: `wrote a line of more than ${MAX_LINE_LENGTH} characters` });
  });
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    errors = (errors + chunk).slice(-KEPT_ERROR_LENGTH);
    if (verbose) writeSync(2, chunk);
  });
  // A broken pipe means that the program has ended, which 'close' reports.
  child.stdin.on('error', () => {});
  child.on('error', (error) => reply({ fault: `could not be started (${error.message})` }));
  child.on('close', (code, signal) => {
    const said = errors.trim() === '' ? '' : `, after writing: ${errors.trim()}`;
    reply({ fault: `${signal === null ? `exited with code ${code}` : `was ended by ${signal}`}${said}` });
  });
}

/**
 * Gives a function that closes the program's input, and kills it and its children if they run on. On POSIX a small shell
 * does the killing when its own input closes, so it also happens if this thread or process is killed.
 */
function stopper(child: ChildProcess): () => void {
  const script = `read line; sleep ${GRACE_SECONDS}; kill -s KILL -- "-$0"`;
  const reaper =
    POSIX && child.pid !== undefined
      ? spawn('/bin/sh', ['-c', script, String(child.pid)], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
      : undefined;
  reaper?.on('error', () => {});
  return () => {
    child.stdin?.destroy();
    reaper?.stdin.destroy();
    setTimeout(() => child.kill('SIGKILL'), GRACE_SECONDS * 1000).unref();
  };
}

parentPort?.on('message', launch);
parentPort?.postMessage('ready');
