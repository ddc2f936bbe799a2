/**
 * Tunes an agent's numeric options by simultaneous perturbation (SPSA: Spall 1992). Two nearby agents play, and the winner
 * pulls.
 */
import type { ResolvedAgent } from '../../agents/agent.js';
import { createAgent, loadDefinition, resolveAgent } from '../../agents/registry.js';
import { ResultFolder } from '../../datasets/runs/result-folder.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import { formatSpec, type OptionTable, parseSpec, readOptions } from '../../engine/core/spec.js';
import { startProgress } from '../../workers/progress.js';
import { checkCount, DEFAULT_SEED, type RunControls } from '../run/options.js';
import { withExecutor } from '../run/tasks.js';
import { type ContestResult, playContest } from './contest.js';
import { drawTable, type FieldOptions, loadField } from './field.js';

const MOST = 1_000_000;
/** The first step's perturbation, and its move for each point of score above par, as shares of an option's range. */
const REACH = 0.2;
const GAIN = 0.4;
/** Spall's exponents, by which those two shrink. */
const REACH_DECAY = 0.101;
const GAIN_DECAY = 0.602;

export interface TuneOptions extends FieldOptions, RunControls {
  /** The spec to start from. Options that are not varied keep their values. */
  readonly agent: string;
  /** Each as `name=least..most`. */
  readonly vary: readonly string[];
  readonly steps?: number;
  /** Games in each step. */
  readonly games?: number;
  /** Games of the tuned agent against the first, on new deals. */
  readonly checkGames?: number;
  readonly seed?: string | number;
  /** A new folder for `tune.json`. The default is a fresh one under `runs/`. */
  readonly out?: string;
}

type Values = Readonly<Record<string, number>>;

export interface TuneSummary {
  readonly game: string;
  readonly agent: string;
  /** The spec with the values found. */
  readonly tuned: string;
  readonly values: Values;
  /** The values after each step. */
  readonly path: readonly Values[];
  /** The tuned agent against the one given. */
  readonly check: ContestResult;
  /** Whether the whole of that interval is above par. */
  readonly improved: boolean;
  readonly notices: readonly string[];
  readonly folder: string;
}

interface Range {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  readonly isWhole: boolean;
}

function readRanges(texts: readonly string[], owner: string, table: OptionTable): Range[] {
  if (!Array.isArray(texts) || texts.length === 0)
    throw new InputError('Name an option to vary, such as exploration=0.1..2.');
  const seen = new Set<string>();
  return texts.map((text) => {
    const [, name, ...bounds] = /^\s*([^=\s]+)\s*=(.+?)\.\.(.+)$/.exec(String(text).slice(0, 200)) ?? [];
    if (name === undefined)
      throw new InputError(`"${text}" is not of the form name=least..most, such as exploration=0.1..2.`);
    if (Object.hasOwn(table, name) && !['integer', 'number'].includes(table[name].type)) {
      throw new InputError(`${owner} option "${name}" is not a number, so it cannot be tuned.`);
    }
    const [least, most] = bounds.map((bound) => Number(readOptions(owner, table, { [name]: bound })[name]));
    if (least >= most) throw new InputError(`In "${text}", the first number must be less than the second.`);
    if (seen.has(name)) throw new InputError(`The option "${name}" is varied twice.`);
    seen.add(name);
    return { name, least, most, isWhole: table[name].type === 'integer' };
  });
}

function withinRange(share: number): number {
  return Math.min(1, Math.max(0, share));
}

/** `point` holds a share of each range. */
function valuesAt(ranges: readonly Range[], point: readonly number[]): Values {
  const entries = ranges.map(({ name, least, most, isWhole }, index) => {
    const value = least + withinRange(point[index]) * (most - least);
    const decimals = isWhole ? 0 : Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(most - least))));
    return [name, Math.min(most, Math.max(least, Number(value.toFixed(decimals))))];
  });
  return Object.fromEntries(entries);
}

export async function tune(options: TuneOptions): Promise<TuneSummary> {
  const steps = checkCount('steps', options.steps ?? 100, 1, MOST);
  const games = checkCount('games', options.games ?? 32, 2, MOST);
  const checkGames = checkCount('checkGames', options.checkGames ?? 1000, 2, MOST);
  const seed = String(options.seed ?? DEFAULT_SEED);
  if (typeof options.agent !== 'string') throw new InputError("Give an agent to tune, such as { agent: 'ismcts' }.");
  const field = await loadField(options);
  const spec = parseSpec(options.agent);
  const first = await resolveAgent(options.agent);
  const ranges = readRanges(options.vary, `Agent "${spec.name}"`, (await loadDefinition(first.name)).options);
  const agentAt = (point: readonly number[]): ResolvedAgent => ({
    ...first,
    options: { ...first.options, ...valuesAt(ranges, point) },
  });
  let point = ranges.map(({ name, least, most }) =>
    first.options[name] === undefined ? 0.5 : withinRange((Number(first.options[name]) - least) / (most - least)),
  );
  (await createAgent(first, await drawTable(field, ''))).close?.();
  const folder = new ResultFolder('tune', options);

  return withExecutor(options, async (executor) => {
    const random = new Random(`${seed}/directions`);
    const points: number[][] = [];
    const progress = startProgress(options.progress, 'steps', steps);
    try {
      for (let step = 0; step < steps; step++) {
        const signs = ranges.map(() => 2 * random.below(2) - 1);
        // Whole numbers must differ between the two sides, or their games say nothing.
        const reaches = ranges.map(({ least, most, isWhole }) =>
          Math.max(REACH / (step + 1) ** REACH_DECAY, isWhole ? 0.51 / (most - least) : 0),
        );
        const [challenger, holder] = [1, -1].map((side) =>
          agentAt(point.map((share, index) => share + side * signs[index] * reaches[index])),
        );
        const contest = { field, challenger, holder, seed: `${seed}/step/${step}` };
        const { score, par } = await playContest(contest, games, { signal: options.signal, executor });
        const gain = GAIN / (1 + step / (1 + steps / 10)) ** GAIN_DECAY;
        point = point.map((share, index) => withinRange(share + gain * (score - par) * signs[index]));
        points.push(point);
        progress.advance(1);
      }
    } finally {
      progress.stop();
    }
    // The mean of the later steps has less noise than the last alone.
    const later = points.slice(Math.floor(steps / 2));
    const settled = ranges.map((_, index) => later.reduce((sum, shares) => sum + shares[index], 0) / later.length);
    const values = valuesAt(ranges, settled);
    const contest = { field, challenger: agentAt(settled), holder: first, seed: `${seed}/check` };
    const check = await playContest(contest, checkGames, { ...options, executor });
    const result = {
      game: options.game,
      agent: options.agent,
      tuned: formatSpec({ name: spec.name, options: { ...spec.options, ...values } }),
      values,
      path: points.map((shares) => valuesAt(ranges, shares)),
      check,
      improved: check.interval[0] > check.par,
      notices: field.notices,
    };
    const { game, decks = [], agent, vary } = options;
    const settings = { game, decks, players: field.players, agent, vary, steps, games, checkGames, seed };
    return { ...result, folder: folder.save(settings, result) };
  });
}
