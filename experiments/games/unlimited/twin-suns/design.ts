/** Who sits at which tables. A run has tables of one size, so each further size is a run inside the first one's folder. */
import type { ResolvedAgent } from '../../../../agents/agent.js';
import { anchoredSpec, createAgent, resolveAgent } from '../../../../agents/registry.js';
import { COUNTERS, type CounterName } from '../../../../agents/unlimited/priority.js';
import type { LoadedSetup } from '../../../../datasets/game-content.js';
import { type Entrant, playerCount, type RunPlan, type Table } from '../../../../datasets/runs/plan.js';
import { loadSetup } from '../../../../datasets/setup.js';
import { InputError } from '../../../../engine/core/errors.js';
import { createRules } from '../../../../games/create.js';
import type { RunDesign } from '../../../run/design.js';
import { checkCount, type RunOptions } from '../../../run/options.js';

export const STUDY_KIND = 'study-twin-suns';
/** Of the settings, and of the rows under `counters/`. */
export const STUDY_FORMAT_VERSION = 2;

const DEFAULT_DECKS: readonly string[] = [
  'ts26-against-the-odds',
  'ts26-aggressive-negotiations',
  'ts26-blood-brothers',
  'ts26-master-and-apprentice',
];
const TABLE_SIZES: readonly number[] = [4, 3];
const MOST_DECKS = 6;
const DEFAULT_SAMPLE = 1;
const DEFAULT_HORIZON = 1;
const MOST_HORIZON = 1000;
/** The strongest presets with which the study takes under ten minutes on two cores. */
const DEFAULT_AGENT = 'fast';
const DEFAULT_FINISHERS: readonly string[] = ['fast', 'standard'];

export interface TwinSunsStudyOptions extends RunOptions {
  /** One to six files or bundled names. The default is the four 2026 decks. */
  readonly decks?: readonly string[];
  /** Table sizes: 3, 4 or both. */
  readonly players?: readonly number[];
  /** The spec of the agent that plays the games. */
  readonly agent?: string;
  /** The spec of the agent that plays the branches, or of two that each do. Advice must then hold for both. */
  readonly finisher?: string | readonly string[];
  /** How many more rounds a branch is played for after its own, before the network judges it. */
  readonly horizon?: number;
  /** The share of the choices among all three counters that are branched. */
  readonly sample?: number;
  /** Game options, such as `blastDamage=2`. */
  readonly rules?: string;
}

export interface StudySettings {
  readonly formatVersion: number;
  readonly agent: ResolvedAgent;
  readonly finisher: ResolvedAgent;
  readonly secondFinisher?: ResolvedAgent;
  /** Version 1 has none, and played every branch to the end. */
  readonly horizon?: number;
  readonly sample: number;
  /** The table sizes of the runs inside this one's folder. */
  readonly otherSizes: readonly number[];
  /** For each entrant, the counter that it takes first, or null for free choice. */
  readonly priorities: readonly (CounterName | null)[];
}

export async function designStudy(options: TwinSunsStudyOptions): Promise<RunDesign> {
  const { decks = DEFAULT_DECKS, players = TABLE_SIZES, sample = DEFAULT_SAMPLE, rules } = options;
  if (!Array.isArray(decks) || decks.length < 1 || decks.length > MOST_DECKS) {
    throw new InputError(`The study takes a list of 1 to ${MOST_DECKS} decks.`);
  }
  if (!Array.isArray(players) || players.length === 0 || players.some((size) => !TABLE_SIZES.includes(size))) {
    throw new InputError(`The study is for tables of 3 or 4 players, but was given "${players}".`);
  }
  if (!(sample >= 0 && sample <= 1)) throw new InputError(`The sample is ${sample}, but must be a share from 0 to 1.`);
  const horizon = checkCount('horizon', options.horizon ?? DEFAULT_HORIZON, 0, MOST_HORIZON);
  const specs = [...new Set([options.finisher ?? DEFAULT_FINISHERS].flat())];
  if (specs.length < 1 || specs.length > 2) throw new InputError('The study takes one finisher or two.');
  const agent = await resolveAgent(options.agent ?? DEFAULT_AGENT);
  const finishers = await Promise.all(specs.map((spec) => resolveAgent(spec)));
  const loaded = await loadSetup(rules ? `twin-suns:${rules}` : 'twin-suns', [...new Set(decks)]);
  const [size, ...otherSizes] = TABLE_SIZES.filter((candidate) => players.includes(candidate));
  // A finisher is not needed until the games are over, which is too late to learn that it cannot play.
  const { setup } = loaded;
  const seated = lineUps(setup.decks.length, size)[0].map((deck) => setup.decks[deck]);
  const table = await createRules({ ...setup, decks: seated });
  for (const finisher of finishers) (await createAgent(finisher, table)).close?.();
  const [finisher, secondFinisher] = finishers;
  return designAt(size, loaded, { agent, finisher, secondFinisher, horizon, sample, otherSizes });
}

export function finishersOf({ finisher, secondFinisher }: StudySettings): ResolvedAgent[] {
  return secondFinisher === undefined ? [finisher] : [finisher, secondFinisher];
}

/** Each line-up has, for each of its places, a table of free choice and one where that player has each priority. */
export function designAt(
  players: number,
  loaded: LoadedSetup,
  given: Omit<StudySettings, 'formatVersion' | 'priorities'>,
): RunDesign {
  const decks = [...loaded.setup.decks.keys()];
  const ways = [null, ...COUNTERS];
  const entrants = ways.flatMap((way) =>
    decks.map((deck): Entrant => ({ agent: withPriority(given.agent, way), deck })),
  );
  const tables = lineUps(decks.length, players).flatMap((lineUp) =>
    lineUp.flatMap((_, place) =>
      ways.map(
        (_way, way): Table => ({ entrants: lineUp.map((deck, at) => deck + (at === place ? way * decks.length : 0)) }),
      ),
    ),
  );
  const priorities = ways.flatMap((way) => decks.map(() => way));
  const settings: StudySettings = { ...given, formatVersion: STUDY_FORMAT_VERSION, priorities };
  return { kind: STUDY_KIND, settings, setups: [loaded], entrants, tables };
}

export function isFreeTable({ priorities }: StudySettings, { entrants }: Table): boolean {
  return entrants.every((entrant) => priorities[entrant] === null);
}

/** How many games are watched for each that the run plays at a table of free choice. */
export function watchesOf({ formatVersion }: StudySettings): number {
  return formatVersion === 1 ? 1 : 2;
}

export function gamesInRound(plan: RunPlan, settings: StudySettings): number {
  return plan.tables.filter((table) => isFreeTable(settings, table)).length * playerCount(plan) * watchesOf(settings);
}

function withPriority(agent: ResolvedAgent, counter: CounterName | null): ResolvedAgent {
  if (counter === null) return agent;
  const spec = anchoredSpec(agent);
  return { ...agent, name: 'priority', options: { counter, agent: spec }, label: `${agent.label}, ${counter} first` };
}

/** Every deck sits equally often: in every choice of different decks, or where there are too few, taking turns. */
function lineUps(decks: number, players: number): number[][] {
  if (decks >= players) return subsets(decks, players);
  const starts = players % decks === 0 ? 1 : decks;
  return Array.from({ length: starts }, (_, start) => Array.from({ length: players }, (_, at) => (start + at) % decks));
}

function subsets(count: number, size: number): number[][] {
  if (size === 0) return [[]];
  if (count < size) return [];
  return [...subsets(count - 1, size), ...subsets(count - 1, size - 1).map((rest) => [...rest, count - 1])];
}
