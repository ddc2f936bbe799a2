import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import { parseSpec } from '../../engine/core/spec.js';
import { isModulePath } from '../../engine/create.js';
import { PLAY_TASK, StoppedError } from '../executor.js';

const COUNT = z.int().min(0);
const OPTIONS = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const MOVES = z.array(z.string());
/** Far above any batch that a run sends. */
const MOST_BLOCKS = 2 ** 20;

const AGENT = z.looseObject({ name: z.string(), options: OPTIONS, label: z.string(), seesEverything: z.boolean() });
const SETUP = z.looseObject({
  game: z.string(),
  options: OPTIONS,
  decks: z.array(z.looseObject({ name: z.string() })),
});
const PLAN = z.looseObject({
  seed: z.string(),
  setups: z.array(SETUP).min(1),
  entrants: z.array(z.looseObject({ agent: AGENT, deck: COUNT.nullable() })).min(1),
  tables: z.array(z.looseObject({ entrants: z.array(COUNT).min(1).max(8), setup: COUNT.optional() })).min(1),
  starts: z.array(z.looseObject({ name: z.string(), state: z.array(z.int()), setup: COUNT.optional() })),
  sharedDeals: z.union([z.boolean(), z.number().int().min(1)]),
  keepMoves: z.union([COUNT, z.literal('all')]),
  moveTimeout: z.number().positive(),
});
const FIELD = z.looseObject({ setup: SETUP, seated: COUNT.max(8), players: COUNT.max(8) });
/** A network in training, with the text of its model. */
const NETWORK = z.strictObject({ model: z.string(), options: OPTIONS });
const CONTENDER = z.union([AGENT, NETWORK]);
const RANGE = z.object({ first: COUNT, count: COUNT.max(MOST_BLOCKS) });

/** Every game and agent that a job can load. They are parts of its shared value, so a change to one changes that. */
export interface Cast {
  readonly setups: readonly z.infer<typeof SETUP>[];
  readonly agents: readonly z.infer<typeof AGENT>[];
}

interface QueueTask {
  readonly input: z.ZodType;
  readonly shared: z.ZodType;
  cast(shared: unknown): Cast;
}

function task<Common>(input: z.ZodType, shared: z.ZodType<Common>, cast: (shared: Common) => Cast): QueueTask {
  return { input, shared, cast };
}

function castOfPlan({ setups, entrants }: z.infer<typeof PLAN>): Cast {
  return { setups, agents: entrants.map(({ agent }) => agent) };
}

/** The only tasks that a worker takes from a queue. What `cast` leaves out escapes the worker's `--allow` flags. */
export const QUEUE_TASKS: Readonly<Record<string, QueueTask>> = {
  [PLAY_TASK]: task(z.object({ firstBlock: COUNT, blocks: COUNT.max(MOST_BLOCKS) }), PLAN, castOfPlan),
  'training/contest': task(
    RANGE,
    z.object({ field: FIELD, challenger: CONTENDER, holder: CONTENDER, seed: z.string() }),
    ({ field, challenger, holder }) => ({
      setups: [field.setup],
      agents: [challenger, holder].filter((contender) => 'name' in contender),
    }),
  ),
  'training/self-play': task(
    RANGE,
    z.object({
      field: FIELD,
      player: NETWORK,
      generation: COUNT,
      searched: z.number(),
      lambda: z.number(),
      seed: z.string(),
    }),
    ({ field }) => ({ setups: [field.setup], agents: [] }),
  ),
  'twin-stars/solve': task(
    z.object({
      setup: SETUP.extend({ game: z.literal('twin-stars') }),
      maxStates: COUNT,
      games: z.array(z.object({ seed: z.string(), energy: COUNT, moves: MOVES })),
    }),
    z.undefined(),
    () => ({ setups: [], agents: [] }),
  ),
  'unlimited/lab/usage': task(z.array(z.object({ game: COUNT, moves: MOVES })), PLAN, (plan) => ({
    setups: plan.setups,
    agents: [],
  })),
  'unlimited/soak/tables': task(
    z.object({ seed: z.string(), tables: z.array(z.object({ table: COUNT, games: COUNT })) }),
    z.array(z.looseObject({ id: z.string() })),
    () => ({ setups: [], agents: [] }),
  ),
  'unlimited/twin-suns/watch': task(
    COUNT,
    z.object({ plan: PLAN, settings: z.looseObject({ agent: AGENT, finisher: AGENT, sample: z.number() }) }),
    ({ plan, settings }) => ({
      setups: plan.setups,
      agents: [...castOfPlan(plan).agents, settings.agent, settings.finisher],
    }),
  ),
};

export function checkInput(name: string, input: unknown): void {
  check(taskNamed(name).input, input, `input of a "${name}" job`);
}

/** Checks a job's shared value, and finds the games and agents in it. */
export function castOf(name: string, shared: unknown): Cast {
  const found = taskNamed(name);
  check(found.shared, shared, `shared value of a "${name}" job`);
  const cast = found.cast(shared);
  for (const { name, options } of cast.agents) if (name === 'priority') checkInnerAgent(String(options.agent));
  return cast;
}

/** `priority` loads the agent that its option names, which no `--allow` flag would see and no file would reach. */
function checkInnerAgent(spec: string): void {
  const { name } = parseSpec(spec);
  if (!isModulePath(name) && !['external', 'neural', 'priority'].includes(name)) return;
  throw new InputError(
    `On a queue, the agent inside "priority" must be built in and need no file, unlike "${spec}". Leave --queue out to play it.`,
  );
}

export function check<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  const [{ path, message }] = error.issues;
  throw new StoppedError(`The ${what} is not valid${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}.`);
}

function taskNamed(name: string): QueueTask {
  if (Object.hasOwn(QUEUE_TASKS, name)) return QUEUE_TASKS[name];
  throw new StoppedError(`The task "${name}" cannot run on a queue. Tasks: ${Object.keys(QUEUE_TASKS).join(', ')}.`);
}
