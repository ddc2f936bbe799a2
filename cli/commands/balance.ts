import type { Command } from 'commander';
import type { BalanceOptions } from '../../experiments/kinds/balance/balance.js';
import { addPracticeOption, addRunOptions, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('balance')
    .description('search the numbers of cards or rules for those nearest to target win rates')
    .argument('<game>', 'a game spec, such as twin-stars:scenario=mine.yaml')
    .requiredOption('--vary <range...>', 'such as energy=0..5, scenario.tracks.ship.length=5..9 or Wampa.cost=2..6')
    .requiredOption('--target <rate...>', 'such as 50%, or one for each difficulty: 85% 75% 60%')
    .option('--across <options...>', 'average the rates over these, such as primary=tock-9,secondary=ione-sable')
    .option('--agents <spec...>', 'who plays (default: the exact rates, fast in Unlimited, or heuristic)')
    .option('--decks <deck...>', 'the deck whose win rate counts, and then its field')
    .option('--players <n>', 'seats at a table, where the decks set the number (default: the most)', wholeNumber(1))
    .option('--max-states <n>', 'states past which the game is not solved (default: as for solve)', wholeNumber(1));
  addRunOptions(
    addPracticeOption(command),
    'most games for one rate, and as many to confirm it (default: 1000)',
  ).action(async (game: string, flags: RunFlags & BalanceOptions) => {
    const { balance } = await import('../../experiments/kinds/balance/balance.js');
    await printSummary(flags, await balance({ ...flags, game, ...runOptions(flags) }));
  });
}
