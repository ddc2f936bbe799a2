import type { Command } from 'commander';
import type { PlayOptions } from '../../experiments/kinds/play/play.js';
import { addReportOptions, wholeNumber } from '../options.js';
import { type OutputFlags, printSummary, warn } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('play')
    .description('play a game against agents in the terminal, with hints and undo')
    .argument('<game>', 'a game spec, such as duels:variant=quick')
    .option('--agents <spec...>', 'one for each other seat, or one for all (default: standard)')
    .option('--decks <deck...>', 'one for each seat, in order')
    .option('--seat <n>', 'your seat, from 1 (default: 1)', wholeNumber(1))
    .option('--hints <spec>', 'the search behind hints (default: as for advise)')
    .option('--seed <text>', 'seed of the deal and the agents (default: a random one)')
    .option('--out <dir>', 'new folder for the log (default: a fresh one under runs/)');
  addReportOptions(command).action(async (game: string, flags: OutputFlags & Omit<PlayOptions, 'game'>) => {
    const { play } = await import('../../experiments/kinds/play/play.js');
    const output = flags.json ? process.stderr : process.stdout;
    await printSummary(flags, await play({ ...flags, game, output, command: process.argv.slice(2), onWarning: warn }));
  });
}
