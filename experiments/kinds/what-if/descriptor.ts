import type { KindDescriptor } from '../../descriptor.js';
import type { WhatIfSettings } from './design.js';

export const whatIf: KindDescriptor = {
  run: async () => (await import('./what-if.js')).whatIfKind,
  report: async () => (await import('./report.js')).whatIfReport,
  tasks: {
    solve: {
      run: async () => (await import('./solve.task.js')).runTask,
      queued: async () => (await import('./solve.queued.js')).default,
    },
  },
  // The fits share the games.
  gamesFlag: (games, { settings }) => games * ((settings as WhatIfSettings).fits ?? 1),
};
