import type { KindDescriptor } from '../../../descriptor.js';

export const practice: KindDescriptor = {
  run: async () => (await import('./practice.js')).practiceKind,
  report: async () => (await import('./report.js')).practiceReport,
  // The command's `--games` are those of the practice, not of the check that the run logs.
  gamesFlag: () => undefined,
};
