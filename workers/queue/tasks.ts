import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import { parseSpec } from '../../engine/core/spec.js';
import { isModulePath } from '../../engine/create.js';
import { PLAY_TASK, StoppedError } from '../executor.js';
import { type Cast, COUNT, castOfPlan, MOST_BLOCKS, PLAN, type QueueTask, queueTask } from './shapes.js';

const STUDIES = new URL('../../experiments/', import.meta.url);
const SUFFIX = `.queued${extname(import.meta.url)}`;

/** The study task `a/b` can run on a queue if `experiments/a/b.queued.ts` has a `QueueTask` as its default export. */
async function studyTasks(): Promise<Record<string, QueueTask>> {
  const tasks: Record<string, QueueTask> = {};
  const files = readdirSync(STUDIES, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  for (const file of files.filter((name) => name.endsWith(SUFFIX)).sort()) {
    tasks[file.slice(0, -SUFFIX.length)] = (await import(new URL(file, STUDIES).href)).default;
  }
  return tasks;
}

/** The only tasks that a worker takes from a queue. */
export const QUEUE_TASKS: Readonly<Record<string, QueueTask>> = {
  [PLAY_TASK]: queueTask(z.object({ firstBlock: COUNT, blocks: COUNT.max(MOST_BLOCKS) }), PLAN, castOfPlan),
  ...(await studyTasks()),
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
