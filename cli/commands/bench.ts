import type { Command } from 'commander';
import type { BenchOptions } from '../../experiments/commands/bench/bench.js';
import { addJsonOption, type ControlFlags, finiteNumber, runControls } from '../options.js';
import { print } from '../output.js';

interface BenchFlags extends ControlFlags, Pick<BenchOptions, 'decks' | 'parts' | 'seconds' | 'compare'> {
  readonly yardstickD?: number;
  readonly yardstickC?: number;
}

export function register(program: Command): void {
  const command = program
    .command('bench')
    .description("measure each game's speed, the cost of good play, two workers against one, and start-up")
    .argument('[game...]', 'game specs (default: every built-in game)')
    .option('--decks <deck...>', 'files, folders or bundled names; with no game named, they add a row of Unlimited')
    .option(
      '--parts <part...>',
      'games, good-play, workers or start-up (default: all, or games alone where games are named)',
    )
    .option('--seconds <n>', 'CPU seconds for each measurement (default: 2)', finiteNumber)
    .option('--yardstick-d <n>', "a C program's random Duels decisions a second, to give ratios to", finiteNumber)
    .option('--yardstick-c <n>', "a C program's Connect Four simulations a second, likewise", finiteNumber)
    .option('--compare <file>', 'the saved output of an earlier "bench --json"')
    .option('--quiet', 'show no progress');
  addJsonOption(command).action(async (games: string[], flags: BenchFlags) => {
    const { bench } = await import('../../experiments/commands/bench/bench.js');
    const { describeBench } = await import('../../experiments/commands/bench/describe.js');
    const { decks, parts, seconds, compare, yardstickD: d, yardstickC: c } = flags;
    const yardstick = d === undefined && c === undefined ? undefined : { d, c };
    const options = { games, decks, parts, seconds, compare, yardstick };
    print(flags, await bench({ ...options, ...runControls(flags) }), describeBench);
  });
}
