/** The folder of a value training: one checkpoint and one model, each replaced whole, so that it never grows. */

import { Packr } from 'msgpackr';
import type { ResolvedAgent } from '../../../agents/agent.js';
import { MODEL_FILE } from '../../../agents/model-file.js';
import type { ModelHistory } from '../../../agents/value/model.js';
import type { Fingerprints } from '../../../datasets/runs/manifest.js';
import { CheckpointFolder, type CheckpointFormat, type Encoding } from '../../run/checkpoint-folder.js';
import type { ContestResult } from '../contest.js';
import { VALUE_TRAINING_FILE } from '../descriptor.js';
import type { TrainingField } from '../field.js';
import type { LearnerState } from './learner.js';
import type { OptimismSums } from './optimism.js';
import type { ValueSettings } from './settings.js';

/** Sums over the positions of some games, each taken before that game was learned from. */
export interface Errors {
  readonly positions: number;
  /** The estimate less the final score, and the square of that. */
  readonly error: number;
  readonly squaredError: number;
}

/** A point of the learning curve. */
export interface Milestone {
  /** In this training. */
  readonly games: number;
  /** Of the estimates against the final scores, since the last milestone. */
  readonly meanSquaredError: number;
  readonly bias: number;
  /** The network, looking one action ahead, against the baseline. */
  readonly rating: ContestResult | null;
}

export interface ValueProgress {
  readonly generations: number;
  readonly history: ModelHistory;
  readonly optimism: OptimismSums;
  readonly sinceMilestone: Errors;
  readonly curve: readonly Milestone[];
}

export interface ValuePlan {
  /** The spec as the user typed it. */
  readonly game: string;
  readonly field: TrainingField;
  readonly settings: ValueSettings;
  readonly baseline: ResolvedAgent;
  readonly fingerprints: Fingerprints;
  readonly plannedGenerations: number;
}

export interface ValueCheckpoint {
  readonly plan: ValuePlan;
  readonly progress: ValueProgress;
  readonly learner: LearnerState;
}

const packer: Packr = new Packr({ useRecords: false, moreTypes: true });

const AS_MESSAGE_PACK: Encoding = {
  pack: (value) => packer.pack(value),
  unpack: (bytes) => packer.unpack(bytes),
  embed(checkpoint) {
    const body = Buffer.from(packer.pack(checkpoint));
    return { body, fields: { body } };
  },
  extract: ({ body }) => ({ body: body as Uint8Array, read: () => packer.unpack(body as Uint8Array) }),
};

const FORMAT: CheckpointFormat = {
  file: VALUE_TRAINING_FILE,
  format: 'kessel-value-training',
  version: 1,
  encoding: AS_MESSAGE_PACK,
  maxMib: 2000,
  command: 'train',
  salvage: 'The model beside it can still be played.',
};

export class ValueFolder extends CheckpointFolder<ValueCheckpoint> {
  constructor(path: string) {
    super(path, FORMAT);
  }

  /** `model` is the text of the model that the checkpoint's weights make. */
  save(checkpoint: ValueCheckpoint, model: string): void {
    this.writeCheckpoint(checkpoint);
    this.write(MODEL_FILE, model);
  }
}
