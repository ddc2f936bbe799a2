/** What an agent's spec uses, by its declaration. Nothing here loads a user's module. */
import { parseSpec, type Spec } from '../engine/core/spec.js';
import type { BuiltInAgent } from './agent.js';
import { isUsersCode } from './objects.js';
import { AGENTS } from './registry.js';

/** Whose code chooses the moves. An agent object counts as a module. */
export type Origin = 'built-in' | 'module' | 'program';

export interface OutsideProgram {
  readonly command: string;
  readonly directory: string;
}

export async function builtInAgent(name: string): Promise<BuiltInAgent | undefined> {
  return Object.hasOwn(AGENTS, name) ? AGENTS[name]() : undefined;
}

/** The spec of the agent that this one is built round, if any. */
export async function innerSpecOf({ name, options }: Spec): Promise<string | undefined> {
  const definition = await builtInAgent(name);
  const key = definition?.uses?.innerOption;
  return key && String(options[key] ?? definition.options[key].default);
}

/** The agent that chooses the moves: this one, or the last of those inside it. */
export async function innermostAgent(agent: Spec): Promise<Spec> {
  const inner = await innerSpecOf(agent);
  return inner === undefined ? agent : innermostAgent(parseSpec(inner));
}

export async function programOf({ name, options }: Spec): Promise<OutsideProgram | undefined> {
  const keys = (await builtInAgent(name))?.uses?.program;
  return (
    keys && {
      command: String(options[keys.commandOption] ?? ''),
      directory: String(options[keys.directoryOption] ?? '.'),
    }
  );
}

/** The files and folders that a built-in agent's options name. */
export async function pathsOf({ name, options }: Spec): Promise<string[]> {
  const table = (await builtInAgent(name))?.options ?? {};
  return Object.entries(options).flatMap(([key, value]) => (table[key]?.path ? [String(value)] : []));
}

export async function originOf(agent: Spec): Promise<Origin> {
  const chooser = await innermostAgent(agent);
  if (isUsersCode(chooser.name)) return 'module';
  return (await programOf(chooser)) === undefined ? 'built-in' : 'program';
}

/** Whether any of the agents is a user's module or outside program, or is built round one. */
export async function hasUsersAgent(agents: readonly Spec[]): Promise<boolean> {
  return (await Promise.all(agents.map(originOf))).some((origin) => origin !== 'built-in');
}

/** The agent, and every other that it may make in a game whose presets name `presetAgents`. */
export async function agentsUsedBy(agent: Spec, presetAgents: readonly string[]): Promise<Spec[]> {
  const inner = await innerSpecOf(agent);
  if (inner !== undefined) return [agent, ...(await agentsUsedBy(parseSpec(inner), presetAgents))];
  return [agent, ...((await builtInAgent(agent.name))?.uses?.standsFor?.(agent.options, presetAgents) ?? [])];
}
