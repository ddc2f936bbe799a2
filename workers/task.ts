import type { TaskFunction } from './executor.js';
import type { QueueTask } from './queue/shapes.js';

/** One sort of job. Both parts are loaded on first use. */
export interface TaskDescriptor {
  run(): Promise<TaskFunction>;
  /** What its jobs look like. Left out, the task cannot run on a queue. */
  queued?(): Promise<QueueTask>;
}
