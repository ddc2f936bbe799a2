import { PLAY_TASK } from './executor.js';
import type { TaskDescriptor } from './task.js';

const PLAY: TaskDescriptor = {
  run: async () => (await import('./play/batch.js')).playBatch,
  queued: async () => (await import('./queue/shapes.js')).PLAY_JOB,
};

/** Every task but `PLAY_TASK` belongs to an experiment's descriptor. */
export async function findTask(name: string): Promise<TaskDescriptor | undefined> {
  if (name === PLAY_TASK) return PLAY;
  // biome-ignore lint/style/noRestrictedImports: a thread is given only a task's name, and must find its code.
  return (await import('../experiments/registry.js')).experimentTask(name);
}
