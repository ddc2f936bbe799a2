import type { Command } from 'commander';
import { commandGroup } from '../group.js';
import { addRunOptions, finiteNumber, type RunFlags, runOptions, wholeNumber } from '../options.js';
import { printSummary } from '../output.js';

interface StudyFlags extends RunFlags {
  readonly decks?: string[];
  readonly players?: number[];
  readonly agent?: string;
  readonly finisher?: string[];
  readonly horizon?: number;
  readonly sample?: number;
  readonly rules?: string;
}

export function register(program: Command): void {
  const size = wholeNumber(3, 4);
  const command = commandGroup(program, 'study')
    .command('twin-suns')
    .description('which counter is taken and what it is worth; fixed priorities; win rates by seat and deck')
    .option('--decks <deck...>', 'one to six bundled names or files (default: the four ts26 decks)')
    .option('--players <n...>', 'table sizes (default: 4 3)', (text, sizes: number[] = []) => [...sizes, size(text)])
    .option('--agent <spec>', 'the agent that plays the games (default: fast)')
    .option('--finisher <spec...>', 'one or two agents that each play the branches (default: fast standard)')
    .option(
      '--horizon <rounds>',
      'more rounds that a branch is played before the network judges it (default: 1)',
      wholeNumber(0, 1000),
    )
    .option('--sample <share>', 'share of the first picks at which to branch (default: 1)', finiteNumber)
    .option('--rules <options>', 'game options, such as blastDamage=2');
  const games = 'games at each table; four decks make 16 tables of four players (default: 56)';
  addRunOptions(command, games).action(async (flags: StudyFlags) => {
    const { studyTwinSuns } = await import('../../experiments/games/unlimited/twin-suns/study.js');
    const { decks, players, agent, finisher, horizon, sample, rules } = flags;
    const design = { decks, players, agent, finisher, horizon, sample, rules };
    await printSummary(flags, await studyTwinSuns({ ...design, ...runOptions(flags) }));
  });
  const keepMoves = command.options.find(({ long }) => long === '--keep-moves');
  if (keepMoves !== undefined) keepMoves.description = 'games whose every decision is logged (default: 100)';
}
