import { statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import { type Rules, safeRules } from '../engine/core/rules.js';
import { checkOptionTable, formatSpec, isModulePath, parseSpec, readOptions } from '../engine/core/spec.js';
import { importDefault } from '../games/import-module.js';
import type { Agent, AgentContext, AgentDefinition, BuiltInAgent, BuiltInContext, ResolvedAgent } from './agent.js';
import { withClosedLists } from './closed-lists.js';
import { loadKnowledge } from './load-knowledge.js';
import { isAgentObject, isUsersCode, lentDefinition } from './objects.js';

/** Every built-in agent, by name. Each is imported on first use. */
export const AGENTS: Readonly<Record<string, () => Promise<BuiltInAgent>>> = {
  fast: async () => (await import('./presets.js')).fast,
  standard: async () => (await import('./presets.js')).standard,
  strong: async () => (await import('./presets.js')).strong,
  random: async () => (await import('./random.js')).random,
  heuristic: async () => (await import('./heuristic.js')).heuristic,
  flat: async () => (await import('./search/definitions.js')).flat,
  uct: async () => (await import('./search/definitions.js')).uct,
  pimc: async () => (await import('./search/definitions.js')).pimc,
  ismcts: async () => (await import('./search/definitions.js')).ismcts,
  oracle: async () => (await import('./search/definitions.js')).oracle,
  puct: async () => (await import('./search/guided.js')).puct,
  fitted: async () => (await import('./duels/fitted.js')).fitted,
  neural: async () => (await import('./neural/agent.js')).neural,
  value: async () => (await import('./value/agent.js')).value,
  optimal: async () => (await import('./solver/optimal.js')).optimal,
  priority: async () => (await import('./unlimited/priority.js')).priority,
  external: async () => (await import('./external/agent.js')).external,
};

/** Reads and checks an agent spec. A relative module path is taken from `directory`. */
export async function resolveAgent(specText: string, directory: string = '.'): Promise<ResolvedAgent> {
  const spec = parseSpec(specText);
  const name = isModulePath(spec.name) ? resolve(directory, spec.name) : spec.name;
  const definition = await loadDefinition(name);
  const options = { ...readOptions(`Agent "${spec.name}"`, definition.options, spec.options) };
  for (const key of Object.keys(options)) {
    if (definition.options[key].path) options[key] = resolve(directory, String(options[key]));
  }
  const inner = definition.uses?.innerOption;
  if (inner !== undefined) options[inner] = anchoredSpec(await resolveAgent(String(options[inner]), directory));
  return {
    name,
    options,
    label: isAgentObject(name) ? definition.name : specText,
    seesEverything: definition.seesEverything === true,
  };
}

/** A spec that means this agent from any directory. A spec cannot hold a value with a comma, so that one stays as typed. */
export function anchoredSpec(agent: ResolvedAgent): string {
  const values = Object.values(agent.options).map(String);
  // A value may itself be a spec, with a path among its options.
  const namesPath = [agent.name, ...values.flatMap((value) => value.split('='))].some(isAbsolute);
  return namesPath && !values.some((value) => value.includes(',')) ? formatSpec(agent) : agent.label;
}

/** Builds an agent for one configured game. Throws an `InputError` if the agent cannot play it. */
export function createAgent(resolved: ResolvedAgent, rules: Rules): Promise<Agent> {
  const create = (given: Rules): Promise<Agent> => createWithOpenLists(resolved, given);
  return resolved.seesEverything ? create(rules) : withClosedLists(rules, create);
}

async function createWithOpenLists(resolved: ResolvedAgent, rules: Rules): Promise<Agent> {
  const definition = await loadDefinition(resolved.name);
  const given = isUsersCode(resolved.name) ? safeRules(rules) : rules;
  const agent = await definition.create({
    rules: given,
    options: resolved.options,
    knowledge: await loadKnowledge(given),
    createInner: innerMaker(given),
  });
  if (typeof agent?.choose !== 'function') {
    throw new InputError(
      `${isAgentObject(resolved.name) ? resolved.label : resolved.name}: create() must return an object with a choose(decision) method.`,
    );
  }
  return agent;
}

export function innerMaker(rules: Rules): BuiltInContext['createInner'] {
  return async (spec, overrides) => {
    const inner = await resolveAgent(spec);
    return createWithOpenLists({ ...inner, options: { ...inner.options, ...overrides } }, rules);
  };
}

export async function loadDefinition(name: string): Promise<BuiltInAgent> {
  if (Object.hasOwn(AGENTS, name)) return AGENTS[name]();
  if (isModulePath(name)) return checkedDefinition(name, await importAgent(name));
  if (isAgentObject(name)) return checkedDefinition(lentDefinition(name).name, lentDefinition(name));
  const names = Object.keys(AGENTS);
  throw new InputError(
    `There is no agent "${name}".${didYouMean(name, names)} ` +
      `Agents: ${names.join(', ')}, or the path of a JavaScript or TypeScript module.`,
  );
}

function importAgent(file: string): Promise<unknown> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${file}: there is no such file.`);
  if (/\.py$/i.test(file)) {
    throw new InputError(`${file} is not JavaScript. Run it as "external:command=python3 ${file}".`);
  }
  return importDefault(file);
}

/** Only `create` is required of a user's agent. */
function checkedDefinition(file: string, exported: unknown): AgentDefinition {
  const given = (exported ?? {}) as Partial<AgentDefinition>;
  const { create, options = {} } = given;
  if (typeof create !== 'function') {
    throw new InputError(
      `${file}: the default export must be an agent, such as ` +
        'export default { create: () => ({ choose: (decision) => decision.moves[0] }) }.',
    );
  }
  checkOptionTable(file, options);
  return {
    name: given.name ?? file,
    summary: given.summary ?? '',
    options,
    seesEverything: given.seesEverything,
    async create(context: AgentContext): Promise<Agent> {
      try {
        return await create.call(given, context);
      } catch (error) {
        if (error instanceof InputError) throw error;
        throw new InputError(`${file}: create() failed: ${String(error)}`, { cause: error });
      }
    },
  };
}
