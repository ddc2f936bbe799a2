/** The folder of a value training: one checkpoint and one model, each replaced whole, so that it never grows. */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Packr } from 'msgpackr';
import type { ResolvedAgent } from '../../../agents/agent.js';
import { MODEL_FILE } from '../../../agents/model-file.js';
import type { ModelHistory } from '../../../agents/value/model.js';
import { MIB, readBytes } from '../../../datasets/file-bytes.js';
import { checksum, writeWhole } from '../../../datasets/runs/files.js';
import type { Fingerprints } from '../../../datasets/runs/manifest.js';
import { InputError } from '../../../engine/core/errors.js';
import { StoppedError } from '../../../workers/executor.js';
import type { ContestResult } from '../contest.js';
import type { TrainingField } from '../field.js';
import type { LearnerState } from './learner.js';
import type { OptimismSums } from './optimism.js';
import type { ValueSettings } from './settings.js';

const CHECKPOINT_FILE = 'checkpoint.msgpack';
const FORMAT = 'kessel-value-training';
const VERSION = 1;
const MAX_CHECKPOINT_MIB = 2000;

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

export function isValueTraining(folder: string): boolean {
  return existsSync(join(folder, CHECKPOINT_FILE));
}

export function readValueCheckpoint(folder: string): ValueCheckpoint {
  const file = join(folder, CHECKPOINT_FILE);
  const bytes = readBytes(file, MAX_CHECKPOINT_MIB * MIB);
  const damaged = new InputError(`${file}: the checkpoint is damaged. The model beside it can still be played.`);
  let stored: { format?: unknown; formatVersion?: unknown; checksum?: unknown; body?: unknown } | null;
  try {
    stored = packer.unpack(bytes);
  } catch {
    throw damaged;
  }
  if (stored?.format !== FORMAT || !(stored.body instanceof Uint8Array)) throw damaged;
  if (stored.formatVersion !== VERSION) {
    throw new InputError(
      `${file}: the checkpoint has format version ${stored.formatVersion}, and this Kessel reads version ${VERSION}. Update Kessel.`,
    );
  }
  if (checksum(stored.body) !== stored.checksum) throw damaged;
  return packer.unpack(stored.body);
}

/** `model` is the text of the model that the checkpoint's weights make. */
export function writeValueCheckpoint(folder: string, checkpoint: ValueCheckpoint, model: string): void {
  const body = Buffer.from(packer.pack(checkpoint));
  try {
    mkdirSync(folder, { recursive: true });
    const stored = { format: FORMAT, formatVersion: VERSION, checksum: checksum(body), body };
    writeWhole(join(folder, CHECKPOINT_FILE), packer.pack(stored));
    writeWhole(join(folder, MODEL_FILE), model);
  } catch (error) {
    throw new StoppedError(`${folder} cannot be written (${(error as Error).message}).`, 1, { cause: error });
  }
}
