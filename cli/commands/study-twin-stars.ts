import type { Command } from 'commander';
import { commandGroup } from '../group.js';
import { addRunOptions, finiteNumber, type RunFlags, runOptions, wholeNumber, wholeNumberOrAll } from '../options.js';
import { printSummary } from '../output.js';

interface StudyFlags extends RunFlags {
  readonly scenarios?: string[];
  readonly characters?: string[];
  readonly pairs?: number | 'all';
  readonly agents?: string[];
  readonly targets?: number[];
  readonly rules?: string;
  readonly maxStates?: number;
}

export function register(program: Command): void {
  const command = commandGroup(program, 'study')
    .command('twin-stars')
    .description('exact and simulated win rates by scenario, pair and energy; the energy for a target win rate')
    .option('--scenarios <name...>', 'bundled names or files (default: all bundled)')
    .option(
      '--characters <name...>',
      'bundled names or files; one alone is paired with the bundled ones (default: all)',
    )
    .option(
      '--pairs <n|all>',
      'ordered pairs for each scenario (default: about 24 in all, and at least 4 each)',
      wholeNumberOrAll(1),
    )
    .option('--agents <spec...>', 'agents to simulate (default: random heuristic standard)')
    .option(
      '--targets <rate...>',
      'win rates to find the energy for (default: 0.85 0.75 0.6)',
      (text, rates: number[] = []) => [...rates, finiteNumber(text)],
    )
    .option('--rules <options>', 'game options, such as effectsOnReduction=true,splitDamage=true')
    .option('--max-states <n>', 'states past which a line-up is only simulated (default: 4000000)', wholeNumber(1));
  const games = 'games for each line-up, energy and searching agent; the others play 10 times as many (default: 4)';
  addRunOptions(command, games).action(async (flags: StudyFlags) => {
    const { studyTwinStars } = await import('../../experiments/games/twin-stars/study.js');
    const { scenarios, characters, pairs, agents, targets, rules, maxStates } = flags;
    const design = { scenarios, characters, pairs, agents, targets, rules, maxStates };
    await printSummary(flags, await studyTwinStars({ ...design, ...runOptions(flags) }));
  });
  const keepMoves = command.options.find(({ long }) => long === '--keep-moves');
  if (keepMoves !== undefined) keepMoves.description = 'games whose decisions are logged and valued (default: 30000)';
}
