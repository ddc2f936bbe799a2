import type { KindDescriptor } from '../../../descriptor.js';

export const study: KindDescriptor = {
  run: async () => (await import('./study.js')).twinSunsStudyKind,
  report: async () => (await import('./report.js')).twinSunsReport,
  tasks: {
    watch: {
      run: async () => (await import('./watch.task.js')).runTask,
      queued: async () => (await import('./watch.queued.js')).default,
    },
  },
};
