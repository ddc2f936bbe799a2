import { InputError } from '../../engine/core/errors.js';
import { kindOf, Move } from '../../engine/unlimited/rules/moves.js';
import { Counter } from '../../engine/unlimited/state/fields.js';
import type { Agent, BuiltInAgent, BuiltInContext, Decision } from '../agent.js';

export const COUNTERS = ['initiative', 'blast', 'plan'] as const;
export type CounterName = (typeof COUNTERS)[number];

const COUNTER_BITS: Readonly<Record<CounterName, Counter>> = {
  initiative: Counter.Initiative,
  blast: Counter.Blast,
  plan: Counter.Plan,
};

export function takeMove(counter: CounterName): number {
  return Move.Take | (COUNTER_BITS[counter] << Move.ExtraShift);
}

export const priority: BuiltInAgent = {
  name: 'priority',
  summary: 'In Twin Suns, plays as another agent does, but takes one counter before any other.',
  options: {
    counter: { type: 'choice', choices: COUNTERS, default: 'blast', summary: 'The counter to take if it is there' },
    agent: { type: 'text', default: 'heuristic', summary: 'The agent that decides everything else' },
  },
  uses: { innerOption: 'agent' },
  async create({ rules, options, createInner }: BuiltInContext): Promise<Agent> {
    if (rules.name !== 'twin-suns') {
      throw new InputError(`Agent "priority" chooses among the counters of twin-suns, and cannot play ${rules.name}.`);
    }
    const agent = await createInner(String(options.agent));
    const preferred = takeMove(options.counter as CounterName);
    return {
      startGame: (player) => agent.startGame?.(player),
      endGame: agent.endGame?.bind(agent),
      choose(decision: Decision): number {
        const move = agent.choose(decision);
        if (kindOf(move) !== Move.Take) return move;
        return decision.moves.lastIndexOf(preferred, decision.moveCount - 1) < 0 ? move : preferred;
      },
      get simulations(): number | undefined {
        return agent.simulations;
      },
      close: () => agent.close?.(),
    };
  },
};
