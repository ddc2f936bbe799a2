import type { Command } from 'commander';
import { addJsonOption, type ControlFlags, finiteNumber, runControls } from '../options.js';
import { print } from '../output.js';

interface BenchFlags extends ControlFlags {
  readonly decks?: string[];
  readonly seconds?: number;
  readonly compare?: string;
}

export function register(program: Command): void {
  const command = program
    .command('bench')
    .description("measure each game's speed, state size and clone cost")
    .argument('[game...]', 'game specs (default: every built-in game)')
    .option('--decks <deck...>', 'decks to play (default: the first bundled ones)')
    .option('--seconds <n>', 'CPU seconds for each measurement (default: 1)', finiteNumber)
    .option('--compare <file>', 'the saved output of an earlier "bench --json"')
    .option('--quiet', 'show no progress');
  addJsonOption(command).action(async (games: string[], flags: BenchFlags) => {
    const { bench, describeBench } = await import('../../experiments/bench/bench.js');
    const { decks, seconds, compare } = flags;
    print(flags, await bench({ games, decks, seconds, compare, ...runControls(flags) }), describeBench);
  });
}
