import type { Command } from 'commander';
import type { TuneOptions } from '../../experiments/training/tune.js';
import { addFieldOptions } from '../field-options.js';
import { type ControlFlags, runControls, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('tune')
    .description("optimise an agent's numeric options by playing games")
    .argument('<game>', 'a game spec, such as duels:variant=quick')
    .requiredOption('--agent <spec>', 'the agent to start from, such as ismcts:iterations=200')
    .requiredOption('--vary <range...>', 'options to tune, such as exploration=0.1..2')
    .option('--steps <n>', 'steps of the search (default: 100)', wholeNumber(1))
    .option('--games <n>', 'games in each step (default: 32)', wholeNumber(2))
    .option('--check-games <n>', 'games of the tuned agent against the first (default: 1000)', wholeNumber(2))
    .option('--seed <text>', 'seed of every deal and agent (default: 1)')
    .option('--out <dir>', 'new folder for the result (default: a fresh one under runs/)');
  addFieldOptions(command).action(async (game: string, flags: ControlFlags & Omit<TuneOptions, 'game'>) => {
    const { tune } = await import('../../experiments/training/tune.js');
    await printSummary(flags, await tune({ ...flags, game, ...runControls(flags) }));
  });
}
