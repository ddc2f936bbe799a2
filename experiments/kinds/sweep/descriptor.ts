import type { CheckpointedDescriptor } from '../../descriptor.js';

export const SOLVES_FILE = 'solves.json';

export const solves: CheckpointedDescriptor = {
  files: [SOLVES_FILE],
  run: async () => (await import('./solves.js')).solvesKind,
  report: async () => (await import('./solves-report.js')).solvesReport,
};
