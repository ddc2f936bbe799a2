#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { Command, CommanderError } from 'commander';
import { kesselVersion } from '../datasets/version.js';
import { withoutPassword } from '../workers/queue/address.js';
import { EXIT_BAD_INPUT, EXIT_FAILED } from './output.js';

async function createProgram(): Promise<Command> {
  const program = new Command('kessel')
    .description('Monte Carlo research on tabletop games')
    .version(kesselVersion())
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(withoutPassword(text)) })
    .showHelpAfterError('(add --help for usage)');
  const folder = new URL('./commands/', import.meta.url);
  const extension = extname(import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(extension) && !file.endsWith('.d.ts'));
  const modules = await Promise.all(files.sort().map((file) => import(new URL(file, folder).href)));
  for (const { register } of modules) register(program);
  return program;
}

/** Prints the error and gives the exit code. Only a fault in Kessel itself shows a stack. */
function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  const { name, message, stack, exitCode } = error as Error & { exitCode?: number };
  const code = name === 'InputError' ? EXIT_BAD_INPUT : exitCode;
  process.stderr.write(code === undefined ? `${stack ?? error}\n` : `kessel: ${message}\n`);
  return code ?? EXIT_FAILED;
}

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Commands print to the stream itself. What a user's module logs must not mix with their JSON.
globalThis.console = new console.Console(process.stderr);

try {
  await (await createProgram()).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
