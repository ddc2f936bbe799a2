import { CannotPlayError } from '../engine/core/errors.js';
import type { Agent, AgentContext, AgentDefinition } from './agent.js';
import type { Knowledge } from './knowledge.js';
import { createAgent, resolveAgent } from './registry.js';

export const PRESET_NAMES = ['fast', 'standard', 'strong'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** An agent spec with a budget of iterations, never of time. Of a list, the first that can play the game is used. */
export type Preset = string | readonly string[];

/** For a game that gives none. Where nothing is hidden, `ismcts` is `uct`. */
const GENERIC_PRESETS: Readonly<Record<PresetName, Preset>> = {
  fast: 'heuristic',
  standard: 'ismcts:iterations=1000',
  strong: 'ismcts:iterations=20000',
};

export function presetSpecs(name: PresetName, knowledge: Knowledge): readonly string[] {
  return [knowledge.presets?.[name] ?? GENERIC_PRESETS[name]].flat();
}

async function createPreset(name: PresetName, { rules, knowledge }: AgentContext): Promise<Agent> {
  const specs = presetSpecs(name, knowledge);
  for (const spec of specs.slice(0, -1)) {
    const resolved = await resolveAgent(spec);
    try {
      return await createAgent(resolved, rules);
    } catch (error) {
      if (!(error instanceof CannotPlayError)) throw error;
    }
  }
  return createAgent(await resolveAgent(specs[specs.length - 1]), rules);
}

function preset(name: PresetName, summary: string): AgentDefinition {
  return { name, summary, options: {}, create: (context: AgentContext) => createPreset(name, context) };
}

export const fast: AgentDefinition = preset('fast', "The game's best agent for very many games.");
export const standard: AgentDefinition = preset('standard', "The game's best agent for thousands of games.");
export const strong: AgentDefinition = preset('strong', "The game's best agent for hundreds of games.");
