import type { Command } from 'commander';
import type { WhatIfOptions } from '../../experiments/kinds/what-if/what-if.js';
import { addPracticeOption, addRunOptions, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('what-if')
    .description('change cards or rules, and see how each matchup shifts on the same deals')
    .argument('<game>', 'a game spec, such as twin-suns')
    .requiredOption(
      '--set <change...>',
      'such as Wampa.cost=3, "Echo Base.hp-=2", blastDamage=2 or a range, Wampa.cost=2..6',
    )
    .option(
      '--agents <spec...>',
      'each enters once with every deck (default: the exact change, fast in Unlimited, or heuristic)',
    )
    .option('--decks <deck...>', 'files, bundled names, or folders of deck files')
    .option('--players <n>', 'seats at a table, where the decks set the number (default: the most)', wholeNumber(1))
    .option('--max-states <n>', 'states past which the game is not solved (default: as for solve)', wholeNumber(1));
  addRunOptions(addPracticeOption(command), 'games for each table, before and after (default: 1000)').action(
    async (game: string, flags: RunFlags & WhatIfOptions) => {
      const { whatIf } = await import('../../experiments/kinds/what-if/what-if.js');
      await printSummary(flags, await whatIf({ ...flags, game, ...runOptions(flags) }));
    },
  );
}
