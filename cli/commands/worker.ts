import type { Command } from 'commander';
import { addJsonOption, type ControlFlags, runControls, wholeNumber } from '../options.js';
import { note, print } from '../output.js';

interface WorkerFlags extends ControlFlags {
  readonly queue: string;
  readonly allowModule?: string[];
  readonly allowProgram?: string[];
}

export function register(program: Command): void {
  const command = program
    .command('worker')
    .description('play the games of runs on a Redis queue, until stopped')
    .requiredOption('--queue <url>', 'the Redis server: redis://HOST:6379, or rediss:// for TLS')
    .option('--workers <n>', 'worker threads (default: one for each core)', wholeNumber(1))
    .option('--allow-module <file...>', "this machine's copy of a game or agent module that runs may use")
    .option('--allow-program <command...>', 'the exact command of an "external" agent that runs may use')
    .option('--quiet', 'print only warnings');
  addJsonOption(command).action(async (flags: WorkerFlags) => {
    const { worker } = await import('../../experiments/commands/worker.js');
    const { queue, allowModule: allowModules, allowProgram: allowPrograms } = flags;
    const onLog = flags.quiet ? undefined : note;
    const summary = await worker({ ...runControls(flags), queue, allowModules, allowPrograms, onLog });
    print(flags, summary, ({ jobs }) => `Stopped. Jobs played: ${jobs}.`);
  });
}
