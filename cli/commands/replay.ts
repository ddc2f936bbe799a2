import type { Command } from 'commander';
import { InputError } from '../../engine/core/errors.js';
import type { MomentOptions } from '../../experiments/commands/replay-moment.js';
import { addJsonOption, addTrustOption, type ControlFlags, wholeNumber } from '../options.js';
import { EXIT_FAILED, print } from '../output.js';

type ReplayFlags = ControlFlags & Partial<MomentOptions> & Pick<MomentOptions, 'game'>;

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('narrate one game of a run, or show its table at one move')
    .argument('<dir>', 'a run folder')
    .option('--game <n>', 'which game, counted from 0', wholeNumber(0), 0)
    .option('--move <n>', 'show the table as it stood before the move of this number', wholeNumber(0))
    .option('--save <file>', 'with --move, write that moment as a new position file');
  addJsonOption(addTrustOption(command)).action(async (folder: string, flags: ReplayFlags) => {
    const { game, move, save, trust } = flags;
    if (move !== undefined) {
      const { describeMoment, replayMoment } = await import('../../experiments/commands/replay-moment.js');
      print(flags, await replayMoment(folder, { game, move, save, trust }), describeMoment);
      return;
    }
    if (save !== undefined) throw new InputError('--save needs --move N, which says what moment to save.');
    const { describeReplay, replay } = await import('../../experiments/run/replay.js');
    const replayed = await replay(folder, { game, trust });
    print(flags, replayed, describeReplay);
    if (replayed.divergence !== null) process.exitCode = EXIT_FAILED;
  });
}
