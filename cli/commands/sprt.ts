import { type Command, Option } from 'commander';
import type { SprtField } from '../../experiments/kinds/sprt/sprt.js';
import { addRunOptions, finiteNumber, type RunFlags, runOptions } from '../options.js';
import { printSummary } from '../output.js';

export function register(program: Command): void {
  const model = new Option('--model <scale>', 'the scale of the hypotheses (default: logistic)');
  const command = program
    .command('sprt')
    .description('play until it is clear whether one agent leads another by a given margin')
    .argument('<game>', 'a game spec, such as duels:variant=quick')
    .requiredOption('--agents <spec...>', 'the agent to test, then its opponent')
    .option('--decks <deck...>', 'one for each agent, or one for both')
    .requiredOption('--elo0 <elo>', "H0: the first agent's lead", finiteNumber)
    .requiredOption('--elo1 <elo>', "H1: the first agent's lead, more than elo0", finiteNumber)
    .option('--alpha <chance>', 'of accepting H1 when H0 is true (default: 0.05)', finiteNumber)
    .option('--beta <chance>', 'of accepting H0 when H1 is true (default: 0.05)', finiteNumber)
    .addOption(model.choices(['logistic', 'normalized']));
  addRunOptions(command, 'the most games to play (default: 1000000)').action(
    async (game: string, flags: RunFlags & Omit<SprtField, 'game'>) => {
      const { sprt } = await import('../../experiments/kinds/sprt/sprt.js');
      await printSummary(flags, await sprt({ ...flags, game, ...runOptions(flags) }));
    },
  );
}
