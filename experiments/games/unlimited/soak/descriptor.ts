import type { TaskOwner } from '../../../descriptor.js';

export const soak: TaskOwner = {
  tasks: {
    tables: {
      run: async () => (await import('./tables.task.js')).runTask,
      queued: async () => (await import('./tables.queued.js')).default,
    },
  },
};
