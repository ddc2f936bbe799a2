/** Checks what a queue's job holds, by its task's declaration. */
import type { z } from 'zod';
import { hasUsersAgent, innerSpecOf, pathsOf } from '../../agents/uses.js';
import { InputError } from '../../engine/core/errors.js';
import { parseSpec, type Spec } from '../../engine/core/spec.js';
import { StoppedError } from '../executor.js';
import { findTask } from '../registry.js';
import type { Participants, QueueTask } from './shapes.js';

export async function checkInput(name: string, input: unknown): Promise<void> {
  check((await taskNamed(name)).input, input, `input of a "${name}" job`);
}

/** Checks a job's shared value, and finds the games and agents in it. */
export async function participantsOf(name: string, shared: unknown): Promise<Participants> {
  const found = await taskNamed(name);
  check(found.shared, shared, `shared value of a "${name}" job`);
  const participants = found.participants(shared);
  for (const agent of participants.agents) await checkInnerAgent(agent);
  return participants;
}

/** An agent inside another is named in an option, where no `--allow` flag would see it and no file would reach it. */
async function checkInnerAgent(outer: Spec): Promise<void> {
  const spec = await innerSpecOf(outer);
  if (spec === undefined) return;
  const inner = parseSpec(spec);
  const isPlain = (await innerSpecOf(inner)) === undefined && (await pathsOf(inner)).length === 0;
  if (isPlain && !(await hasUsersAgent([inner]))) return;
  throw new InputError(
    `On a queue, the agent inside "${outer.name}" must be built in and need no file, unlike "${spec}". Leave --queue out to play it.`,
  );
}

export function check<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  const [{ path, message }] = error.issues;
  throw new StoppedError(`The ${what} is not valid${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}.`);
}

async function taskNamed(name: string): Promise<QueueTask> {
  const task = await (await findTask(name))?.queued?.();
  if (task === undefined) throw new StoppedError(`The task "${name}" cannot run on a queue.`);
  return task;
}
