import { statSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import type { Agent, AgentContext, BuiltInAgent, Decision } from '../agent.js';
import { loadFeatures } from '../neural/load-features.js';
import { policyOf } from '../policy.js';
import { Comparison } from '../search/comparison.js';
import { Rollout } from '../search/leaf.js';
import { FeatureSender } from './feature-sender.js';
import { borrowPrograms, type Program, ProgramFault } from './program.js';

const PROTOCOL_VERSION = 1;

const READY = z.object({ ready: z.literal(true), protocol: z.int().optional(), wants: z.unknown().optional() });
const EXTRAS = ['features', 'hints', 'end'] as const;
const WANTS = z.array(z.enum(EXTRAS)).default([]);
const MOVE = z.object({ move: z.string() });
const PLAYOUTS = z.object({
  playouts: z.int().min(1),
  moves: z.array(z.string()).min(1).optional(),
  policy: z.enum(['random', 'heuristic']).default('random'),
});
const ANSWER = z.union([MOVE, PLAYOUTS]);

export const external: BuiltInAgent = {
  name: 'external',
  summary: 'A program of your own, in any language, that talks in JSON lines: external:command=python3 agent.py',
  options: {
    command: { type: 'text', summary: 'The program and its arguments, with quotes round any that hold a space' },
    directory: { type: 'text', path: true, default: '.', summary: 'The folder to run it in' },
    timeout: { type: 'number', default: 10, min: 0.001, max: 86_400, summary: 'Seconds allowed for each move' },
    startup: { type: 'number', default: 30, min: 0.001, max: 86_400, summary: 'Seconds allowed for starting' },
    playouts: { type: 'integer', default: 100_000, min: 0, summary: 'Most playouts that it may ask for in one move' },
    verbose: { type: 'boolean', default: false, summary: 'Whether to show what it writes to standard error' },
  },
  uses: { program: { commandOption: 'command', directoryOption: 'directory' }, gameParts: ['features'] },
  async create(context: AgentContext): Promise<Agent> {
    const { command = '', directory, verbose } = context.options;
    const words = splitCommand(String(command));
    if (!statSync(String(directory), { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(`Agent "external" option "directory": there is no folder ${directory}.`);
    }
    const { name, players } = context.rules;
    const settings = { words, directory: String(directory), verbose: verbose === true };
    const { programs, giveBack } = await borrowPrograms(
      JSON.stringify([name, players, context.options]),
      players,
      settings,
    );
    const agent = new ExternalAgent(programs, giveBack, context);
    try {
      await agent.prepare();
    } catch (error) {
      agent.close();
      throw error instanceof ProgramFault ? new InputError(`Agent "external" (${command}): ${error.message}`) : error;
    }
    return agent;
  },
};

/** No shell is involved: words end at spaces, unless they are quoted. */
function splitCommand(command: string): string[] {
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  if (command.replace(word, '').trim() !== '') {
    throw new InputError(`Agent "external" option "command" has a quotation mark that is never closed: ${command}`);
  }
  const words = (command.match(word) ?? []).map((text) => text.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  if (!words[0]) throw new InputError('Agent "external" needs a command, as in "external:command=python3 agent.py".');
  return words;
}

class ExternalAgent implements Agent {
  simulations: number = 0;
  endGame?: Agent['endGame'];
  private features: FeatureSender | undefined;
  private program: Program;
  private newGame: boolean = true;
  /** What is left of the time for this move. Playouts are not charged to it. */
  private msLeft: number = 0;
  private readonly rollouts: Readonly<Record<'random' | 'heuristic', Rollout>>;
  private readonly comparison: Comparison;

  constructor(
    private readonly programs: readonly Program[],
    readonly close: () => void,
    private readonly context: AgentContext,
  ) {
    const { rules, knowledge } = context;
    this.program = programs[0];
    this.rollouts = {
      random: new Rollout(rules, { epsilon: 0 }),
      heuristic: new Rollout(rules, { epsilon: 0, policy: policyOf(rules, knowledge) }),
    };
    this.comparison = new Comparison(rules);
  }

  /** Starts the first seat's program, whose answer says what all its copies want. */
  async prepare(): Promise<void> {
    this.startGame(0);
    const { wants } = this.program;
    const { rules } = this.context;
    if (wants.includes('end')) this.endGame = (player, scores) => this.tellEnd(player, scores);
    if (wants.includes('features') || wants.includes('hints')) {
      this.features = new FeatureSender(rules, await loadFeatures(rules, wants.includes('hints')));
    }
  }

  startGame(player: number): void {
    this.newGame = true;
    this.withProgram(player, () => {});
  }

  choose(decision: Decision): number {
    this.simulations = 0;
    return this.withProgram(decision.player, () => this.converse(decision));
  }

  private tellEnd(player: number, scores: readonly number[]): void {
    // One that has been stopped for a fault is not started again only to hear of it.
    if (!this.programs[player].running) return;
    this.msLeft = 1000 * Number(this.context.options.timeout);
    const end = { type: 'end', player, score: scores[player], scores };
    this.withProgram(player, () => this.exchange(end, READY, '{"ready": true}', 'timeout'));
  }

  /** Starts the seat's program if it is not running. After a fault it is stopped, so the next game gets a fresh one. */
  private withProgram<Result>(player: number, act: () => Result): Result {
    this.program = this.programs[player];
    try {
      if (!this.program.running) this.greet();
      return act();
    } catch (error) {
      this.program.stop();
      throw error;
    }
  }

  private greet(): void {
    const { rules, options } = this.context;
    this.msLeft = 1000 * Number(options.startup);
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, game: rules.name, players: rules.players };
    const { protocol = PROTOCOL_VERSION, wants } = this.exchange(hello, READY, '{"ready": true}', 'startup');
    if (protocol > PROTOCOL_VERSION) {
      throw new ProgramFault(
        `speaks protocol ${protocol}, which needs a newer Kessel. This one speaks ${PROTOCOL_VERSION}`,
      );
    }
    const { data } = WANTS.safeParse(wants);
    if (data === undefined) {
      throw new ProgramFault(`wants ${JSON.stringify(wants)}, which is not a list of any of: ${EXTRAS.join(', ')}`);
    }
    this.program.wants = data;
  }

  private converse(decision: Decision): number {
    const legal = new Map(
      Array.from(decision.moves.subarray(0, decision.moveCount), (move) => [decision.moveText(move), move]),
    );
    const moveOf = (text: string): number => {
      const move = legal.get(text);
      if (move !== undefined) return move;
      throw new ProgramFault(`named the illegal move "${text.slice(0, 200)}".${didYouMean(text, legal.keys())}`);
    };
    const { player, random } = decision;
    const moves = [...legal.keys()];
    let message: object = {
      type: 'move',
      newGame: this.newGame,
      player,
      seed: random.bits() >>> 0,
      moves,
      view: decision.view(),
      features: this.features?.describe(decision),
    };
    this.newGame = false;
    this.msLeft = 1000 * Number(this.context.options.timeout);
    for (;;) {
      const answer = this.exchange(message, ANSWER, '{"move": TEXT} or {"playouts": N}', 'timeout');
      if ('move' in answer) return moveOf(answer.move);
      const tried = answer.moves ?? moves;
      const scores = this.playOut(decision, tried.map(moveOf), answer.playouts, this.rollouts[answer.policy]);
      message = { type: 'playouts', results: tried.map((move, at) => ({ move, score: scores[at] })) };
    }
  }

  /** The mover's mean score after each move. All the moves are tried in the same guesses at the hidden cards. */
  private playOut(decision: Decision, moves: readonly number[], count: number, rollout: Rollout): number[] {
    const { options } = this.context;
    if (this.simulations + count * moves.length > Number(options.playouts)) {
      throw new ProgramFault(`asked for more than ${options.playouts} playouts in one move (the option "playouts")`);
    }
    const totals = moves.map(() => 0);
    this.comparison.addScores(decision, moves, count, rollout, totals);
    this.simulations += count * moves.length;
    return totals.map((total) => total / count);
  }

  private exchange<Answer>(message: object, schema: z.ZodType<Answer>, wanted: string, limit: string): Answer {
    const started = performance.now();
    const line = this.program.ask(JSON.stringify(message), this.msLeft);
    this.msLeft -= performance.now() - started;
    if (line === undefined) {
      throw new ProgramFault(
        `did not answer within ${this.context.options[limit]} s (the option "${limit}"). Does it flush each line?`,
      );
    }
    const answer = schema.safeParse(parseJson(line));
    if (answer.success) return answer.data;
    throw new ProgramFault(
      `wrote ${line.trim().slice(0, 200)} where ${wanted} was expected. Notes go to standard error.`,
    );
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
