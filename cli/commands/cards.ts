import type { Command } from 'commander';
import type { CardListOptions, CardTextOptions } from '../../experiments/games/unlimited/cards.js';
import { addCardOptions } from '../card-options.js';
import { commandGroup } from '../group.js';
import { addJsonOption, type ControlFlags } from '../options.js';
import { EXIT_FAILED, print } from '../output.js';

type CardFlags = CardListOptions & CardTextOptions & ControlFlags;

function library(): Promise<typeof import('../../experiments/games/unlimited/cards.js')> {
  return import('../../experiments/games/unlimited/cards.js');
}

export function register(program: Command): void {
  const group = commandGroup(program, 'cards');
  const subcommand = (name: string, summary: string): Command =>
    addJsonOption(addCardOptions(group.command(name).description(summary)));

  subcommand('list', 'list every card, tokens included')
    .option('--set <code>', 'only cards printed in this set, such as SOR')
    .option('--type <type>', 'only units, events, upgrades, leaders, bases or tokens, such as unit')
    .action(async (flags: CardFlags) => {
      const { listCards, describeCardList } = await library();
      print(flags, await listCards(flags), describeCardList);
    });

  subcommand('show', 'say what a card does')
    .argument('<card...>', 'an id, or a name with " | Subtitle" where needed')
    .option('--database <dir>', "a folder of JSON files with the cards' printed text, to show in its place")
    .action(async (words: string[], flags: CardFlags) => {
      const { showCard, describeCard } = await library();
      print(flags, await showCard(words.join(' '), flags), describeCard);
    });

  subcommand('verify', 'compare names, printed figures and keywords with a card database')
    .argument('<dir>', 'a folder of JSON files, each an array of cards')
    .action(async (folder: string, flags: CardFlags) => {
      const { verifyCards, describeVerification } = await library();
      const verification = await verifyCards(folder, flags);
      print(flags, verification, describeVerification);
      if (verification.differences.length > 0) process.exitCode = EXIT_FAILED;
    });

  addJsonOption(group.command('words').description('list the words of the card language')).action(
    async (flags: ControlFlags) => {
      const { cardWords, describeWords } = await library();
      print(flags, await cardWords(), describeWords);
    },
  );
}
