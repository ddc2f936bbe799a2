import type { Command } from 'commander';
import type { AdviseOptions } from '../../experiments/commands/advise.js';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('advise')
    .description('rank the moves of a position, with win chances')
    .argument('<file>', 'a position, in YAML or JSON')
    .option(
      '--agent <spec>',
      'the search to run (default: value, or ismcts in a game with no model; Twin Stars is solved)',
    )
    .option(
      '--lists <folder>',
      "the lists that an opponent with no decklist is likely to play (default: Kessel's figures)",
    )
    .option('--seed <text>', 'seed of the search (default: 1)');
  addJsonOption(command).action(async (file: string, flags: ControlFlags & AdviseOptions) => {
    const { advise, describeAdvice } = await import('../../experiments/commands/advise.js');
    print(flags, await advise(file, flags), describeAdvice);
  });
}
