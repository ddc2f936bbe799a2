import type { Command } from 'commander';
import type { CardSources } from '../../datasets/unlimited/user-cards.js';
import { addCardOptions } from '../card-options.js';
import { addJsonOption, addWorkerOptions, type ControlFlags, runControls, wholeNumber } from '../options.js';
import { printRun } from '../output.js';

interface SoakFlags extends ControlFlags, CardSources {
  readonly games?: number;
  readonly seed?: string;
  readonly out?: string;
}

export function register(program: Command): void {
  const command = program
    .command('soak')
    .description('play random Unlimited decks from the whole card pool, checking invariants after every move')
    .option('--games <n>', 'games to play (default: 1000)', wholeNumber(1))
    .option('--seed <text>', 'seed of the decks and the games (default: 1)')
    .option('--out <dir>', 'new folder for the result (default: a fresh one under runs/)');
  addWorkerOptions(addJsonOption(addCardOptions(command))).action(async (flags: SoakFlags) => {
    const { soak, describeSoak } = await import('../../experiments/games/unlimited/soak/soak.js');
    const { games, seed, out, cards, aliases } = flags;
    printRun(flags, await soak({ games, seed, out, cards, aliases, ...runControls(flags) }), describeSoak);
  });
}
