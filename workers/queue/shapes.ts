/** The parts from which a task says what its jobs look like on a queue. */
import { z } from 'zod';

export const COUNT = z.int().min(0);
export const OPTIONS = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export const MOVES = z.array(z.string());
/** Far above any batch that a run sends. */
export const MOST_BLOCKS = 2 ** 20;

export const AGENT = z.looseObject({
  name: z.string(),
  options: OPTIONS,
  label: z.string(),
  seesEverything: z.boolean(),
});
export const SETUP = z.looseObject({
  game: z.string(),
  options: OPTIONS,
  decks: z.array(z.looseObject({ name: z.string() })),
});
export const PLAN = z.looseObject({
  seed: z.string(),
  setups: z.array(SETUP).min(1),
  entrants: z.array(z.looseObject({ agent: AGENT, deck: COUNT.nullable() })).min(1),
  tables: z.array(z.looseObject({ entrants: z.array(COUNT).min(1).max(8), setup: COUNT.optional() })).min(1),
  starts: z.array(z.looseObject({ name: z.string(), state: z.array(z.int()), setup: COUNT.optional() })),
  sharedDeals: z.union([z.boolean(), z.number().int().min(1)]),
  keepMoves: z.union([COUNT, z.literal('all')]),
  moveTimeout: z.number().positive(),
});

/** Every game and agent that a job can load. They are parts of its shared value, so a change to one changes that. */
export interface Participants {
  readonly setups: readonly z.infer<typeof SETUP>[];
  readonly agents: readonly z.infer<typeof AGENT>[];
}

/** What `participants` leaves out escapes the worker's `--allow` flags. */
export interface QueueTask {
  readonly input: z.ZodType;
  readonly shared: z.ZodType;
  participants(shared: unknown): Participants;
}

/** Leave `participants` out only if the schemas let a job name no game or agent of its choice. */
export function queueTask<Common>(
  input: z.ZodType,
  shared: z.ZodType<Common>,
  participants: (shared: Common) => Participants = () => ({ setups: [], agents: [] }),
): QueueTask {
  return { input, shared, participants };
}

export function participantsOfPlan({ setups, entrants }: z.infer<typeof PLAN>): Participants {
  return { setups, agents: entrants.map(({ agent }) => agent) };
}

export const PLAY_JOB: QueueTask = queueTask(
  z.object({ firstBlock: COUNT, blocks: COUNT.max(MOST_BLOCKS) }),
  PLAN,
  participantsOfPlan,
);
