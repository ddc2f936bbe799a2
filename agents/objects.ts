/** Agents that a program gives as objects. A plan is JSON, so each is lent under a name that only this thread knows. */
import { randomUUID } from 'node:crypto';
import { InputError } from '../engine/core/errors.js';
import { isModulePath } from '../engine/core/spec.js';
import type { Agent, AgentDefinition, AgentObject } from './agent.js';

const PREFIX = 'object#';

type NamedDefinition = Partial<AgentDefinition> & Pick<AgentDefinition, 'name'>;

const lent: Map<string, NamedDefinition> = new Map();

/** What each agent of the library's `createAgent` was made from. It fits one seating, so a run makes its own. */
export const SOURCES: WeakMap<object, string | AgentObject> = new WeakMap();

export function isAgentObject(name: string): boolean {
  return name.startsWith(PREFIX);
}

/** Whether an agent's name is that of a user's module or object. */
export function isUsersCode(name: string): boolean {
  return isModulePath(name) || isAgentObject(name);
}

export function lentDefinition(name: string): NamedDefinition {
  const definition = lent.get(name);
  if (definition === undefined) throw new InputError(`The agent "${name}" is an object in another program.`);
  return definition;
}

/** Calls `use` with a spec for each agent. Those of objects hold until it is done. */
export async function withSpecs<Result>(
  agents: readonly (string | AgentObject)[],
  use: (specs: string[]) => Promise<Result>,
): Promise<Result> {
  const specs: string[] = [];
  try {
    for (const [index, agent] of agents.entries()) {
      const source = SOURCES.get(agent as object) ?? agent;
      specs.push(typeof source === 'string' ? source : lend(source, index));
    }
    return await use(specs);
  } finally {
    for (const spec of specs) lent.delete(spec);
  }
}

function lend(object: AgentObject, index: number): string {
  const given: Partial<AgentDefinition & Agent> = Object(object);
  if (typeof given.create !== 'function' && typeof given.choose !== 'function') {
    throw new InputError(`Agent ${index + 1} must be a spec, or an object with choose(decision) or create(context).`);
  }
  const { name, options, seesEverything } = given;
  const spec = PREFIX + randomUUID();
  lent.set(spec, {
    name: typeof name === 'string' && name !== '' ? name : `agent ${index + 1}`,
    seesEverything,
    ...(typeof given.create === 'function'
      ? { options, create: given.create.bind(given) }
      : { create: () => withoutClose(given as Agent) }),
  });
  return spec;
}

/** The caller made this agent and may use it again, so the caller closes it. */
function withoutClose(agent: Agent): Agent {
  return new Proxy(agent, {
    get(_, key): unknown {
      const member = key === 'close' ? undefined : Reflect.get(agent, key);
      return typeof member === 'function' ? member.bind(agent) : member;
    },
  });
}
