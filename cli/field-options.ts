import type { Command } from 'commander';
import { addJsonOption, addWorkerOptions, finiteNumber, wholeNumber } from './options.js';

/** Adds the flags that `train` and `tune` share. */
export function addFieldOptions(command: Command): Command {
  addJsonOption(command)
    .option('--decks <deck...>', 'files or bundled names, from which each deal draws its own')
    .option('--players <n>', 'seats at a table, in a game whose decks set that', wholeNumber(1))
    .option('--move-timeout <seconds>', "time that a user's module has for each move (default: 60)", finiteNumber);
  return addWorkerOptions(command);
}
