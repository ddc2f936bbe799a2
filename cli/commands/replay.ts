import type { Command } from 'commander';
import { addJsonOption, type ControlFlags, wholeNumber } from '../options.js';
import { EXIT_FAILED, print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('narrate one game of a run')
    .argument('<dir>', 'a run folder')
    .option('--game <n>', 'which game, counted from 0', wholeNumber(0), 0);
  addJsonOption(command).action(async (folder: string, flags: ControlFlags & { readonly game: number }) => {
    const { describeReplay, replay } = await import('../../experiments/run/replay.js');
    const replayed = await replay(folder, { game: flags.game });
    print(flags, replayed, describeReplay);
    if (replayed.divergence !== null) process.exitCode = EXIT_FAILED;
  });
}
