import {
  DEFAULT_MAX_STATES,
  DEFAULT_TOLERANCE,
  type ExactValue,
  MOST_STATES,
  openingOf,
  type SolverLimits,
  solveOpenings,
} from '../../agents/solver/solution.js';
import { loadSetup } from '../../datasets/setup.js';
import { InputError } from '../../engine/core/errors.js';
import { isSolvable } from '../../engine/core/solvable.js';
import { createRules } from '../../games/create.js';
import { checkCount } from '../run/options.js';
import { formatCount, formatTable } from '../run/text.js';

/** Rounding keeps the bounds about this far apart. */
const LEAST_TOLERANCE = 1e-12;

export interface SolveOptions extends SolverLimits {
  /** A spec, such as `pig:goal=50`. */
  readonly game: string;
  readonly onWarning?: (message: string) => void;
}

export interface Solved extends ExactValue {
  readonly game: string;
  /** Positions that are not over, chance nodes included. */
  readonly states: number;
  /** Other openings that the same solve covers, each with the options that give it: `{ energy: 3 }`. */
  readonly openings: readonly (ExactValue & { readonly options: Readonly<Record<string, number>> })[];
  readonly notices: readonly string[];
}

/** The first player's exact chance to win under best play, a draw counting half, between proven bounds. */
export async function solve(options: SolveOptions): Promise<Solved> {
  const { game, maxStates = DEFAULT_MAX_STATES, tolerance = DEFAULT_TOLERANCE, onWarning } = options;
  if (typeof game !== 'string') throw new InputError("Solving needs a game, such as { game: 'pig' }.");
  checkCount('maxStates', maxStates, 1, MOST_STATES);
  if (!(tolerance >= LEAST_TOLERANCE && tolerance <= 1)) {
    throw new InputError(`The tolerance is ${tolerance}, but must be from ${LEAST_TOLERANCE} to 1.`);
  }
  const { setup, warnings, notices } = await loadSetup(game);
  for (const warning of warnings) onWarning?.(warning);
  const rules = await createRules(setup);
  const solution = solveOpenings(rules, { maxStates, tolerance });
  const exact = solution.valueOf(openingOf(rules));
  if (exact.upper - exact.lower > tolerance) {
    onWarning?.(`The bounds stopped ${(exact.upper - exact.lower).toPrecision(2)} apart. They still hold.`);
  }
  const others = isSolvable(rules) ? (rules.otherOpenings?.() ?? []) : [];
  const openings = others.map((opening) => ({ options: opening.options, ...solution.valueOf(opening.state) }));
  return { game, ...exact, states: solution.states, openings, notices };
}

const DIGITS = 10;

/** Bounds are rounded outwards, so that the printed ones hold too. */
function figures({ value, lower, upper }: ExactValue): string[] {
  const scale = 10 ** DIGITS;
  return [value, Math.floor(lower * scale) / scale, Math.ceil(upper * scale) / scale].map((at) => at.toFixed(DIGITS));
}

export function describeSolved(solved: Solved): string {
  const [value, lower, upper] = figures(solved);
  const lines = [
    `${solved.game}: under best play the first player's chance to win is ${value}.`,
    `It is proven to lie from ${lower} to ${upper}, over ${formatCount(solved.states)} states.`,
  ];
  if (solved.openings.length > 0) {
    const header = [...Object.keys(solved.openings[0].options), 'value', 'lower', 'upper'];
    const rows = solved.openings.map((opening) => [...Object.values(opening.options).map(String), ...figures(opening)]);
    lines.push('', formatTable([header, ...rows], 0));
  }
  return [...lines, ...solved.notices.map((notice) => `\n${notice}`)].join('\n');
}
