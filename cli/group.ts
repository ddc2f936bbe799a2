import type { Command } from 'commander';

const SUMMARIES: Readonly<Record<string, string>> = {
  study: 'run one of the standard studies',
  deck: 'check and analyse Unlimited decks',
  cards: 'list, show and verify Unlimited cards',
  limited: 'play sealed and draft events',
};

/** The command that holds subcommands such as `study duels`. Whichever file asks for it first creates it. */
export function commandGroup(program: Command, name: string, summary: string = SUMMARIES[name] ?? ''): Command {
  return program.commands.find((command) => command.name() === name) ?? program.command(name).description(summary);
}
