import type { PlayedBlock } from '../../../datasets/runs/blocks.js';
import { InputError } from '../../../engine/core/errors.js';
import { type WithAgentObjects, withAgentObjects } from '../../run/agent-objects.js';
import { describeEntrants, describeSummary, entrantName } from '../../run/describe.js';
import type { RunDesign } from '../../run/design.js';
import type { RunKind } from '../../run/kind.js';
import type { RunOptions } from '../../run/options.js';
import { startRun } from '../../run/start.js';
import type { EntrantSummary, RunSummary } from '../../run/summary.js';
import { formatCount, shellWord } from '../../run/text.js';
import type { EloEstimate, OutcomeCounts } from '../../statistics/elo.js';
import { SequentialTest, type SprtSettings, widenedForStopping } from '../../statistics/sequential.js';
import { designMatch, type MatchField } from '../match/match.js';
import { formatElo, formatEloInterval } from '../tournament/describe.js';

export interface SprtField extends Pick<MatchField, 'game' | 'agents' | 'decks'> {
  /** H0: the first entrant leads by this much. */
  readonly elo0: number;
  /** H1: it leads by this much, which must be more. */
  readonly elo1: number;
  /** The chance of accepting H1 when H0 is true. The default is 0.05. */
  readonly alpha?: number;
  /** The chance of accepting H0 when H1 is true. The default is 0.05. */
  readonly beta?: number;
  /** The scale of the hypotheses. The default is `logistic`, which is ordinary Elo. */
  readonly model?: (typeof MODELS)[number];
}

/** `games` is the most to play. */
export interface SprtOptions extends WithAgentObjects<SprtField>, RunOptions {}

export interface SprtSummary extends RunSummary, SprtSettings {
  readonly llr: number;
  readonly bounds: readonly [number, number];
  /** Null if the games ran out first. */
  readonly accepted: 'H0' | 'H1' | null;
  /** How many pairs of games gave the first entrant each mean score. */
  readonly pairs: OutcomeCounts['outcomes'];
  /** The first entrant's lead. Null with no pairs. */
  readonly lead: EloEstimate | null;
}

const MODELS = ['logistic', 'normalized'] as const;
const DEFAULT_MOST_GAMES = 1_000_000;
const MOST_ELO = 1000;
/** A test takes up to about a million games over the square of the gap between its hypotheses. */
const LEAST_GAP = 0.1;

/** Plays pairs of games, with the seats swapped, until one of two hypotheses about the first entrant's lead is accepted. */
export async function sprt(options: SprtOptions): Promise<SprtSummary> {
  return withAgentObjects(options, async (named) => startRun(await designSprt(named), named));
}

export async function designSprt(field: SprtField, directory: string = '.'): Promise<RunDesign> {
  const settings = checkedSettings(field);
  const { game, agents, decks } = field;
  const design = await designMatch(
    { game, agents, decks: decks?.length === 1 ? [...decks, ...decks] : decks },
    directory,
  );
  if (design.entrants.length !== 2) {
    throw new InputError(`The test needs two seats, and ${game} has ${design.entrants.length}. Use a tournament.`);
  }
  return { ...design, kind: 'sprt', settings, defaultGames: DEFAULT_MOST_GAMES };
}

function checkedSettings({ elo0, elo1, alpha = 0.05, beta = 0.05, model = 'logistic' }: SprtField): SprtSettings {
  for (const [name, elo] of Object.entries({ elo0, elo1 })) {
    if (Number.isFinite(elo) && Math.abs(elo) <= MOST_ELO) continue;
    throw new InputError(`${name} is ${elo}, but must be a number from -${MOST_ELO} to ${MOST_ELO}.`);
  }
  if (elo1 <= elo0) throw new InputError(`elo1 is ${elo1}, but must be more than elo0, which is ${elo0}.`);
  if (Number((elo1 - elo0).toFixed(9)) < LEAST_GAP) {
    throw new InputError(
      `elo0 is ${elo0} and elo1 is ${elo1}, but they must be at least ${LEAST_GAP} apart: closer ones take over 100 million games to tell apart.`,
    );
  }
  for (const [name, chance] of Object.entries({ alpha, beta })) {
    if (!(chance > 0 && chance < 0.5)) throw new InputError(`${name} is ${chance}, but must be between 0 and 0.5.`);
  }
  if (!MODELS.includes(model)) throw new InputError(`model is "${model}", but must be ${MODELS.join(' or ')}.`);
  return { model, elo0, elo1, alpha, beta };
}

