import type { Command } from 'commander';
import { addJsonOption, addWorkerOptions, wholeNumber } from './options.js';

/** Adds the flags that `train` and `tune` share. */
export function addFieldOptions(command: Command): Command {
  addJsonOption(command)
    .option('--decks <deck...>', 'files or bundled names, from which each deal draws its own')
    .option('--players <n>', 'seats at a table, in a game whose decks set that', wholeNumber(1));
  return addWorkerOptions(command);
}
