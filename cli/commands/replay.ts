import type { Command } from 'commander';
import type { ReplayOptions } from '../../experiments/run/replay.js';
import { addJsonOption, addTrustOption, type ControlFlags, wholeNumber } from '../options.js';
import { EXIT_FAILED, print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('narrate one game of a run')
    .argument('<dir>', 'a run folder')
    .option('--game <n>', 'which game, counted from 0', wholeNumber(0), 0);
  addJsonOption(addTrustOption(command)).action(async (folder: string, flags: ControlFlags & ReplayOptions) => {
    const { describeReplay, replay } = await import('../../experiments/run/replay.js');
    const replayed = await replay(folder, { game: flags.game, trust: flags.trust });
    print(flags, replayed, describeReplay);
    if (replayed.divergence !== null) process.exitCode = EXIT_FAILED;
  });
}
