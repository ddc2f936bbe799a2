#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { Command, CommanderError } from 'commander';
import { kesselVersion } from '../datasets/version.js';
import { withoutControlCodes } from '../engine/core/errors.js';
import { withoutPassword } from '../workers/queue/address.js';
import { EXIT_BAD_INPUT, EXIT_FAILED, note } from './output.js';

async function createProgram(): Promise<Command> {
  const program = new Command('kessel')
    .description('Monte Carlo research on tabletop games')
    .version(kesselVersion())
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(withoutControlCodes(withoutPassword(text))) })
    .showHelpAfterError('(add --help for usage)');
  const folder = new URL('./commands/', import.meta.url);
  const extension = extname(import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(extension) && !file.endsWith('.d.ts'));
  // A command with a file of its own name needs no other. A name with a hyphen may be part of a group, such as `deck`.
  const own = files.filter((file) => file === process.argv[2] + extension && !file.includes('-'));
  const modules = await Promise.all(
    (own.length > 0 ? own : files.sort()).map((file) => import(new URL(file, folder).href)),
  );
  for (const { register } of modules) register(program);
  return program;
}

/** Prints the error and gives the exit code. Only a fault in Kessel itself shows a stack. */
function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  const { name, message, stack, exitCode, syscall } = error as NodeJS.ErrnoException & { exitCode?: number };
  // The system refuses a write when a disk or a quota is full.
  const code = name === 'InputError' ? EXIT_BAD_INPUT : syscall === 'write' ? EXIT_FAILED : exitCode;
  note(code === undefined ? `${stack ?? error}` : `kessel: ${message}`);
  return code ?? EXIT_FAILED;
}

// A reader that stops early, such as `head`, is no failure.
process.stdout.once('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  note(`kessel: standard output cannot be written (${message}).`);
  process.exitCode = EXIT_FAILED;
});
// There is nothing more to say of later errors, and nowhere to say it once standard error fails.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// Commands print to the stream itself. What a user's module logs must not mix with their JSON.
globalThis.console = new console.Console(process.stderr);

try {
  await (await createProgram()).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
