import type { Experiment, ExperimentFile } from '../../../datasets/experiment-file.js';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { formatSpec, type Options, type OptionValue, parseSpec } from '../../../engine/core/spec.js';

export const MAX_POINTS = 1000;
const MAX_KEYS = 100;

/** One combination of the swept values, and the experiment with those values in place. */
export interface Point {
  readonly values: Options;
  readonly experiment: Experiment;
}

/** Every combination, with the last key varying fastest. With no sweep there is one point. */
export function sweepPoints({ experiment, placeOf }: ExperimentFile): Point[] {
  const sweep = Object.entries(experiment.sweep ?? {});
  if (sweep.length > MAX_KEYS)
    throw new InputError(`${placeOf(['sweep'])}: the sweep has ${sweep.length} keys, and the limit is ${MAX_KEYS}.`);
  const count = sweep.reduce((product, [, values]) => product * values.length, 1);
  if (count > MAX_POINTS) {
    throw new InputError(`${placeOf(['sweep'])}: the sweep has ${count} points, and the limit is ${MAX_POINTS}.`);
  }
  const swept = new Set<string>();
  let points: Point[] = [{ values: {}, experiment }];
  for (const [key, values] of sweep) {
    try {
      const { targets, option } = readKey(experiment, key);
      for (const target of targets) {
        if (swept.has(`${target}.${option}`)) throw new InputError(`${target}.${option} is swept twice.`);
        if (option === '' && [...swept].some((earlier) => earlier.startsWith(`${target}.`))) {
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
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${placeOf(['sweep', key])}: ${error.message}`) : error;
    }
  }
  return points;
}

/** An experiment's specs by the names that a sweep calls them, each with its path in the file. */
export function specsOf(experiment: Experiment): Map<string, { spec: string; path: (string | number)[] }> {
  const specs = new Map([['game', { spec: experiment.game, path: ['game'] as (string | number)[] }]]);
  if ('agents' in experiment) {
    for (const [at, spec] of experiment.agents.entries()) specs.set(`agent${at + 1}`, { spec, path: ['agents', at] });
    return specs;
  }
  specs.set('agent', { spec: experiment.agent, path: ['agent'] });
  if (experiment.against !== undefined) specs.set('against', { spec: experiment.against, path: ['against'] });
  return specs;
}

/** A key is `seed`, or the name of a spec with or without `.option`. `agents` names them all. */
function readKey(experiment: Experiment, key: string): { targets: string[]; option: string } {
  const [, target, option] = /^([^.]*)\.?(.*)$/s.exec(key) ?? [];
  const specs = [...specsOf(experiment).keys()];
  if (key === 'seed' || specs.includes(target)) return { targets: [target], option };
  if (target === 'agents') return { targets: specs.filter((name) => name !== 'game'), option };
  const names = [...specs, 'agents'];
  const hint = option === '' ? ` Did you mean "game.${key}" or "${specs[1]}.${key}"?` : didYouMean(target, names);
  throw new InputError(
    `"${key}" cannot be swept.${hint} A key is seed, or one of ${names.join(', ')}, with or without .option.`,
  );
}

function withValue(experiment: Experiment, target: string, option: string, value: OptionValue): Experiment {
  const found = specsOf(experiment).get(target);
  if (found === undefined) return { ...experiment, seed: String(value) };
  const { name, options } = parseSpec(found.spec);
  const spec = option === '' ? String(value) : formatSpec({ name, options: { ...options, [option]: value } });
  const [field, index] = found.path;
  if (!('agents' in experiment) || index === undefined) return { ...experiment, [field]: spec };
  return { ...experiment, agents: experiment.agents.with(Number(index), spec) };
}
