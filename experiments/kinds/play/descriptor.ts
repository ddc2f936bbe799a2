import type { KindDescriptor } from '../../descriptor.js';

export const play: KindDescriptor = {
  run: async () => (await import('./log.js')).playKind,
  report: async () => (await import('./report.js')).playReport,
  // The command plays one game, and has no `--games`.
  gamesFlag: () => undefined,
};
