import type { Command } from 'commander';
import type { DeckCheckOptions } from '../../experiments/games/unlimited/deck-check.js';
import { addCardOptions } from '../card-options.js';
import { commandGroup } from '../group.js';
import { addJsonOption, type ControlFlags } from '../options.js';
import { EXIT_FAILED, print } from '../output.js';

export function register(program: Command): void {
  const command = commandGroup(program, 'deck')
    .command('check')
    .description('list everything that makes a deck illegal in a format')
    .argument('<deck>', 'a file or a bundled name')
    .option('--format <name>', 'premier, eternal, twin-suns or limited (default: premier; twin-suns with two leaders)')
    .option('--date <yyyy-mm-dd>', 'the day whose rotation and suspensions apply (default: the latest known)');
  addJsonOption(addCardOptions(command)).action(async (deck: string, flags: DeckCheckOptions & ControlFlags) => {
    const { deckCheck, describeDeckCheck } = await import('../../experiments/games/unlimited/deck-check.js');
    const check = await deckCheck(deck, flags);
    print(flags, check, () => describeDeckCheck(check, deck));
    if (!check.legal) process.exitCode = EXIT_FAILED;
  });
}
