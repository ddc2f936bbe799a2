import type { Options, OptionTable } from '../core/spec.js';
import { DIFFICULTIES, MAX_ENERGY } from './cards.js';

/** The points on which the rulebook is silent or disputed. */
export interface Switches {
  readonly effectsOnReduction: boolean;
  readonly comboOnReduction: boolean;
  /** Left out, the scenario decides. */
  readonly loneCombos?: boolean;
  readonly reduceOne: boolean;
  readonly changedDiePlaced: boolean;
  readonly reachUnplaced: boolean;
  readonly instantFirst: boolean;
  readonly lateSpecials: boolean;
  readonly energyCap: boolean;
  readonly splitDamage: boolean;
  readonly keepDie: boolean;
}

const flag = (value: boolean | undefined, summary: string): OptionTable[string] => ({
  type: 'boolean',
  default: value,
  summary,
});

export const SWITCHES: Readonly<Record<keyof Switches, OptionTable[string]>> = {
  effectsOnReduction: flag(false, 'Effects also fire when a reduction lands on their slot, as the rulebook words it'),
  comboOnReduction: flag(false, 'A plain reduction can make a combo with the die about to be lifted'),
  loneCombos: flag(undefined, 'The reduced die can make a combo alone (default: as the scenario says, or false)'),
  reduceOne: flag(true, 'A 1 may be chosen for reduction while the other die is higher'),
  changedDiePlaced: flag(false, 'A die that is set, flipped, swapped or adjusted counts as placed'),
  reachUnplaced: flag(true, "A slot's ability can change the partner's die before it is placed"),
  instantFirst: flag(false, "A slot's Instant comes before its Effect"),
  lateSpecials: flag(true, 'Specials and re-rolls are still allowed once both dice are placed'),
  energyCap: flag(true, "Energy gains stop at the scenario's cap, or its Easy amount"),
  splitDamage: flag(false, 'Damage that names nobody may be split between the characters'),
  keepDie: flag(false, 'House rule: after a reduction the other die may stay instead of being rolled'),
};

export const TWIN_STARS_OPTIONS: OptionTable = {
  scenario: { type: 'text', default: 'outrun-the-flare', summary: 'A bundled scenario, or a file' },
  primary: { type: 'text', default: 'vessa-korr', summary: 'A bundled character, or a file' },
  secondary: { type: 'text', default: 'old-tobrin', summary: 'A different bundled character, or a file' },
  difficulty: { type: 'choice', choices: DIFFICULTIES, default: 'medium', summary: 'Which printed energy to use' },
  energy: { type: 'integer', min: 0, max: MAX_ENERGY, summary: 'Starting energy, in place of the difficulty' },
  ...SWITCHES,
  maxSteps: {
    type: 'integer',
    default: 10_000,
    min: 10,
    max: 1e9,
    summary: 'Moves and rolls after which a game is unfinished',
  },
  practice: { type: 'integer', min: 0, max: 1e9, summary: 'Seeds the practice that agents learn from (default: 0)' },
};

/** The switches among options that were checked against `TWIN_STARS_OPTIONS`. */
export function switchesOf(options: Options): Switches {
  const entries = Object.entries(SWITCHES).map(([name, { default: usual }]) => [name, options[name] ?? usual]);
  return Object.fromEntries(entries);
}
