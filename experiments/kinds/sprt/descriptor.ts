import type { KindDescriptor } from '../../descriptor.js';

export const sprt: KindDescriptor = {
  run: async () => (await import('./sprt.js')).sprtKind,
  report: async () => (await import('./report.js')).sprtReport,
  design: async () => (await import('./sprt.js')).designSprt,
};
