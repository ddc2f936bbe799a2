/** A training folder. The checkpoint is written last, so whatever a killed generation leaves is simply written again. */
import { join } from 'node:path';
import type { ResolvedAgent } from '../../agents/agent.js';
import { MODEL_FILE } from '../../agents/model-file.js';
import { formatModel, type Model, readModel } from '../../agents/neural/model.js';
import { MIB } from '../../datasets/file-bytes.js';
import { checksum } from '../../datasets/runs/files.js';
import type { Fingerprints } from '../../datasets/runs/manifest.js';
import { InputError } from '../../engine/core/errors.js';
import { AS_JSON, CheckpointFolder, type CheckpointFormat } from '../run/checkpoint-folder.js';
import type { ContestResult } from './contest.js';
import { TRAINING_FILE } from './descriptor.js';
import { type Example, examplesFromArrow, examplesToArrow } from './examples.js';
import type { TrainingField } from './field.js';
import type { Loss } from './learner.js';
import type { TrainSettings } from './settings.js';
import type { Backend } from './tensorflow.js';

const FORMAT: CheckpointFormat = {
  file: TRAINING_FILE,
  format: 'kessel-training',
  version: 1,
  encoding: AS_JSON,
  maxMib: 256,
  command: 'train',
  salvage: 'The models beside it can still be played.',
};
const MAX_SELF_PLAY_MIB = 1024;

export interface Generation {
  /** From 1. Generation 0 is the untrained network. */
  readonly generation: number;
  readonly backend: Backend;
  /** Rows of self-play data. */
  readonly positions: number;
  /** On those games before they were fitted. If `loss` is far lower, the network is learning games by heart. */
  readonly freshLoss: Loss;
  /** Over the last epoch. */
  readonly loss: Loss;
  /** The candidate against the incumbent. */
  readonly challenge: ContestResult;
  readonly promoted: boolean;
  /** The generation of the incumbent after this one. */
  readonly best: number;
  /** That incumbent against the baseline. */
  readonly rating: ContestResult;
  /** By the clock. */
  readonly seconds: number;
  /** Of its self-play file. */
  readonly checksum: string;
}

export interface Checkpoint {
  /** The spec as the user typed it. */
  readonly game: string;
  readonly field: TrainingField;
  readonly settings: TrainSettings;
  readonly baseline: ResolvedAgent;
  /** From `rulesFingerprints`. The first release kept none. */
  readonly fingerprints?: Fingerprints;
  readonly plannedGenerations: number;
  readonly generations: readonly Generation[];
}

export class TrainingFolder extends CheckpointFolder<Checkpoint> {
  constructor(path: string) {
    super(path, FORMAT);
  }

  readModel(generation: number): Model {
    return readModel(join(this.path, this.folderOf(generation)));
  }

  writeModel(generation: number, model: Model): void {
    this.write(join(this.folderOf(generation), MODEL_FILE), formatModel(model));
  }

  /** Makes a generation's model the one that `neural:model=` this folder plays. */
  publish(generation: number): void {
    this.write(MODEL_FILE, formatModel(this.readModel(generation)));
  }

  readExamples({ generation, checksum: expected }: Generation): Example[] {
    const name = this.examplesFile(generation);
    const [file, bytes] = [join(this.path, name), this.read(name, MAX_SELF_PLAY_MIB)];
    if (checksum(bytes) !== expected) throw new InputError(`${file}: the self-play data has been changed or damaged.`);
    return examplesFromArrow(new Uint8Array(bytes), file);
  }

  /** Gives the file's checksum. */
  writeExamples(generation: number, examples: readonly Example[]): string {
    const bytes = examplesToArrow(examples);
    if (bytes.length > MAX_SELF_PLAY_MIB * MIB) {
      throw new InputError(
        `A generation's data may take ${MAX_SELF_PLAY_MIB} MiB. Train anew with fewer games, or fewer searched.`,
      );
    }
    this.write(this.examplesFile(generation), bytes);
    return checksum(bytes);
  }

  private folderOf(generation: number): string {
    return join('generations', String(generation));
  }

  private examplesFile(generation: number): string {
    return join(this.folderOf(generation), 'self-play.arrow');
  }
}
