import { resolveAgent } from '../../../agents/registry.js';
import { duelsContent } from '../../../datasets/duels/content.js';
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Entrant, Table } from '../../../datasets/runs/plan.js';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { formatSpec, type Options, parseSpec, readOptions } from '../../../engine/core/spec.js';
import type { DuelsDeck } from '../../../engine/duels/cards.js';
import { duels } from '../../../engine/duels/game.js';
import type { RunDesign } from '../../run/design.js';
import { DEFAULT_SEED, type RunOptions } from '../../run/options.js';
import { LAYOUTS, withLayout } from './layouts.js';

export const STUDY_KIND = 'study-duels';
/** The name of the deck's own symbols, among the layouts. */
export const GIVEN_LAYOUT = 'given';
/** Pairings without search play this many times the games, since theirs cost almost nothing. */
export const CHEAP_REPEATS = 10;

const DEFAULT_AGENTS: readonly string[] = ['standard', 'heuristic', 'random'];
const CHEAP_AGENTS: readonly string[] = ['random', 'heuristic', 'fast'];
const MOST_AGENTS = 6;

export type Variant = 'quick' | 'full';

export interface DuelsStudyOptions extends RunOptions {
  /** Specs. The default is `standard`, `heuristic` and `random`. */
  readonly agents?: readonly string[];
  /** A bundled name or a file. */
  readonly deck?: string;
  /** Game options, such as `stakeFromHand=true,quickEnd=short`. */
  readonly rules?: string;
  /** Other symbol layouts to repeat the study over. The default is all of them. */
  readonly layouts?: readonly string[];
  /** Whether agents that search also play the full game, which takes most of the time. The default is true. */
  readonly searchFull?: boolean;
}

/** Two entrants, or one twice, in one variant and layout. */
export interface Pairing {
  readonly layout: string;
  readonly variant: Variant;
  readonly a: number;
  readonly b: number;
}

export interface StudySettings {
  readonly layouts: readonly { readonly name: string; readonly summary: string }[];
  readonly pairings: readonly Pairing[];
  /** An index into `pairings` for each of the plan's tables. */
  readonly pairingOfTable: readonly number[];
}

export async function designStudy(options: DuelsStudyOptions): Promise<RunDesign> {
  const entrants = await entrantsOf(options.agents ?? DEFAULT_AGENTS);
  const layouts = layoutsOf(options.layouts ?? Object.keys(LAYOUTS));
  const isCheap = (entrant: number): boolean => CHEAP_AGENTS.includes(entrants[entrant].agent.name);
  const setups: LoadedSetup[] = [];
  const tables: Table[] = [];
  const pairings: Pairing[] = [];
  const pairingOfTable: number[] = [];
  for (const variant of ['quick', 'full'] as const) {
    const given = await givenSetup(variant, options);
    for (const { name: layout } of layouts) {
      const setup = setups.push(laidOut(given, layout, String(options.seed ?? DEFAULT_SEED))) - 1;
      for (const [a, b] of pairsAmong(entrants.length)) {
        const cheap = isCheap(a) && isCheap(b);
        if (variant === 'full' && !cheap && options.searchFull === false) continue;
        // A searcher against itself is the dearest pairing, and is played on the deck as given alone.
        if (a === b && !cheap && layout !== GIVEN_LAYOUT) continue;
        const pairing = pairings.push({ layout, variant, a, b }) - 1;
        for (let repeat = 0; repeat < (cheap ? CHEAP_REPEATS : 1); repeat++) {
          tables.push({ entrants: [a, b], setup });
          pairingOfTable.push(pairing);
        }
      }
    }
  }
  const settings: StudySettings = { layouts, pairings, pairingOfTable };
  return { kind: STUDY_KIND, settings, setups, entrants, tables };
}

/** Every two different entrants, then each with itself. */
function pairsAmong(count: number): [number, number][] {
  const all = [...Array(count).keys()];
  const different = all.flatMap((a) => all.slice(a + 1).map((b): [number, number] => [a, b]));
  return [...different, ...all.map((a): [number, number] => [a, a])];
}

async function entrantsOf(specs: readonly string[]): Promise<Entrant[]> {
  if (!Array.isArray(specs) || specs.length < 1 || specs.length > MOST_AGENTS) {
    throw new InputError(`The study takes a list of 1 to ${MOST_AGENTS} agents.`);
  }
  const repeated = specs.find((spec, index) => specs.indexOf(spec) < index);
  if (repeated !== undefined) throw new InputError(`"${repeated}" is given twice. Each agent already plays itself.`);
  return Promise.all(specs.map(async (spec) => ({ agent: await resolveAgent(spec), deck: null })));
}

function layoutsOf(names: readonly string[]): StudySettings['layouts'] {
  const known = [GIVEN_LAYOUT, ...Object.keys(LAYOUTS)];
  return [...new Set([GIVEN_LAYOUT, ...names])].map((name) => {
    if (known.includes(name)) return { name, summary: LAYOUTS[name]?.summary ?? "the deck's own symbols" };
    throw new InputError(
      `There is no symbol layout "${name}".${didYouMean(name, known)} Layouts: ${known.join(', ')}.`,
    );
  });
}

async function givenSetup(variant: Variant, { rules, deck }: DuelsStudyOptions): Promise<LoadedSetup> {
  const switches: Options = { ...(rules ? parseSpec(`duels:${rules}`).options : {}), ...(deck && { deck }) };
  const fixed = ['variant', 'lead'].find((name) => name in switches);
  if (fixed !== undefined) throw new InputError(`The study varies "${fixed}" itself, so leave it out of the rules.`);
  const otherVariants = variant === 'quick' ? 'reshuffle' : 'quickEnd';
  const checked = readOptions('Game "duels"', duels.options, { ...switches, variant });
  const options = { ...checked, [otherVariants]: String(duels.options[otherVariants].default) };
  const { content, warnings = [], notices = [] } = await duelsContent.load(options, []);
  const label = formatSpec({ name: 'duels', options: switches });
  return { setup: { game: 'duels', options, decks: [], content }, label, warnings, notices };
}

function laidOut(given: LoadedSetup, layout: string, seed: string): LoadedSetup {
  if (layout === GIVEN_LAYOUT) return given;
  const content = withLayout(given.setup.content as DuelsDeck, layout, seed);
  return { ...given, setup: { ...given.setup, content }, notices: ['The other symbol layouts are invented.'] };
}
