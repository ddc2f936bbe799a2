import { type Command, Option } from 'commander';
import type { TournamentField } from '../../experiments/kinds/tournament/design.js';
import { addPrecisionOption, addRunOptions, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const gauntlet = new Option('--gauntlet [n]', 'the first n entrants play the others, who do not play each other');
  const command = program
    .command('tournament')
    .description('play every agent and deck against every other, and rate them')
    .argument('<game>', 'a game spec, such as duels:variant=quick')
    .requiredOption('--agents <spec...>', 'the agents; each enters once with every deck')
    .option('--decks <deck...>', 'files, bundled names, or folders of deck files')
    .addOption(gauntlet.preset('1').argParser(wholeNumber(1)))
    .option(
      '--players <n>',
      'seats at a table, where the decks set the number (default: one for each entrant, up to the most)',
      wholeNumber(1),
    )
    .option('--starts <file...>', 'position files, taken in turn, from which the games begin');
  addRunOptions(
    addPrecisionOption(command),
    'games for each pairing, or table of three or more (default: 1000)',
  ).action(async (game: string, flags: RunFlags & Omit<TournamentField, 'game'>) => {
    const { tournament } = await import('../../experiments/kinds/tournament/tournament.js');
    await printSummary(flags, await tournament({ ...flags, game, ...runOptions(flags) }));
  });
}
