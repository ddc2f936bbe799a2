import { CannotPlayError } from '../engine/core/errors.js';
import { parseSpec } from '../engine/core/spec.js';
import type { Agent, AgentContext, AgentDefinition } from './agent.js';
import type { Knowledge } from './knowledge.js';
import { createAgent, type ResolvedAgent, resolveAgent } from './registry.js';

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

/** For a user's model, in a game whose own presets take none. */
const MODEL_PRESETS: Readonly<Record<PresetName, string>> = {
  fast: 'value',
  standard: 'value:iterations=16',
  strong: 'value:iterations=200,depth=2,margin=1',
};

export function presetSpecs(name: PresetName, knowledge: Knowledge): readonly string[] {
  return [knowledge.presets?.[name] ?? GENERIC_PRESETS[name]].flat();
}

function isValueSpec(spec: string): boolean {
  return parseSpec(spec).name === 'value';
}

/** Whether an agent plays this game with a value model, which its option `model` can then replace. */
export function playsValueModel({ name, options }: ResolvedAgent, knowledge: Knowledge): boolean {
  const preset = PRESET_NAMES.find((known) => known === name);
  if (preset === undefined) return name === 'value';
  return options.model !== undefined || isValueSpec(presetSpecs(preset, knowledge)[0]);
}

async function createPreset(name: PresetName, { rules, knowledge, options }: AgentContext): Promise<Agent> {
  const specs = presetSpecs(name, knowledge);
  if (options.model !== undefined) {
    const resolved = await resolveAgent(specs.find(isValueSpec) ?? MODEL_PRESETS[name]);
    return createAgent({ ...resolved, options: { ...resolved.options, model: options.model } }, rules);
  }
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
  return {
    name,
    summary,
    options: { model: { type: 'text', path: true, summary: 'The folder of a value model (default: the bundled one)' } },
    create: (context: AgentContext) => createPreset(name, context),
  };
}

export const fast: AgentDefinition = preset('fast', "The game's best agent for very many games.");
export const standard: AgentDefinition = preset('standard', "The game's best agent for thousands of games.");
export const strong: AgentDefinition = preset('strong', "The game's best agent for hundreds of games.");
