import { z } from 'zod';
import { InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import { type DataFile, isMapping, readDataFile } from './data-file.js';
import { refuseNewer } from './format-version.js';

export const EXPERIMENT_FILE_VERSION = 1;
const MAX_LIST = 1000;

const needs = (what: string): { error: string } => ({ error: `must be ${what}` });
const scalar = z.union([z.string().trim().min(1), z.number(), z.boolean()], needs('a word or a number'));
const text = z.union([z.string().trim().min(1), z.number()], needs('a word or a number')).transform(String);
/** A number in quotes is still that number. */
const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*[-+]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
const number = z.preprocess(unquoted, z.number(needs('a number, such as 0.5')));
const whole = (least: number): z.ZodType<number> =>
  z.preprocess(unquoted, z.int(needs('a whole number, in digits alone')).min(least, needs(`at least ${least}`)));
/** One value stands for a list of one. */
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess(
    (value) => (Array.isArray(value) || value === undefined ? value : [value]),
    z
      .array(item)
      .min(1, needs('a list of one or more'))
      .max(MAX_LIST, needs(`a list of at most ${MAX_LIST}`)),
  );

/** YAML reads `ismcts: iterations=100` and `ismcts: {iterations: 100}` as mappings. Both mean the spec. */
function flattenSpec(value: unknown): unknown {
  if (!isMapping(value) || Object.keys(value).length !== 1) return value;
  const [[name, options]] = Object.entries(value);
  if (options === null) return name;
  if (typeof options === 'string') return `${name}:${options}`;
  if (!isMapping(options) || !Object.values(options).every((option) => scalar.safeParse(option).success)) return value;
  const pairs = Object.entries(options).map(([key, option]) => `${key}=${option}`);
  return pairs.length === 0 ? name : `${name}:${pairs.join(',')}`;
}

const spec = z.preprocess(flattenSpec, z.string(needs('a spec, such as name or name:key=value')).trim());

/** YAML reads `Wampa.cost: 3` as a mapping, which means the change `Wampa.cost=3`. */
function flattenChanges(value: unknown): unknown {
  const isSimple = (part: unknown): boolean => scalar.safeParse(part).success;
  const pairs = (item: unknown): unknown =>
    isMapping(item) && Object.values(item).every(isSimple) ? Object.entries(item).map((pair) => pair.join('=')) : item;
  return [value].flat().flatMap(pairs);
}

const changes = z.preprocess(flattenChanges, listOf(z.string(needs('a change, such as Wampa.cost=3')).trim()));

const everyCommand = {
  format: z.preprocess(unquoted, z.literal(EXPERIMENT_FILE_VERSION, needs('1 for this Kessel'))).optional(),
  title: text.optional(),
  game: spec,
  set: changes.optional(),
  sweep: z.record(z.string(), listOf(scalar), needs('a mapping, such as game.variant: [full, quick]')).optional(),
};
const common = {
  ...everyCommand,
  games: whole(1).optional(),
  seed: text.optional(),
  keepMoves: z.union([z.literal('all'), whole(0)], needs('a whole number or all')).optional(),
  moveTimeout: number.optional(),
};
const table = { ...common, agents: listOf(spec), decks: listOf(text).optional() };

const COMMANDS = {
  match: z.strictObject({ ...table, precision: number.optional() }),
  tournament: z.strictObject({
    ...table,
    precision: number.optional(),
    gauntlet: z
      .preprocess((value) => (typeof value === 'boolean' ? (value ? 1 : undefined) : value), whole(1).optional())
      .optional(),
    players: whole(1).optional(),
    starts: listOf(text).optional(),
  }),
  sprt: z.strictObject({
    ...table,
    elo0: number,
    elo1: number,
    alpha: number.optional(),
    beta: number.optional(),
    model: z.enum(['logistic', 'normalized'], needs('logistic or normalized')).optional(),
  }),
  ladder: z.strictObject({
    ...common,
    agent: spec,
    budgets: listOf(number).optional(),
    option: text.optional(),
    against: spec.optional(),
    deck: text.optional(),
    players: whole(1).optional(),
    precision: number.optional(),
  }),
  solve: z.strictObject({
    ...everyCommand,
    maxStates: whole(1).optional(),
    maxIterations: whole(1).optional(),
    tolerance: number.optional(),
  }),
};

type Command = keyof typeof COMMANDS;

/** A command's name, with its flags as fields. */
export type Experiment = { [Name in Command]: { command: Name } & z.infer<(typeof COMMANDS)[Name]> }[Command];

export interface ExperimentFile extends Pick<DataFile, 'placeOf'> {
  readonly experiment: Experiment;
}

/** Whether a YAML or JSON value is meant as an experiment, well formed or not. */
export function looksLikeExperiment(value: unknown): boolean {
  return isMapping(value) && ['command', 'agents', 'agent', 'sweep', 'games'].some((field) => field in value);
}

/** Reads an experiment file and checks its shape. What the specs and paths in it refer to is not looked at. */
export function readExperimentFile(file: string): ExperimentFile {
  const { value, placeOf } = readDataFile(file);
  if (!isMapping(value)) {
    throw new InputError(
      `${file}:1: an experiment is a mapping with fields such as "game: duels" and "agents: [random]".`,
    );
  }
  refuseNewer({ value, placeOf }, 'format', EXPERIMENT_FILE_VERSION);
  const { command = 'match', ...fields } = value;
  const names = Object.keys(COMMANDS);
  if (typeof command !== 'string' || !names.includes(command)) {
    const hint = didYouMean(String(command), names);
    throw new InputError(`${placeOf(['command'])}: "command" must be one of ${names.join(', ')}.${hint}`);
  }
  const schema = COMMANDS[command as Command];
  const parsed = schema.safeParse(fields, { reportInput: true });
  if (parsed.success) return { experiment: { command, ...parsed.data } as Experiment, placeOf };
  const { issues } = parsed.error;
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys')?.keys[0];
  if (unknown !== undefined) {
    const known = ['command', ...Object.keys(schema.shape)];
    const owner = names.find((name) => Object.hasOwn(COMMANDS[name as Command].shape, unknown));
    const hint =
      owner === undefined || unknown === 'agent' ? didYouMean(unknown, known) : ` It belongs to "command: ${owner}".`;
    throw new InputError(
      `${placeOf([unknown])}: a ${command} has no field "${unknown}".${hint} Fields: ${known.join(', ')}.`,
    );
  }
  const [{ path, message, input }] = issues;
  const field = path.filter((step) => typeof step === 'string').join(' ');
  if (!(path[0] in fields)) throw new InputError(`${placeOf(path)}: a ${command} needs the field "${field}".`);
  const found = input === null || input === '' ? 'is empty' : `is ${JSON.stringify(input)?.slice(0, 60)}`;
  throw new InputError(
    `${placeOf(path)}: "${field}" ${found}, but ${message.startsWith('must') ? message : 'must have a value'}.`,
  );
}