/** A pair with a failed game is left out. */
export function addPair(test: SequentialTest, { games }: PlayedBlock): boolean {
  const total = games.reduce((sum, { entrants, scores }) => {
    const first = entrants.indexOf(0);
    return sum + (1 + scores[first] - scores[1 - first]) / 2;
  }, 0);
  if (!Number.isNaN(total)) test.add(total / games.length);
  return test.accepted !== null;
}

function withWiderInterval(entrant: EntrantSummary): EntrantSummary {
  if (entrant.score === null) return entrant;
  const [low, high] = widenedForStopping(entrant.score, entrant.interval);
  return { ...entrant, interval: [Math.max(0, low), Math.min(1, high)] };
}

export const sprtKind: RunKind<SprtSettings, SprtSummary> = {
  stoppingRule({ settings }) {
    const test = new SequentialTest(settings);
    return (block) => addPair(test, block);
  },
  summarise(run, summary) {
    const { settings } = run.manifest;
    const test = new SequentialTest(settings);
    let expected = 0;
    // Past a torn shard the pairs are out of sequence, and wait for `resume`.
    for (const block of run.blocks()) if (block.block !== expected++ || addPair(test, block)) break;
    const { llr, bounds, accepted, tally, lead } = test;
    const pairs = tally.outcomes.toSorted((a, b) => a.score - b.score);
    return {
      ...summary,
      entrants: summary.entrants.map(withWiderInterval),
      ...settings,
      llr,
      bounds,
      accepted,
      pairs,
      lead,
    };
  },
  describe: (summary) => describeSummary(summary, [describeVerdict(summary), describeEntrants(summary)]),
};

export const EARLY_STOP = 'Stopping early tends to overstate it.';

export function verdictOf(summary: SprtSummary): string {
  const { accepted, elo0, elo1, model, llr, bounds } = summary;
  const [first, second] = summary.entrants.map(entrantName);
  const unit = model === 'normalized' ? 'normalised Elo' : 'Elo';
  const verdicts = {
    H1: `H1 accepted: ${first} leads ${second} by more than ${elo0} ${unit} (tested against ${elo1}).`,
    H0: `H0 accepted: ${first} does not lead ${second} by as much as ${elo1} ${unit} (tested against ${elo0}).`,
    none: `No verdict yet. To play more: kessel resume ${shellWord(summary.folder)}${summary.complete ? ' --games N' : ''}`,
  };
  const isBetween = accepted !== null && llr > bounds[0] && llr < bounds[1];
  return `${verdicts[accepted ?? 'none']}${isBetween ? ` The lead lies between ${elo0} and ${elo1}.` : ''}`;
}

function describeVerdict(summary: SprtSummary): string {
  const { llr, bounds, lead, pairs, alpha, beta } = summary;
  return [
    verdictOf(summary),
    `LLR ${llr.toFixed(2)}, with bounds ${bounds[0].toFixed(2)} and ${bounds[1].toFixed(2)} (alpha ${alpha}, beta ${beta})`,
    `Pairs by score: ${pairs.map(({ score, count }) => `${Number(score.toFixed(3))}: ${formatCount(count)}`).join(', ')}`,
    ...(lead === null
      ? []
      : [`Lead ${formatElo(lead.elo)} Elo (95%: ${formatEloInterval(lead.interval)}). ${EARLY_STOP}`]),
  ].join('\n');
}
