import type { TaskOwner } from '../descriptor.js';

export const training: TaskOwner = {
  tasks: {
    contest: {
      run: async () => (await import('./contest.task.js')).runTask,
      queued: async () => (await import('./contest.queued.js')).default,
    },
    'self-play': {
      run: async () => (await import('./self-play.task.js')).runTask,
      queued: async () => (await import('./self-play.queued.js')).default,
    },
    'value/self-play': {
      run: async () => (await import('./value/self-play.task.js')).runTask,
      queued: async () => (await import('./value/self-play.queued.js')).default,
    },
  },
};
