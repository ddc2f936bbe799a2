import { InputError } from '../../../engine/core/errors.js';
import { formatSpec, parseSpec } from '../../../engine/core/spec.js';
import { describeEntrants, describeSummary } from '../../run/describe.js';
import type { RunDesign } from '../../run/design.js';
import type { RunKind } from '../../run/kind.js';
import type { RunOptions } from '../../run/options.js';
import { describePrecision, type PrecisionOptions, precisionRule } from '../../run/precision.js';
import { startRun } from '../../run/start.js';
import { formatTable } from '../../run/text.js';
import { formatElo, formatEloInterval, ratingCaveats } from './describe.js';
import { designTournament, type TournamentField } from './design.js';
import { summariseTournament, type TournamentSummary } from './tournament.js';

export interface LadderField extends Pick<TournamentField, 'game' | 'players' | 'precision'> {
  /** The spec of the agent whose budget varies. */
  readonly agent: string;
  readonly budgets?: readonly number[];
  /** The agent's option that takes the budgets. The default is `iterations`. */
  readonly option?: string;
  /** The one opponent of every rung. Left out, the rungs play each other. */
  readonly against?: string;
  /** The deck that everyone plays, in a game that needs one. */
  readonly deck?: string;
}

export interface LadderOptions extends LadderField, RunOptions {}

export interface LadderSummary extends TournamentSummary {
  readonly option: string;
  /** Smallest budget first. `entrant` is an index into `entrants` and `effort`. */
  readonly rungs: readonly { readonly budget: number; readonly entrant: number }[];
}

interface LadderSettings extends PrecisionOptions, Pick<LadderSummary, 'option' | 'rungs'> {}

const DEFAULT_BUDGETS: readonly number[] = [10, 30, 100, 300, 1000];

/** Rates one agent at several budgets, with the CPU time that each costs. */
export async function ladder(options: LadderOptions): Promise<LadderSummary> {
  return startRun(await designLadder(options), options);
}

export async function designLadder(field: LadderField, directory: string = '.'): Promise<RunDesign> {
  const { game, players, precision, against, deck, option = 'iterations' } = field;
  const budgets = [...new Set(field.budgets ?? DEFAULT_BUDGETS)].sort((a, b) => a - b);
  if (budgets.length < 2 || !budgets.every((budget) => budget > 0)) {
    throw new InputError('A ladder needs two or more different budgets, all above 0.');
  }
  const { name, options } = parseSpec(field.agent);
  if (Object.hasOwn(options, option)) {
    throw new InputError(`The ladder sets "${option}" to each budget in turn, so leave it out of "${field.agent}".`);
  }
  const specs = budgets.map((budget) => formatSpec({ name, options: { ...options, [option]: budget } }));
  const opposition =
    against === undefined ? { agents: specs } : { agents: [...specs, against], gauntlet: specs.length };
  const decks = deck === undefined ? [] : [deck];
  const design = await designTournament({ game, players, precision, decks, ...opposition }, directory);
  const settings: LadderSettings = {
    precision,
    option,
    rungs: budgets.map((budget, entrant) => ({ budget, entrant })),
  };
  return { ...design, kind: 'ladder', settings };
}

export const ladderKind: RunKind<LadderSettings, LadderSummary> = {
  summarise(run, summary) {
    const { option, rungs } = run.manifest.settings;
    return { ...summariseTournament(run, summary), option, rungs };
  },
  stoppingRule: (manifest) => precisionRule(manifest, true),
  describe: (summary) =>
    describeSummary(summary, [describeRungs(summary), describeEntrants(summary), describePrecision(summary)]),
};

function describeRungs({ option, rungs, entrants, prior }: LadderSummary): string {
  const rows = entrants.map(({ agent, elo, eloInterval }, index) => {
    const [rung, below] = [rungs[index], rungs[index - 1]];
    const gain = rung && below && (elo - entrants[below.entrant].elo) / Math.log2(rung.budget / below.budget);
    return [
      String(rung?.budget ?? agent),
      formatElo(elo),
      formatEloInterval(eloInterval),
      gain === undefined ? '' : formatElo(gain),
    ];
  });
  const table = formatTable([[option, 'Elo', '95% interval', 'Elo per doubling'], ...rows]);
  return [table, ...ratingCaveats([], prior)].join('\n');
}
