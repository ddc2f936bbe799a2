import type { AgentObject } from '../../agents/agent.js';
import { isAgentObject, withSpecs } from '../../agents/objects.js';
import type { RunPlan } from '../../datasets/runs/plan.js';
import { InputError } from '../../engine/core/errors.js';
import type { RunControls } from './options.js';

/** These options, with objects allowed among the agents' specs. */
export type WithAgentObjects<Options> = Omit<Options, 'agents'> & {
  readonly agents: readonly (string | AgentObject)[];
};

/** Calls `play` with a spec for every agent. An object cannot go to a worker, so its run is played in this thread. */
export async function withAgentObjects<Options extends RunControls & { readonly agents: readonly unknown[] }, Result>(
  options: Options & { readonly agents: readonly (string | AgentObject)[] },
  play: (options: Options & { readonly agents: readonly string[] }) => Promise<Result>,
): Promise<Result> {
  if (!Array.isArray(options?.agents)) {
    throw new InputError("The agents must be a list, as in { game: 'pig', agents: ['random', 'uct'] }.");
  }
  return withSpecs(options.agents, async (agents) => {
    if (!agents.some(isAgentObject)) return play({ ...options, agents });
    if (options.queue !== undefined) throw new InputError('An agent object cannot play on a queue. Make it a module.');
    const executor = new (await import('../../workers/jobs.js')).InlineExecutor();
    try {
      return await play({ ...options, agents, executor });
    } finally {
      await executor.close();
    }
  });
}

/** Such a run ends with the call that began it. */
export function hasAgentObject({ entrants }: RunPlan): boolean {
  return entrants.some(({ agent }) => isAgentObject(agent.name));
}
