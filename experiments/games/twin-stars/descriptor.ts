import type { KindDescriptor } from '../../descriptor.js';

export const study: KindDescriptor = {
  run: async () => (await import('./study.js')).twinStarsStudyKind,
  report: async () => (await import('./report.js')).twinStarsReport,
  tasks: {
    solve: {
      run: async () => (await import('./solve.task.js')).runTask,
      queued: async () => (await import('./solve.queued.js')).default,
    },
  },
};
