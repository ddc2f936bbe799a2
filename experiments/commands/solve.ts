import { type EquilibriumLimits, findEquilibrium } from '../../agents/solver/equilibrium.js';
import { type ExactValue, openingOf, solveOpenings } from '../../agents/solver/solution.js';
import { loadSetup } from '../../datasets/setup.js';
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { isSolvable } from '../../engine/core/solvable.js';
import { checkedLimits, rulesToSolve } from '../run/solving.js';
import { formatCount, formatTable } from '../run/text.js';

export interface SolveOptions extends EquilibriumLimits {
  /** A spec, such as `pig:goal=50`. */
  readonly game: string;
  readonly onWarning?: (message: string) => void;
}

export interface Solved extends ExactValue {
  readonly game: string;
  /** Positions that are not over, chance nodes included. With hidden information, each way to reach one counts. */
  readonly states: number;
  /** With hidden information: both players' information sets, and the iterations of regret minimisation. */
  readonly informationSets?: number;
  readonly iterations?: number;
  /** With hidden information: what a best response gains against the solution, in score, averaged over the seats. */
  readonly exploitability?: number;
  /** Other openings that the same solve covers, each with the options that give it: `{ energy: 3 }`. */
  readonly openings: readonly (ExactValue & { readonly options: Readonly<Record<string, number>> })[];
  readonly notices: readonly string[];
}

type Findings = Omit<Solved, 'game' | 'notices'>;

/** The first player's expected score under best play, between proven bounds. */
export async function solve(options: SolveOptions): Promise<Solved> {
  const { game, onWarning } = options;
  if (typeof game !== 'string') throw new InputError("Solving needs a game, such as { game: 'pig' }.");
  const { setup, warnings, notices } = await loadSetup(game);
  for (const warning of warnings) onWarning?.(warning);
  const rules = await rulesToSolve(setup);
  const limits = checkedLimits(rules, options);
  const found = (rules.hiddenInformation ? solveHidden : solveOpen)(rules, limits);
  if (found.upper - found.lower > limits.tolerance) {
    const advice = rules.hiddenInformation ? ' More --max-iterations would narrow them.' : '';
    onWarning?.(`The bounds stopped ${(found.upper - found.lower).toPrecision(2)} apart. They still hold.${advice}`);
  }
  return { game, ...found, notices };
}

function solveOpen(rules: Rules, limits: EquilibriumLimits): Findings {
  const solution = solveOpenings(rules, limits);
  const others = isSolvable(rules) ? (rules.otherOpenings?.() ?? []) : [];
  const openings = others.map((opening) => ({ options: opening.options, ...solution.valueOf(opening.state) }));
  return { ...solution.valueOf(openingOf(rules)), states: solution.states, openings };
}

function solveHidden(rules: Rules, limits: EquilibriumLimits): Findings {
  const { value, lower, upper, form, iterations } = findEquilibrium(rules, limits);
  const informationSets = form.sides[0].sets.length + form.sides[1].sets.length;
  const exploitability = (upper - lower) / rules.players;
  return { value, lower, upper, states: form.states, informationSets, iterations, exploitability, openings: [] };
}

const DIGITS = 10;

/** Bounds are rounded outwards, so that the printed ones hold too. */
function figures({ value, lower, upper }: ExactValue): string[] {
  const scale = 10 ** DIGITS;
  return [value, Math.floor(lower * scale) / scale, Math.ceil(upper * scale) / scale].map((at) => at.toFixed(DIGITS));
}

export function describeSolved(solved: Solved): string {
  const [value, lower, upper] = figures(solved);
  const { informationSets, iterations = 0, exploitability } = solved;
  const measure = informationSets === undefined ? 'chance to win' : 'expected score';
  const lines = [
    `${solved.game}: under best play the first player's ${measure} is ${value}.`,
    `It is proven to lie from ${lower} to ${upper}, over ${formatCount(solved.states)} states.`,
  ];
  if (informationSets !== undefined) {
    lines.push(
      `It has ${formatCount(informationSets)} information sets. After ${formatCount(iterations)} iterations, ` +
        `a best response gains ${exploitability?.toPrecision(2)} against the solution.`,
    );
  }
  if (solved.openings.length > 0) {
    const header = [...Object.keys(solved.openings[0].options), 'value', 'lower', 'upper'];
    const rows = solved.openings.map((opening) => [...Object.values(opening.options).map(String), ...figures(opening)]);
    lines.push('', formatTable([header, ...rows], 0));
  }
  return [...lines, ...solved.notices.map((notice) => `\n${notice}`)].join('\n');
}
