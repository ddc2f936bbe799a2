import type { Command } from 'commander';
import type { ListKind } from '../../experiments/commands/list.js';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('list')
    .description('show what is available, with its options')
    .argument('<kind>', 'games, agents, decks, scenarios or characters');
  addJsonOption(command).action(async (kind: ListKind, flags: ControlFlags) => {
    const { describeList, list } = await import('../../experiments/commands/list.js');
    print(flags, await list(kind), describeList);
  });
}
