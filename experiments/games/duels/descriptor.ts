import type { KindDescriptor } from '../../descriptor.js';

export const study: KindDescriptor = {
  run: async () => (await import('./study.js')).duelsStudyKind,
  report: async () => (await import('./report.js')).duelsReport,
};
