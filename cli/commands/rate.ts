import type { Command } from 'commander';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print, warn } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('rate')
    .description('rate the sides in a CSV of results')
    .argument('<file>', "a CSV with the columns a, b and score (a's), and optionally block, a_deck and b_deck")
    .option('--seats', 'a had the first seat in every game: fit what that seat is worth');
  addJsonOption(command).action(async (file: string, flags: ControlFlags & { readonly seats?: boolean }) => {
    const { rate } = await import('../../experiments/commands/rate.js');
    const { describeRatings } = await import('../../experiments/kinds/tournament/describe.js');
    const result = await rate(file, { seats: flags.seats, onWarning: warn });
    print(flags, result, ({ ratings }) => describeRatings(ratings, result).join('\n\n'));
  });
}
