import type { KindDescriptor } from '../../descriptor.js';

export const match: KindDescriptor = {
  run: async () => (await import('./match.js')).matchKind,
  report: async () => (await import('./report.js')).matchReport,
  design: async () => (await import('./match.js')).designMatch,
};
