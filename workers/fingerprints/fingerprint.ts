/** Checksums of all that decides some games and is not copied into their plan. Cards and decks are copied. */

import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { MODEL_FILE } from '../../agents/model-file.js';
import { AGENTS } from '../../agents/registry.js';
import { agentsUsedBy, builtInAgent, innermostAgent } from '../../agents/uses.js';
import { contentPath } from '../../datasets/package-root.js';
import { checksum } from '../../datasets/runs/files.js';
import type { Fingerprints, Manifest } from '../../datasets/runs/manifest.js';
import type { RunPlan } from '../../datasets/runs/plan.js';
import type { GameSetup } from '../../engine/core/rules.js';
import type { Spec } from '../../engine/core/spec.js';
import { isModulePath } from '../../engine/core/spec.js';
import { loadGameDescriptor } from '../../games/create.js';
import type { BuiltInGame } from '../../games/descriptor.js';
import { builtInGame } from '../../games/registry.js';
import { CODE_EXTENSION, CODE_ROOT, type Code, CodeReach } from './code-reach.js';
import { fileFingerprints, filesOfAgent, filesOfGame, isFile } from './watched-files.js';

const RULES_ROOTS = ['games/registry', 'engine/core/chance', 'engine/core/outcome', 'engine/core/random'];
const PLAY_ROOTS = ['workers/play/batch'];
const CONTENT_EXTENSIONS = ['.json', '.yaml', '.cards', '.txt'];

/** Of the game alone: the code of its rules, and for a user's game its module and files. */
export function rulesFingerprints(setups: readonly GameSetup[], reach: CodeReach = new CodeReach()): Fingerprints {
  return {
    'the rules': hashTexts([...codeOfRules(reach, setups[0].game)]),
    ...fileFingerprints(setups.flatMap(filesOfGame)),
  };
}

/** Of the game, and of the plan's agents with all that they declare: other agents, parts of the game, models and files. */
export async function fingerprints(
  plan: Pick<RunPlan, 'setups' | 'entrants'>,
  settings: unknown = null,
): Promise<Fingerprints> {
  const { game } = plan.setups[0];
  const { models = {} } = (await builtInGame(game)) ?? {};
  const given = [...plan.entrants.map(({ agent }) => agent), ...agentsIn(settings)];
  const presetAgents = await presetAgentsOf(game, given);
  const entries = new Set([game, 'knowledge']);
  const modelFolders = new Set<string>();
  const files: string[] = [];
  for (const agent of (await Promise.all(given.map((one) => agentsUsedBy(one, presetAgents)))).flat()) {
    const { gameParts = [], modelOption } = (await builtInAgent(agent.name))?.uses ?? {};
    for (const entry of [agent.name, ...gameParts]) entries.add(entry);
    for (const { folder } of gameParts.flatMap((part) => models[part] ?? [])) modelFolders.add(folder);
    if (modelOption !== undefined && agent.options[modelOption] === undefined) {
      for (const { folder } of models[agent.name] ?? []) modelFolders.add(folder);
    }
    files.push(...(await filesOfAgent(agent)));
  }
  const reach = new CodeReach();
  const rules = codeOfRules(reach, game);
  return {
    ...rulesFingerprints(plan.setups, reach),
    'the agents': hashTexts([...reach.from(PLAY_ROOTS, entries)].filter(([module]) => !rules.has(module))),
    'the bundled models': hashTexts([...modelFolders].map((folder) => [folder, bundledModelText(folder)])),
    ...fileFingerprints(files),
  };
}

/** The names of the stored parts that are not as they were. */
export function changedParts(stored: Fingerprints, now: Fingerprints): string[] {
  return Object.keys(stored).filter((part) => now[part] !== stored[part]);
}

/** `changedParts` for a run. Version 1's checksums of code cannot be compared, so they name no part. */
export function changedSince({ runId, fingerprints: stored }: Manifest, now: Fingerprints): string[] {
  return runId === undefined ? ["Kessel's code"] : changedParts(stored, now);
}

/** Of all the code and bundled content, which must be the same on every machine of a queue. */
export function buildFingerprints(): Record<string, string> {
  const hashFiles = (folders: readonly string[], isWanted: (name: string) => boolean): string =>
    hashTexts(folders.flatMap((folder) => filesIn(folder, isWanted)));
  const isCode = (name: string): boolean => name.endsWith(CODE_EXTENSION) && !name.endsWith('.d.ts');
  const code = (...names: string[]): string =>
    hashFiles(
      names.map((name) => join(CODE_ROOT, name)),
      isCode,
    );
  return {
    'the rules': code('engine'),
    'the agents': code('agents'),
    'the bundled cards': hashFiles([contentPath()], (name) => CONTENT_EXTENSIONS.includes(extname(name))),
    'the runner and studies': code('games', 'workers', 'datasets', 'experiments'),
  };
}

/** Agents that a kind of run keeps in its settings and seats at no table, such as a study's finisher. */
function agentsIn(settings: unknown): Spec[] {
  if (typeof settings !== 'object' || settings === null) return [];
  const isAgent = 'seesEverything' in settings && 'options' in settings;
  return isAgent ? [settings as unknown as Spec] : Object.values(settings).flatMap(agentsIn);
}

/** A game with knowledge that does not list them may name any agent in its presets. */
async function presetAgentsOf(game: string, agents: readonly Spec[]): Promise<readonly string[]> {
  const used = (await Promise.all(agents.map(innermostAgent))).map(({ name }) => builtInAgent(name));
  const hasPreset = (await Promise.all(used)).some((agent) => agent?.uses?.standsFor !== undefined);
  if (!hasPreset || (isModulePath(game) && !isFile(game))) return [];
  const { knowledge, presetAgents }: BuiltInGame = await loadGameDescriptor(game);
  return presetAgents ?? (knowledge === undefined ? [] : Object.keys(AGENTS));
}

function codeOfRules(reach: CodeReach, game: string): Code {
  return reach.from(RULES_ROOTS, new Set([game]));
}

/** Empty if the model is lost, which the agent reports when it is made. */
function bundledModelText(folder: string): string {
  const file = contentPath('models', folder, MODEL_FILE);
  return isFile(file) ? readFileSync(file, 'utf8').replace(/\s+/g, '') : '';
}

/** Names and texts. Hidden files, such as those that macOS leaves, are never Kessel's. */
function filesIn(folder: string, isWanted: (name: string) => boolean): [string, string][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => isWanted(name) && !/(^|\/)\./.test(name) && isFile(join(folder, name)))
    .sort()
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
}

function hashTexts(named: readonly (readonly [string, string])[]): string {
  return checksum(
    named
      .map(([name, text]) => `${name}\0${text}`)
      .sort()
      .join('\0'),
  );
}
