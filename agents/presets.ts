import { CannotPlayError } from '../engine/core/errors.js';
import { type Options, parseSpec, type Spec } from '../engine/core/spec.js';
import type { Agent, BuiltInAgent, BuiltInContext, ResolvedAgent } from './agent.js';
import { type Knowledge, PRESET_NAMES, type Preset, type PresetName } from './knowledge.js';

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

async function createPreset(name: PresetName, { knowledge, options, createInner }: BuiltInContext): Promise<Agent> {
  const specs = presetSpecs(name, knowledge);
  if (options.model !== undefined) {
    return createInner(specs.find(isValueSpec) ?? MODEL_PRESETS[name], { model: options.model });
  }
  for (const spec of specs.slice(0, -1)) {
    try {
      return await createInner(spec);
    } catch (error) {
      if (!(error instanceof CannotPlayError)) throw error;
    }
  }
  return createInner(specs[specs.length - 1]);
}

/** The generic preset counts too, since a game may leave any of its own out. */
function standsFor(name: PresetName, options: Options, presetAgents: readonly string[]): Spec[] {
  if (options.model !== undefined) return [{ name: 'value', options }];
  return [...presetAgents, ...presetSpecs(name, {})].map(parseSpec);
}

function preset(name: PresetName, summary: string): BuiltInAgent {
  return {
    name,
    summary,
    options: { model: { type: 'text', path: true, summary: 'The folder of a value model (default: the bundled one)' } },
    uses: { standsFor: (options, presetAgents) => standsFor(name, options, presetAgents) },
    create: (context: BuiltInContext) => createPreset(name, context),
  };
}

export const fast: BuiltInAgent = preset('fast', "The game's best agent for very many games.");
export const standard: BuiltInAgent = preset('standard', "The game's best agent for thousands of games.");
export const strong: BuiltInAgent = preset('strong', "The game's best agent for hundreds of games.");
