import type { Command } from 'commander';

/** Adds the flags of `CardSources`. */
export function addCardOptions(command: Command): Command {
  return command
    .option('--cards <file>', 'a .cards file that adds or overrides cards')
    .option('--aliases <file>', 'a JSON or YAML file that says which card each promotional number is');
}
