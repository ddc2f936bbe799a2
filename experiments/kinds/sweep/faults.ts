/** Finds the line of an experiment file that an error is about. */
import { resolveAgent } from '../../../agents/registry.js';
import type { Experiment, ExperimentFile } from '../../../datasets/experiment-file.js';
import { loadSetup } from '../../../datasets/setup.js';
import type { InputError } from '../../../engine/core/errors.js';
import type { Options } from '../../../engine/core/spec.js';
import { CHANGES, type Point, specsOf } from './points.js';

/** The line of the change that the error names, if any. `values` are the point's. */
export function placeOfChange(
  { experiment, placeOf }: ExperimentFile,
  values: Options,
  error: InputError,
): string | undefined {
  const isNamed = (change: string): boolean =>
    error.message.startsWith(`${change}: `) || error.message.includes(`"${change.replace(/[+-]?=.*/s, '').trim()}"`);
  const key = Object.keys(values).find((swept) =>
    swept === CHANGES
      ? isNamed(String(values[swept]))
      : swept.startsWith(`${CHANGES}.`) && isNamed(`${swept.slice(CHANGES.length + 1)}=${values[swept]}`),
  );
  if (key !== undefined) return placeOf(['sweep', key]);
  const fixed = experiment.set?.findIndex(isNamed) ?? -1;
  return fixed < 0 ? undefined : placeOf([CHANGES, fixed]);
}

/** The line of the spec that gives this error by itself, or else of the field that the error is about. */
export async function placeOfFault(
  read: ExperimentFile,
  point: Point,
  error: InputError,
  directory: string,
): Promise<string> {
  const { experiment, values } = point;
  const decks = 'decks' in experiment ? experiment.decks : [('deck' in experiment && experiment.deck) || []].flat();
  const specs = [...specsOf(experiment)];
  for (const [name, { spec, path }] of specs) {
    const loading = name === 'game' ? loadSetup(spec, decks, directory) : resolveAgent(spec, directory);
    if (
      await loading.then(
        () => true,
        (thrown: Error) => thrown.message !== error.message,
      )
    )
      continue;
    const key = Object.keys(values).find((swept) => {
      const [target, option] = swept.split('.');
      const applies = target === name || (target === 'agents' && name !== 'game');
      return applies && (option === undefined || error.message.includes(`"${option}"`));
    });
    const deck = name === 'game' ? (decks ?? []).findIndex((given) => error.message.includes(given)) : -1;
    return read.placeOf(key !== undefined ? ['sweep', key] : deck >= 0 ? ['decks', deck] : path);
  }
  const words: readonly string[] = error.message.toLowerCase().match(/\w+/g) ?? [];
  const field = words
    .map((word) => (word === 'agent' && 'agents' in experiment ? 'agents' : word))
    .map((word) => Object.keys(experiment).find((key) => key !== CHANGES && key.toLowerCase() === word))
    .find(Boolean);
  return read.placeOf(field !== undefined ? [field] : specs.length === 1 ? ['game'] : []);
}

/** Advice on two slips whose errors do not show their cause. */
export function hintFor(experiment: Experiment, values: Options): string {
  if ([...specsOf(experiment).values()].some(({ spec }) => /^\w+=/.test(spec)))
    return ' Inside [ ], put quotes round a spec that holds a comma.';
  const hasRange = Object.entries(values).some(
    ([key, value]) => !key.startsWith(CHANGES) && /^\d+\.\.\d/.test(`${value}`),
  );
  return hasRange ? ` Only a key that starts with "${CHANGES}." takes a range. Elsewhere, list the numbers.` : '';
}
