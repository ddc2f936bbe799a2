import type { TaskOwner } from '../../descriptor.js';

export const bench: TaskOwner = {
  // It times this machine, so it cannot run on a queue.
  tasks: {
    measure: {
      run: async () => (await import('./measure.task.js')).runTask,
    },
    steps: {
      run: async () => (await import('./steps.task.js')).runTask,
    },
  },
};
