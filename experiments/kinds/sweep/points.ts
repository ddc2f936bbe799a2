import type { Experiment, ExperimentFile } from '../../../datasets/experiment-file.js';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { formatSpec, type Options, type OptionValue, parseSpec } from '../../../engine/core/spec.js';
import { parsePatch } from '../what-if/patches.js';
import { rangeOf } from '../what-if/ranges.js';

export const MAX_POINTS = 1000;
const MAX_KEYS = 100;
/** The field that holds an experiment's changes, and the start of a key that sweeps one. */
export const CHANGES = 'set';

/** One combination of the swept values, and the experiment with those values in place. */
export interface Point {
  readonly values: Options;
  readonly experiment: Experiment;
}

/** Every combination, with the last key varying fastest. With no sweep there is one point. */
export function sweepPoints({ experiment, placeOf }: ExperimentFile): Point[] {
  const given = Object.entries(experiment.sweep ?? {});
  if (given.length > MAX_KEYS)
    throw new InputError(`${placeOf(['sweep'])}: the sweep has ${given.length} keys, and the limit is ${MAX_KEYS}.`);
  const placed = <Result>(key: string, read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${placeOf(['sweep', key])}: ${error.message}`) : error;
    }
  };
  const sweep = given.map(([key, values]) => [key, placed(key, () => withRangesListed(key, values))] as const);
  const count = sweep.reduce((product, [, values]) => product * values.length, 1);
  if (count > MAX_POINTS) {
    throw new InputError(`${placeOf(['sweep'])}: the sweep has ${count} points, and the limit is ${MAX_POINTS}.`);
  }
  const swept = new Set<string>();
  let points: Point[] = [{ values: {}, experiment }];
  for (const [key, values] of sweep) {
    placed(key, () => {
      const { targets, option } = readKey(experiment, key);
      for (const target of targets) {
        if (swept.has(`${target}.${option}`)) throw new InputError(`${target}.${option} is swept twice.`);
        if (option === '' && target !== CHANGES && [...swept].some((earlier) => earlier.startsWith(`${target}.`))) {
          throw new InputError(`this would undo the options of ${target} swept above, so put it before them.`);
        }
        swept.add(`${target}.${option}`);
      }
      const repeated = values.find((value, at) => values.map(String).indexOf(String(value)) < at);
      if (repeated !== undefined) throw new InputError(`the value ${repeated} is listed twice.`);
      points = points.flatMap((point) =>
        values.map((value) => ({
          values: { ...point.values, [key]: value },
          experiment: targets.reduce((changed, target) => withValue(changed, target, option, value), point.experiment),
        })),
      );
    });
  }
  return points;
}

/** Only a change takes ranges, since `1..5` can be a seed, or the text of an option. */
function withRangesListed(key: string, values: readonly OptionValue[]): OptionValue[] {
  if (!key.startsWith(`${CHANGES}.`)) return [...values];
  return values.flatMap((value) => rangeOf(parsePatch(`${key.slice(CHANGES.length + 1)}=${value}`))?.numbers ?? value);
}

/** An experiment's specs by the names that a sweep calls them, each with its path in the file. */
export function specsOf(experiment: Experiment): Map<string, { spec: string; path: (string | number)[] }> {
  const specs = new Map([['game', { spec: experiment.game, path: ['game'] as (string | number)[] }]]);
  if ('agents' in experiment) {
    for (const [at, spec] of experiment.agents.entries()) specs.set(`agent${at + 1}`, { spec, path: ['agents', at] });
    return specs;
  }
  if (!('agent' in experiment)) return specs;
  specs.set('agent', { spec: experiment.agent, path: ['agent'] });
  if (experiment.against !== undefined) specs.set('against', { spec: experiment.against, path: ['against'] });
  return specs;
}

/** A key is `seed`, or `set` or the name of a spec, with or without `.option`. `agents` names all the agents. */
function readKey(experiment: Experiment, key: string): { targets: string[]; option: string } {
  const [, target, option] = /^([^.]*)\.?(.*)$/s.exec(key) ?? [];
  const specs = [...specsOf(experiment).keys()];
  const agents = specs.filter((name) => name !== 'game');
  const playsGames = agents.length > 0;
  if ((playsGames && key === 'seed') || target === CHANGES || specs.includes(target))
    return { targets: [target], option };
  if (playsGames && target === 'agents') return { targets: agents, option };
  const names = [...specs, ...(playsGames ? ['agents'] : [])];
  const guesses = specs.slice(0, 2).map((name) => `"${name}.${key}"`);
  const hint = option === '' ? ` Did you mean ${guesses.join(' or ')}?` : didYouMean(target, names);
  throw new InputError(
    `"${key}" cannot be swept.${hint} A key is ${playsGames ? 'seed, or ' : ''}one of ${names.join(', ')}, with or ` +
      `without .option. For a change to a card, write "${CHANGES}.${key}".`,
  );
}

function withValue(experiment: Experiment, target: string, option: string, value: OptionValue): Experiment {
  if (target === CHANGES) {
    return { ...experiment, set: [...(experiment.set ?? []), option === '' ? String(value) : `${option}=${value}`] };
  }
  const found = specsOf(experiment).get(target);
  if (found === undefined) return { ...experiment, seed: String(value) } as Experiment;
  const { name, options } = parseSpec(found.spec);
  const spec = option === '' ? String(value) : formatSpec({ name, options: { ...options, [option]: value } });
  const [field, index] = found.path;
  if (!('agents' in experiment) || index === undefined) return { ...experiment, [field]: spec };
  return { ...experiment, agents: experiment.agents.with(Number(index), spec) };
}
