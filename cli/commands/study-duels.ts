import type { Command } from 'commander';
import { commandGroup } from '../group.js';
import { addRunOptions, type RunFlags, runOptions } from '../options.js';
import { printSummary } from '../output.js';

interface StudyFlags extends RunFlags {
  readonly agents?: string[];
  readonly deck?: string;
  readonly rules?: string;
  readonly layouts?: string[];
  readonly searchFull?: boolean;
}

export function register(program: Command): void {
  const command = commandGroup(program, 'study')
    .command('duels')
    .description('win rates by agent, lead and colour; game lengths; the deal against skill; other symbol layouts')
    .option('--agents <spec...>', 'agents to compare (default: standard heuristic random)')
    .option('--deck <file>', 'your own deck, as CSV or YAML (default: the invented one)')
    .option('--rules <options>', 'game options, such as stakeFromHand=true,quickEnd=short')
    .option('--layouts <name...>', 'given, sided, balanced, scattered, sparse or dense (default: all)')
    .option('--search-full', 'let agents that search play the full game too (the default)')
    .option('--no-search-full', 'keep agents that search to the Quick game, which is faster');
  const games = 'games for each pairing with search; the others play 10 times as many (default: 100)';
  addRunOptions(command, games).action(async (flags: StudyFlags) => {
    const { studyDuels } = await import('../../experiments/games/duels/study.js');
    const { agents, deck, rules, layouts, searchFull } = flags;
    await printSummary(flags, await studyDuels({ agents, deck, rules, layouts, searchFull, ...runOptions(flags) }));
  });
}
