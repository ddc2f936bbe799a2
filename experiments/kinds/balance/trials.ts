/** Works out which different games a balance has to solve or play. */
import type { LoadedSetup } from '../../../datasets/game-content.js';
import { InputError } from '../../../engine/core/errors.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { createRules } from '../../../games/create.js';
import { counted } from '../../report/wording.js';
import type { DesignAids } from '../what-if/aids.js';
import { splitOpening } from '../what-if/exact.js';
import { formatValues, patchesOf, type Values } from '../what-if/ranges.js';
import { versionMaker } from '../what-if/versions.js';
import type { Target, Trials } from './folder.js';

const MAX_SETUPS = 500;

type Problem = string | undefined;

/** Numbers things from 0, by the first that has each key. */
class Distinct<Item> {
  readonly items: Item[] = [];
  private readonly indices: Map<string, number> = new Map();

  indexOf(item: Item, identity: unknown = item): number {
    const key = JSON.stringify(identity);
    if (!this.indices.has(key)) this.indices.set(key, this.items.push(item) - 1);
    return this.indices.get(key) as number;
  }
}

/** Why the numbers make no game, such as a track that starts past its end. Decks are checked when they are seated. */
async function faultOf(setup: GameSetup): Promise<Problem> {
  try {
    if (setup.decks.length === 0) await createRules(setup);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Numbers the setups and trials of versions as they are met. */
class TrialList {
  readonly setups: Distinct<LoadedSetup> = new Distinct();
  readonly trials: Distinct<number[]> = new Distinct();

  constructor(
    private readonly targets: readonly Target[],
    private readonly aids: DesignAids | undefined,
  ) {}

  /** A version's trials, from its setup for each variant. */
  add(variants: readonly LoadedSetup[]): number[] {
    return this.targets.map(({ level }) =>
      this.trials.indexOf(variants.map((loaded) => this.addSetup(this.atLevel(loaded, level)))),
    );
  }

  /** The first problem that any of a version's setups has. `problems` are by setup. */
  problemOf(version: readonly number[], problems: readonly Problem[]): Problem {
    return version.flatMap((trial) => this.trials.items[trial].flatMap((setup) => problems[setup] ?? []))[0];
  }

  private atLevel(loaded: LoadedSetup, level: string | null): LoadedSetup {
    const option = this.aids?.levels?.option;
    if (level === null || option === undefined) return loaded;
    return { ...loaded, setup: { ...loaded.setup, options: { ...loaded.setup.options, [option]: level } } };
  }

  private addSetup(loaded: LoadedSetup): number {
    const index = this.setups.indexOf({ ...loaded, warnings: [] }, splitOpening(loaded.setup, this.aids));
    if (index < MAX_SETUPS) return index;
    throw new InputError(
      `The ranges make more than the limit of ${MAX_SETUPS} different games. Narrow them, or vary fewer numbers at once.`,
    );
  }
}

interface Listed extends Pick<Trials, 'present' | 'versions'> {
  readonly list: TrialList;
}

export async function listTrials(
  specs: readonly string[],
  decks: readonly string[],
  combinations: readonly Values[],
  targets: readonly Target[],
  aids: DesignAids | undefined,
): Promise<Trials & { readonly notices: string[] }> {
  const makers = specs.map((spec) => versionMaker(spec, decks));
  const variantsAt = (values: Values): Promise<LoadedSetup[]> =>
    Promise.all(makers.map((make) => make(patchesOf(values))));
  const listAll = async (faults: readonly Problem[]): Promise<Listed> => {
    const list = new TrialList(targets, aids);
    const present = list.add(await variantsAt({}));
    const versions: (number[] | null)[] = [];
    for (const [at, values] of combinations.entries())
      versions.push(faults[at] ? null : list.add(await variantsAt(values)));
    return { list, present, versions };
  };
  const byVersion = async (
    { list, versions }: Listed,
    find: (setup: GameSetup) => Problem | Promise<Problem>,
  ): Promise<Problem[]> => {
    const problems = await Promise.all(list.setups.items.map(({ setup }) => find(setup)));
    return versions.map((version) => list.problemOf(version ?? [], problems));
  };
  const examples = (problems: readonly Problem[]): string[] =>
    problems.flatMap((problem, at) => (problem ? `${formatValues(combinations[at])}: ${problem}` : []));

  const all = await listAll([]);
  const faults = await byVersion(all, (setup) => faultOf(splitOpening(setup, aids).setup));
  const unplayable = examples(faults);
  if (unplayable.length === combinations.length)
    throw new InputError(`No combination can be played. The first is ${unplayable[0]}`);
  const sound = unplayable.length === 0 ? all : await listAll(faults);
  const [dead] = examples(await byVersion(sound, ({ content }) => aids?.deadEndings?.(content)[0]));
  const left = counted(unplayable.length, 'combination');
  const notices = [
    unplayable[0] && `The search leaves out ${left} that cannot be played, such as ${unplayable[0]}`,
    dead && `An ending cannot happen with some of the numbers, such as ${dead}`,
  ].filter(Boolean);
  const { list, present, versions } = sound;
  return { setups: list.setups.items, trials: list.trials.items, present, versions, notices };
}
