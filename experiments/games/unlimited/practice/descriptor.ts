import type { CheckpointedDescriptor, KindDescriptor } from '../../../descriptor.js';

export const practice: KindDescriptor = {
  run: async () => (await import('./practice.js')).practiceKind,
  report: async () => (await import('./report.js')).practiceReport,
  // The command's `--games` are those of the practice, not of the check that the run logs.
  gamesFlag: () => undefined,
};

export const PRACTICE_FILE = 'practice.json';

/** The folder round that run. Until the run has begun, it reports as the value training that it is. */
export const practiceFolder: CheckpointedDescriptor = {
  files: [PRACTICE_FILE],
  run: async () => (await import('./practice.js')).practiceFolderKind,
  report: async () => (await import('../../../training/value/report.js')).valueTrainingReport,
};
