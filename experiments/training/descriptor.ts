import type { CheckpointedDescriptor, TaskOwner } from '../descriptor.js';

export const TRAINING_FILE = 'training.json';
export const VALUE_TRAINING_FILE = 'checkpoint.msgpack';
export const TUNING_FILE = 'tuning.json';
export const TUNING_RESULT_FILE = 'tune.json';

export const neuralTraining: CheckpointedDescriptor = {
  files: [TRAINING_FILE],
  run: async () => (await import('./train.js')).trainingKind,
  report: async () => (await import('./report.js')).trainingReport,
};

export const valueTraining: CheckpointedDescriptor = {
  files: [VALUE_TRAINING_FILE],
  run: async () => (await import('./value/train.js')).valueTrainingKind,
  report: async () => (await import('./value/report.js')).valueTrainingReport,
};

export const tuning: CheckpointedDescriptor = {
  files: [TUNING_FILE, TUNING_RESULT_FILE],
  run: async () => (await import('./tune.js')).tuningKind,
  report: async () => (await import('./report.js')).tuningReport,
};

export const training: TaskOwner = {
  tasks: {
    contest: {
      run: async () => (await import('./contest.task.js')).runTask,
      queued: async () => (await import('./contest.queued.js')).default,
    },
    'self-play': {
      run: async () => (await import('./self-play.task.js')).runTask,
      queued: async () => (await import('./self-play.queued.js')).default,
    },
    'value/self-play': {
      run: async () => (await import('./value/self-play.task.js')).runTask,
      queued: async () => (await import('./value/self-play.queued.js')).default,
    },
  },
};
