import type { Command } from 'commander';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('validate a deck, content, position or experiment file')
    .argument('<file>', 'the file');
  addJsonOption(command).action(async (file: string, flags: ControlFlags) => {
    const { check } = await import('../../experiments/commands/check.js');
    print(flags, await check(file), ({ summary }) => `${file}: ${summary}`);
  });
}
