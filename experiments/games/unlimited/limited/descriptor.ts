import type { KindDescriptor } from '../../../descriptor.js';

export const limited: KindDescriptor = {
  run: async () => (await import('./events.js')).limitedKind,
  report: async () => (await import('./report.js')).limitedReport,
};

export const ownPool: KindDescriptor = {
  run: async () => (await import('./own-pool.js')).ownPoolKind,
  report: async () => (await import('./report.js')).ownPoolReport,
};
