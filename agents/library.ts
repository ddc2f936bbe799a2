/** The agents and their inputs, as a user's program meets them. */
import { InputError } from '../engine/core/errors.js';
import { Random } from '../engine/core/random.js';
import { type Rules, safeRules } from '../engine/core/rules.js';
import type { Game, State } from '../engine/core/state.js';
import type { Agent, AgentObject, WeighedMove } from './agent.js';
import { GuardedDecision } from './decision.js';
import type { Features } from './neural/features.js';
import { loadFeatures as featuresFor } from './neural/load-features.js';
import { SOURCES, withSpecs } from './objects.js';
import { createAgent as createResolved, resolveAgent } from './registry.js';

export interface Answer {
  readonly move: number;
  /** Best first. It is empty for a forced move, and from an agent that does not weigh moves. */
  readonly weighed: readonly WeighedMove[];
  readonly simulations: number;
}

export interface AskableAgent extends Agent {
  /** What the agent would do as the player to move, from only what that player knows. It draws on `random`. */
  ask(state: State, random: Random): Answer;
}

/** Makes an agent for a game, or for the context of another agent's `create`. */
export async function createAgent(source: string | AgentObject, game: Pick<Game, 'rules'>): Promise<AskableAgent> {
  const rules = rulesOf(game);
  return withSpecs([source], async ([spec]) => {
    const resolved = await resolveAgent(spec);
    const agent = await createResolved(resolved, rules);
    SOURCES.set(agent, SOURCES.get(source as object) ?? source);
    const ask = (state: State, random: Random): Answer => {
      checkQuestion(rules, state, random);
      const decision = new GuardedDecision(rules, random, resolved.seesEverything);
      if (decision.pose(state.toStruct()) === 1) return { move: decision.moves[0], weighed: [], simulations: 0 };
      agent.startGame?.(decision.player);
      const move = agent.choose(decision);
      return { move, weighed: agent.weighed?.() ?? [], simulations: agent.simulations ?? 0 };
    };
    return Object.assign(agent, { ask });
  });
}

/** The inputs that the agent `neural` reads in this game. */
export async function loadFeatures(game: Pick<Game, 'rules'>, options: { hints?: boolean } = {}): Promise<Features> {
  return featuresFor(rulesOf(game), options.hints);
}

function rulesOf(game: Pick<Game, 'rules'>): Rules {
  if (game?.rules !== undefined) return safeRules(game.rules);
  throw new InputError("A game is needed: the result of loadGame, or the context that an agent's create is given.");
}

function checkQuestion(rules: Rules, state: State, random: Random): void {
  if (state?.rules !== rules) throw new InputError('ask() needs a state of the game for which the agent was made.');
  if (!(random instanceof Random)) throw new InputError("ask() needs a random stream, such as new Random('a seed').");
  if (state.isOver) throw new InputError('The game is over, so there is no move to ask for.');
}
