// Which games the Twin Stars study plays: a table for each line-up, energy and agent.
import { resolveAgent } from '../../../agents/registry.js';
import { DEFAULT_MAX_STATES, MOST_STATES } from '../../../agents/solver/solution.js';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Entrant, Table } from '../../../datasets/runs/plan.js';
import * as files from '../../../datasets/twin-stars/card-files.js';
import { InputError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { type Options, parseSpec, readOptions } from '../../../engine/core/spec.js';
import type { Character, Scenario } from '../../../engine/twin-stars/cards.js';
import { createTwinStars } from '../../../engine/twin-stars/game.js';
import { SWITCHES, TWIN_STARS_OPTIONS } from '../../../engine/twin-stars/options.js';
import type { RunDesign } from '../../run/design.js';
import { checkCount, DEFAULT_SEED, type RunOptions } from '../../run/options.js';

export interface TwinStarsStudyOptions extends RunOptions {
  /** Bundled names or files. */
  readonly scenarios?: readonly string[];
  /** Bundled names or files. One alone is paired with each bundled character. */
  readonly characters?: readonly string[];
  /** Ordered pairs for each scenario. */
  readonly pairs?: number | 'all';
  readonly agents?: readonly string[];
  /** Win rates, from 0 to 1, for which to find the nearest energy. */
  readonly targets?: readonly number[];
  /** Game options, such as `effectsOnReduction=true`. */
  readonly rules?: string;
  readonly maxStates?: number;
}

export interface PlannedLineUp {
  readonly scenario: string;
  readonly primary: string;
  readonly secondary: string;
  readonly printed: Scenario['energy'];
  /** Its setups are the next `levels` from here, with energy 0 upwards. */
  readonly firstSetup: number;
  readonly levels: number;
  /** What the `ending` fact means. */
  readonly endings: readonly string[];
}

export interface StudySettings {
  readonly lineUps: readonly PlannedLineUp[];
  readonly targets: readonly number[];
  readonly maxStates: number;
}

const DEFAULT_AGENTS = ['random', 'heuristic', 'standard'];
const DEFAULT_TARGETS = [0.85, 0.75, 0.6];
const SAMPLED_LINE_UPS = 24;
const LEAST_SAMPLED_PAIRS = 4;
const MOST_LINE_UPS = 2000;
const QUICK_AGENTS = ['random', 'heuristic', 'fast'];
const QUICK_AGENT_TABLES = 10;

type Member = files.CardFile<Character> & { readonly spec: string };

function loadAll<Card extends { name: string }>(
  specs: readonly string[],
  load: (spec: string) => files.CardFile<Card>,
): (files.CardFile<Card> & { spec: string })[] {
  const loaded = specs.map((spec) => ({ ...load(spec), spec }));
  const twice = loaded.find(({ card }, index) => loaded.findIndex((other) => other.card.name === card.name) < index);
  if (twice !== undefined)
    throw new InputError(`Two cards are named "${twice.card.name}". Rename one, or leave it out.`);
  return loaded;
}

function orderedPairs(specs: readonly string[]): [Member, Member][] {
  const bundled = files.bundledNames('character');
  const cast = loadAll(specs.length === 0 ? bundled : specs, files.loadCharacter);
  if (cast.length > 1) return cast.flatMap((a) => cast.filter((b) => b !== a).map((b): [Member, Member] => [a, b]));
  const [star] = cast;
  const partners = loadAll(bundled, files.loadCharacter).filter(({ card }) => card.name !== star.card.name);
  return partners.flatMap((partner): [Member, Member][] => [
    [star, partner],
    [partner, star],
  ]);
}

/** Draws pairs so that characters appear as evenly as they can. `uses` counts their appearances so far. */
function samplePairs(
  pairs: readonly [Member, Member][],
  count: number,
  random: Random,
  uses: Map<Member, number>,
): [Member, Member][] {
  if (count >= pairs.length) return [...pairs];
  const left = [...pairs];
  random.shuffle(left);
  const wear = ([a, b]: [Member, Member]): number => (uses.get(a) ?? 0) + (uses.get(b) ?? 0);
  return Array.from({ length: count }, () => {
    const freshest = left.reduce((best, pair, index) => (wear(pair) < wear(left[best]) ? index : best), 0);
    const [pair] = left.splice(freshest, 1);
    for (const member of pair) uses.set(member, (uses.get(member) ?? 0) + 1);
    return pair;
  });
}

function ruleOptions(rules: string | undefined): Options {
  const given = rules === undefined ? {} : parseSpec(`twin-stars:${rules}`).options;
  const allowed = { ...SWITCHES, maxSteps: TWIN_STARS_OPTIONS.maxSteps };
  return readOptions('The study', TWIN_STARS_OPTIONS, readOptions('--rules', allowed, given));
}

async function entrantsOf(specs: readonly string[]): Promise<Entrant[]> {
  if (specs.length === 0) throw new InputError('The study needs at least one agent.');
  const agents = await Promise.all(specs.map((spec) => resolveAgent(spec)));
  if (agents.some(({ name }) => name === 'optimal')) {
    throw new InputError(
      'The study gives the exact result of "optimal" without playing it. Leave it out of the agents.',
    );
  }
  return agents.map((agent) => ({ agent, deck: null }));
}

export async function designStudy(options: TwinStarsStudyOptions): Promise<RunDesign> {
  const { targets = DEFAULT_TARGETS, maxStates = DEFAULT_MAX_STATES, characters = [] } = options;
  checkCount('maxStates', maxStates, 1, MOST_STATES);
  for (const target of targets.filter((rate) => !(rate >= 0 && rate <= 1))) {
    const hint = target > 1 && target <= 100 ? ` Did you mean ${target / 100}?` : '';
    throw new InputError(`A target is ${target}, but must be a win rate from 0 to 1.${hint}`);
  }
  const shared = ruleOptions(options.rules);
  const entrants = await entrantsOf(options.agents ?? DEFAULT_AGENTS);
  const scenarios = loadAll(
    options.scenarios?.length ? options.scenarios : files.bundledNames('scenario'),
    files.loadScenario,
  );
  const pairs = orderedPairs(characters);
  const wanted = options.pairs ?? Math.max(LEAST_SAMPLED_PAIRS, Math.floor(SAMPLED_LINE_UPS / scenarios.length));
  const count = wanted === 'all' ? pairs.length : Math.min(pairs.length, checkCount('pairs', wanted, 1, 2 ** 31));
  if (count * scenarios.length > MOST_LINE_UPS) {
    throw new InputError(
      `That is ${count * scenarios.length} line-ups, and the limit is ${MOST_LINE_UPS}. Use --pairs.`,
    );
  }

  const lineUps: PlannedLineUp[] = [];
  const setups: LoadedSetup[] = [];
  const uses = new Map<Member, number>();
  for (const scenario of scenarios) {
    const random = new Random(`${options.seed ?? DEFAULT_SEED}/pairs/${scenario.card.name}`);
    for (const [primary, secondary] of samplePairs(pairs, count, random, uses)) {
      const named = { ...shared, scenario: scenario.spec, primary: primary.spec, secondary: secondary.spec };
      const content = files.checkedCards({ scenario, primary, secondary }, named);
      const rules = createTwinStars({ options: named, content });
      const notices = files.isInvented(content) ? [files.INVENTED_NOTICE] : [];
      const levels = rules.topEnergy + 1;
      lineUps.push({
        scenario: scenario.card.name,
        primary: primary.card.name,
        secondary: secondary.card.name,
        printed: scenario.card.energy,
        firstSetup: setups.length,
        levels,
        endings: rules.table.endings,
      });
      for (let energy = 0; energy < levels; energy++) {
        const setup = { game: 'twin-stars', options: { ...named, energy }, decks: [], content };
        setups.push({ setup, label: 'twin-stars', warnings: [], notices });
      }
    }
  }
  const tables = setups.flatMap((_, setup) =>
    entrants.flatMap(({ agent }, entrant) =>
      new Array<Table>(QUICK_AGENTS.includes(agent.name) ? QUICK_AGENT_TABLES : 1).fill({ entrants: [entrant], setup }),
    ),
  );
  const settings: StudySettings = { lineUps, targets, maxStates };
  return { kind: 'study-twin-stars', settings, setups, entrants, tables };
}
