/** Ways to win or lose that ask a track for a value which it does not have. */
import type { Cards, Formula, Track } from '../../../engine/twin-stars/cards.js';
import { parseFormula, type Term } from '../../../engine/twin-stars/compiler/parse-formula.js';

interface Comparison {
  readonly holds: (value: number, threshold: number) => boolean;
  readonly words: string;
  /** The same comparison with its sides swapped. */
  readonly mirror: string;
}

const COMPARISONS: Readonly<Record<string, Comparison>> = {
  '==': { holds: (value, threshold) => value === threshold, words: 'reach', mirror: '==' },
  '>=': { holds: (value, threshold) => value >= threshold, words: 'reach', mirror: '<=' },
  '>': { holds: (value, threshold) => value > threshold, words: 'pass', mirror: '<' },
  '<=': { holds: (value, threshold) => value <= threshold, words: 'fall to', mirror: '>=' },
  '<': { holds: (value, threshold) => value < threshold, words: 'fall below', mirror: '>' },
};

type Tracks = ReadonlyMap<string, Track>;

function tracksOf({ scenario }: Cards): Tracks {
  const ofRoles = Object.entries(scenario.roles ?? {}).flatMap(([seat, role]) =>
    Object.entries(role.tracks ?? {}).flatMap(([name, track]) =>
      [seat, role.name ?? seat].map((owner): [string, Track] => [`${owner}.${name}`, track]),
    ),
  );
  return new Map([...Object.entries(scenario.tracks ?? {}), ...ofRoles]);
}

function constantOf(term: Term): number {
  if (term.kind === 'number') return term.value;
  const isDifference = term.kind === 'operator' && term.operator === '-';
  return isDifference ? constantOf(term.args[0]) - constantOf(term.args[1]) : Number.NaN;
}

function whyTrackNever(side: Term, { holds, words }: Comparison, other: Term, tracks: Tracks): string | null {
  const threshold = constantOf(other);
  const track = side.kind === 'name' ? tracks.get(side.name) : undefined;
  if (side.kind !== 'name' || track === undefined || Number.isNaN(threshold)) return null;
  const { min = 0, max = 0 } = track;
  const values = track.values ?? Array.from({ length: max - min + 1 }, (_, at) => min + at);
  if (values.some((value) => holds(value, threshold))) return null;
  const extent = track.values === undefined ? `it runs from ${min} to ${max}` : `its values are ${values.join(', ')}`;
  return `${side.name} can never ${words} ${threshold}, since ${extent}`;
}

/** Null unless the condition is sure to be false. */
function whyNever(term: Term, tracks: Tracks): string | null {
  if (term.kind !== 'operator') return null;
  const { operator, args } = term;
  if (operator === 'and' || operator === 'or') {
    const reasons = args.flatMap((arg) => whyNever(arg, tracks) ?? []);
    return reasons.length >= (operator === 'and' ? 1 : args.length) ? reasons.join(', and ') : null;
  }
  const comparison = COMPARISONS[operator];
  if (comparison === undefined) return null;
  const [left, right] = args;
  return (
    whyTrackNever(left, comparison, right, tracks) ?? whyTrackNever(right, COMPARISONS[comparison.mirror], left, tracks)
  );
}

/** The cards must have compiled. */
export function deadEndings(cards: Cards): string[] {
  const { win = [], lose = {} } = cards.scenario;
  const tracks = tracksOf(cards);
  const explain = (ending: string, formula: Formula): string[] => {
    if (typeof formula !== 'string') return [];
    const term = parseFormula(formula, (problem) => {
      throw new Error(problem);
    });
    const reason = whyNever(term, tracks);
    return reason === null ? [] : [`The ${ending} needs ${formula}, but ${reason}.`];
  };
  return [
    ...win.flatMap((formula) => explain('win', formula)),
    ...Object.entries(lose).flatMap(([name, formula]) => explain(`loss "${name}"`, formula)),
  ];
}
