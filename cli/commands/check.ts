import type { Command } from 'commander';
import type { CheckGameOptions } from '../../experiments/conformance/suite.js';
import { addJsonOption, type ControlFlags, finiteNumber, wholeNumber } from '../options.js';
import { EXIT_FAILED, print, warn } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('validate a deck, content, position or experiment file, or test a game of your own')
    .argument('<file>', "the file; a game's module may have options, as in ./nim.mjs:counters=5")
    .option('--decks <deck...>', 'for a game whose players bring decks')
    .option('--deals <n>', 'random games for each check of a game (default: 12)', wholeNumber(1))
    .option('--seed <text>', 'seed of those games (default: 1)')
    .option('--timeout <seconds>', 'time after which a check of one game has hung (default: 10)', finiteNumber);
  addJsonOption(command).action(async (file: string, flags: ControlFlags & CheckGameOptions) => {
    const { check } = await import('../../experiments/commands/check.js');
    const { decks, deals, seed, timeout } = flags;
    const checked = await check(file, { decks, deals, seed, timeout, onWarning: warn });
    print(flags, checked, ({ summary }) => `${file}: ${summary}`);
    if (!checked.passed) process.exitCode = EXIT_FAILED;
  });
}
