import type { KindDescriptor } from '../../../descriptor.js';

export const gauntlet: KindDescriptor = {
  run: async () => (await import('./gauntlet.js')).gauntletKind,
  report: async () => (await import('./report.js')).gauntletReport,
  tasks: {
    luck: {
      run: async () => (await import('./luck/luck.task.js')).runTask,
      queued: async () => (await import('./valued-games.queued.js')).default,
    },
  },
};

export const matrix: KindDescriptor = {
  run: async () => (await import('./matrix.js')).matrixKind,
  report: async () => (await import('./report.js')).matrixReport,
};

export const cardStudy: KindDescriptor = {
  run: async () => (await import('./card-study.js')).cardStudyKind,
  report: async () => (await import('./report.js')).cardStudyReport,
  tasks: {
    usage: {
      run: async () => (await import('./usage.task.js')).runTask,
      queued: async () => (await import('./usage.queued.js')).default,
    },
  },
};

export const swap: KindDescriptor = {
  run: async () => (await import('./swap.js')).swapKind,
  report: async () => (await import('./report.js')).swapReport,
};

export const optimize: KindDescriptor = {
  run: async () => (await import('./optimize.js')).optimizeKind,
  report: async () => (await import('./report.js')).optimizeReport,
  tasks: {
    draws: {
      run: async () => (await import('./search/draws.task.js')).runTask,
      queued: async () => (await import('./valued-games.queued.js')).default,
    },
  },
};

export const sideboard: KindDescriptor = {
  run: async () => (await import('./sideboard/sideboard.js')).sideboardKind,
  report: async () => (await import('./sideboard/report.js')).sideboardReport,
};

export const mulligan: KindDescriptor = {
  run: async () => (await import('./mulligan/mulligan.js')).mulliganKind,
  report: async () => (await import('./mulligan/report.js')).mulliganReport,
};
