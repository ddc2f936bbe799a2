import type { Command } from 'commander';
import type { CardStudyOptions } from '../../experiments/games/unlimited/lab/card-study.js';
import type { GauntletOptions } from '../../experiments/games/unlimited/lab/gauntlet.js';
import type { MatrixOptions } from '../../experiments/games/unlimited/lab/matrix.js';
import type { MulliganOptions } from '../../experiments/games/unlimited/lab/mulligan/mulligan.js';
import type { OptimizeOptions } from '../../experiments/games/unlimited/lab/optimize.js';
import type { SideboardOptions } from '../../experiments/games/unlimited/lab/sideboard/sideboard.js';
import type { SwapOptions } from '../../experiments/games/unlimited/lab/swap.js';
import type { DeckPracticeOptions } from '../../experiments/games/unlimited/practice/practice.js';
import { addCardOptions } from '../card-options.js';
import { commandGroup } from '../group.js';
import { addPracticeOption, addRunOptions, finiteNumber, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

const WEIGHTS = ['--weights <weight...>', 'how often each opponent is met: numbers in order, or NAME=NUMBER'] as const;
const FORMAT = [
  '--format <name>',
  'the format that new cards must be legal in (default: the one the deck fits best)',
] as const;
const SCREEN = [
  '--screen <spec>',
  'a cheap agent for the search; --agents confirm its result (default: fast)',
] as const;

function addTableOptions(command: Command): Command {
  return command
    .option('--game <spec>', 'such as twin-suns:blastDamage=2 (default: twin-suns with two leaders, or unlimited)')
    .option(
      '--lists <lists>',
      "open (the default); closed, so that agents guess each other's; or a folder of likely ones",
    )
    .option('--players <n>', 'seats at a Twin Suns table (default: 4)', wholeNumber(2, 4));
}

function addGameOptions(command: Command, games: string, agent: string = 'standard'): Command {
  command.option(
    '--agents <spec...>',
    `one agent for every seat, or the deck's and then the field's (default: ${agent})`,
  );
  addTableOptions(command);
  return addRunOptions(addCardOptions(addPracticeOption(command)), games);
}

export function register(program: Command): void {
  const group = commandGroup(program, 'deck');
  const againstField = (name: string, summary: string, games: string, agent?: string): Command => {
    const command = group
      .command(name)
      .description(summary)
      .argument('<deck>', 'a file or a bundled name')
      .requiredOption('--against <deck...>', 'the field: files, bundled names, or folders of deck files');
    return addGameOptions(command, games, agent);
  };

  againstField(
    'gauntlet',
    'the win rate against each deck of a field',
    'games against each deck, or at each table (default: 2400 in all; fewer in Twin Suns)',
  )
    .option(...WEIGHTS)
    .option('--best-of-three', 'add the chance to win a best of three')
    .option('--adjust-luck', 'take the luck of the draw out of each game, for slightly narrower intervals')
    .option(
      '--ladder [spec...]',
      'repeat with each agent, and flag verdicts that flip (default: heuristic fast standard)',
    )
    .action(async (deck: string, flags: RunFlags & GauntletOptions) => {
      const { deckGauntlet } = await import('../../experiments/games/unlimited/lab/gauntlet.js');
      await printSummary(flags, await deckGauntlet({ ...flags, deck, ...runOptions(flags) }));
    });

  const matrix = group
    .command('matrix')
    .description('the matchup matrix of a field, its tiers and its equilibrium')
    .argument('<deck...>', 'files, bundled names, or folders of deck files')
    .option('--against <deck...>', 'more decks for the field')
    .option('--real <file>', 'a CSV of real results to compare with: a,b,score and perhaps games');
  addGameOptions(matrix, 'games for each pairing (default: 100)').action(
    async (decks: string[], flags: RunFlags & MatrixOptions & { against?: string[] }) => {
      const { deckMatrix } = await import('../../experiments/games/unlimited/lab/matrix.js');
      const field = [...decks, ...(flags.against ?? [])];
      await printSummary(flags, await deckMatrix({ ...flags, decks: field, ...runOptions(flags) }));
    },
  );

  const practice = group
    .command('practice')
    .description('train the model on your own lists, and measure the gain')
    .argument('<deck...>', 'files, bundled names, or folders of deck files')
    .requiredOption('--against <deck...>', 'the field, which learns too')
    .option('--minutes <n>', 'how long to practise (default: 5)', finiteNumber)
    .option('--from <dir>', 'the model to begin from (default: the bundled one)')
    .option('--check-games <n>', 'games that measure the gain (default: 4000)', wholeNumber(1))
    .option('--agents <spec...>', 'the preset that plays those games (default: fast)');
  addRunOptions(addCardOptions(addTableOptions(practice)), 'games to practise, in place of --minutes').action(
    async (decks: string[], flags: RunFlags & DeckPracticeOptions) => {
      const { deckPractice } = await import('../../experiments/games/unlimited/practice/practice.js');
      await printSummary(flags, await deckPractice({ ...flags, decks, ...runOptions(flags) }));
    },
  );

  againstField(
    'cards',
    'how each card is used, and what drawing it early is worth',
    'games against each deck, or at each table (default: 4800 in all; fewer in Twin Suns)',
  )
    .option('--first <n>', 'how many cards from the top count as early (default: 10)', wholeNumber(1))
    .action(async (deck: string, flags: RunFlags & CardStudyOptions) => {
      const { deckCards } = await import('../../experiments/games/unlimited/lab/card-study.js');
      await printSummary(flags, await deckCards({ ...flags, deck, ...runOptions(flags) }));
    });

  againstField(
    'swap',
    'what replacing cards does to the win rate',
    'games against each deck, before and after (default: 1200 in all)',
  )
    .requiredOption('--remove <card...>', 'one copy of each, or several as in "2 Wampa"')
    .requiredOption('--add <card...>', 'as many copies, to take their places')
    .option(...WEIGHTS)
    .action(async (deck: string, flags: RunFlags & SwapOptions) => {
      const { deckSwap } = await import('../../experiments/games/unlimited/lab/swap.js');
      await printSummary(flags, await deckSwap({ ...flags, deck, ...runOptions(flags) }));
    });

  againstField(
    'optimize',
    'search for better cards, and confirm them on fresh deals',
    'games against each deck in the confirmation (default: 1200 in all)',
  )
    .option('--from <source>', 'sideboard, pool or a collection file (default: the sideboard, if there is one)')
    .option(...FORMAT)
    .option(...SCREEN)
    .option('--swaps <n>', 'most copies to replace (default: 8)', wholeNumber(1))
    .option('--seconds <n>', 'time for the search (default: 120)', finiteNumber)
    .option('--search-games <n>', 'games for the search, in place of a time', wholeNumber(1))
    .option('--to <file>', 'a new file for the deck, as SWUDB JSON')
    .option(...WEIGHTS)
    .action(async (deck: string, flags: RunFlags & OptimizeOptions) => {
      const { deckOptimize } = await import('../../experiments/games/unlimited/lab/optimize.js');
      await printSummary(flags, await deckOptimize({ ...flags, deck, ...runOptions(flags) }));
    });

  againstField(
    'sideboard',
    'what to take out and bring in against each deck, confirmed on fresh deals',
    'games against each deck, before and after (default: 1000)',
    'fast',
  )
    .option(...FORMAT)
    .option(...SCREEN)
    .option('--swaps <n>', 'most copies to bring in (default: 10)', wholeNumber(1))
    .option('--search-games <n>', 'games in the search for each plan (default: 900)', wholeNumber(1))
    .option('--best-of-three', 'plan for the opponents too, and play series with both plans')
    .option(...WEIGHTS)
    .action(async (deck: string, flags: RunFlags & SideboardOptions) => {
      const { deckSideboard } = await import('../../experiments/games/unlimited/lab/sideboard/sideboard.js');
      await printSummary(flags, await deckSideboard({ ...flags, deck, ...runOptions(flags) }));
    });

  againstField(
    'mulligan',
    'which cards and kinds of hand to keep against each deck',
    'games against each deck, or at each table, after a keep and after a mulligan (default: 1500; fewer in Twin Suns)',
    'fast',
  ).action(async (deck: string, flags: RunFlags & MulliganOptions) => {
    const { deckMulligan } = await import('../../experiments/games/unlimited/lab/mulligan/mulligan.js');
    await printSummary(flags, await deckMulligan({ ...flags, deck, ...runOptions(flags) }));
  });
}
