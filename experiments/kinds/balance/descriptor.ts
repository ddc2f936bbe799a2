import type { CheckpointedDescriptor } from '../../descriptor.js';

export const BALANCE_FILE = 'balance.json';

export const balance: CheckpointedDescriptor = {
  files: [BALANCE_FILE],
  run: async () => (await import('./balance.js')).balanceKind,
  report: async () => (await import('./report.js')).balanceReport,
};
