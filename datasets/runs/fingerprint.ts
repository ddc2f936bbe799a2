/** Checksums of all that decides some games and is not copied into their plan. Cards and decks are copied. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { GameSetup } from '../../engine/core/rules.js';
import { parseSpec, type Spec } from '../../engine/core/spec.js';
import { GAMES } from '../../engine/registry.js';
import { contentPath } from '../package-root.js';
import { CODE_EXTENSION, CODE_ROOT, type Code, CodeReach } from './code-reach.js';
import { checksum } from './files.js';
import type { Manifest } from './manifest.js';
import type { RunPlan } from './plan.js';
import { fileFingerprints, filesOfAgent, filesOfGame, isFile } from './watched-files.js';

/** By what a user would call each part. */
export type Fingerprints = Readonly<Record<string, string>>;

const RULES_ROOTS = ['engine/create', 'engine/core/chance', 'engine/core/outcome', 'engine/core/random'];
const PLAY_ROOTS = ['workers/play/batch'];
/** How an agent's spec begins in code. */
const SPEC_NAME = /(?<=['`])[\w-]+(?=[':])/g;
const CONTENT_EXTENSIONS = ['.json', '.yaml', '.cards', '.txt'];

/** Of the game alone: the code of its rules, and for a user's game its module and files. */
export function rulesFingerprints(setups: readonly GameSetup[], reach: CodeReach = new CodeReach()): Fingerprints {
  const rules = reach.from(RULES_ROOTS, setups[0].game);
  return { 'the rules': hashTexts([...rules]), ...fileFingerprints(setups.flatMap(filesOfGame)) };
}

/** Of the game, and of the plan's agents with their models and files. */
export function fingerprints(plan: RunPlan, settings: unknown = null): Fingerprints {
  const { game } = plan.setups[0];
  const reach = new CodeReach();
  const agents = [...plan.entrants.map(({ agent }) => agent), ...agentsIn(settings)].flatMap(withInnerAgents);
  const rules = reach.from(RULES_ROOTS, game);
  const modelless = agents.filter(({ options }) => options.model === undefined);
  return {
    ...rulesFingerprints(plan.setups, reach),
    'the agents': hashTexts([...codeOfAgents(reach, game, agents)].filter(([module]) => !rules.has(module))),
    'the bundled models': hashTexts(bundledModels(reach, game, codeOfAgents(reach, game, modelless))),
    ...fileFingerprints(agents.flatMap(filesOfAgent)),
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
    'the runner and studies': code('workers', 'datasets', 'experiments'),
  };
}

/** Agents that a kind of run keeps in its settings and seats at no table, such as a study's finisher. */
function agentsIn(settings: unknown): Spec[] {
  if (typeof settings !== 'object' || settings === null) return [];
  const isAgent = 'seesEverything' in settings && 'options' in settings;
  return isAgent ? [settings as unknown as Spec] : Object.values(settings).flatMap(agentsIn);
}

function withInnerAgents(agent: Spec): Spec[] {
  if (agent.name !== 'priority') return [agent];
  return [agent, ...withInnerAgents(parseSpec(String(agent.options.agent ?? 'heuristic')))];
}

/** An agent that makes others, as a preset does, is taken to use every agent whose spec is written in its reach. */
function codeOfAgents(reach: CodeReach, game: string, agents: readonly Spec[]): Code {
  const names = new Set(agents.map(({ name }) => name));
  for (;;) {
    const code = reach.from(PLAY_ROOTS, game, names);
    const own = [...code].filter(([module]) => module.startsWith('agents/'));
    if (!own.some(([module]) => reach.makesAgents(module))) return code;
    const written = new Set(own.flatMap(([, text]) => text.match(SPEC_NAME) ?? []));
    const others = reach.agentNames().filter((name) => !names.has(name) && written.has(name));
    if (others.length === 0) return code;
    for (const name of others) names.add(name);
  }
}

/** Those in a format that `code` names, but for any made for a game with other rules. */
function bundledModels(reach: CodeReach, game: string, code: Code): [string, string][] {
  const modulesOf = (name: string): string => [...reach.from(RULES_ROOTS, name).keys()].join();
  const isForOther = (trained: string): boolean =>
    Object.hasOwn(GAMES, trained) && modulesOf(trained) !== modulesOf(game);
  const isNamed = (text: string): boolean => [...code.values()].some((module) => module.includes(`'${text}'`));
  if (!isNamed('model.json')) return [];
  return filesIn(contentPath('models'), (name) => basename(name) === 'model.json').flatMap(([name, text]) => {
    const field = (key: string): string => new RegExp(`"${key}":\\s*"([^"]*)"`).exec(text)?.[1] ?? '';
    return isNamed(field('format')) && !isForOther(field('game')) ? [[name, text.replace(/\s+/g, '')]] : [];
  });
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
