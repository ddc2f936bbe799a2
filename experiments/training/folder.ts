/** A training folder. The checkpoint is written last, so whatever a killed generation leaves is simply written again. */
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ResolvedAgent } from '../../agents/agent.js';
import { MODEL_FILE, parseVersioned } from '../../agents/model-file.js';
import { formatModel, type Model, readModel } from '../../agents/neural/model.js';
import { MIB, readBytes } from '../../datasets/file-bytes.js';
import { checksum, writeWhole } from '../../datasets/runs/files.js';
import type { Fingerprints } from '../../datasets/runs/manifest.js';
import { InputError } from '../../engine/core/errors.js';
import { StoppedError } from '../../workers/executor.js';
import type { ContestResult } from './contest.js';
import { type Example, examplesFromArrow, examplesToArrow } from './examples.js';
import type { TrainingField } from './field.js';
import type { Loss } from './learner.js';
import type { TrainSettings } from './settings.js';
import type { Backend } from './tensorflow.js';

const CHECKPOINT_FILE = 'training.json';
const FORMAT = 'kessel-training';
const VERSION = 1;
const MAX_CHECKPOINT_MIB = 256;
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

export class TrainingFolder {
  constructor(readonly path: string) {}

  readCheckpoint(): Checkpoint {
    const file = join(this.path, CHECKPOINT_FILE);
    const stored = parseVersioned(
      this.read(file, MAX_CHECKPOINT_MIB).toString(),
      file,
      'training checkpoint',
      FORMAT,
      VERSION,
    );
    const { checkpoint, checksum: expected } = stored as { checkpoint?: Checkpoint; checksum?: string };
    if (checkpoint !== undefined && checksum(JSON.stringify(checkpoint)) === expected) return checkpoint;
    throw new InputError(
      `${file}: the checkpoint has been edited or damaged. The models beside it can still be played.`,
    );
  }

  writeCheckpoint(checkpoint: Checkpoint): void {
    const stored = {
      format: FORMAT,
      formatVersion: VERSION,
      checksum: checksum(JSON.stringify(checkpoint)),
      checkpoint,
    };
    this.write(join(this.path, CHECKPOINT_FILE), `${JSON.stringify(stored)}\n`);
  }

  readModel(generation: number): Model {
    return readModel(this.folderOf(generation));
  }

  writeModel(generation: number, model: Model): void {
    this.write(join(this.folderOf(generation), MODEL_FILE), formatModel(model));
  }

  /** Makes a generation's model the one that `neural:model=` this folder plays. */
  publish(generation: number): void {
    this.write(join(this.path, MODEL_FILE), formatModel(this.readModel(generation)));
  }

  readExamples({ generation, checksum: expected }: Generation): Example[] {
    const file = this.examplesFile(generation);
    const bytes = this.read(file, MAX_SELF_PLAY_MIB);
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
    return join(this.path, 'generations', String(generation));
  }

  private examplesFile(generation: number): string {
    return join(this.folderOf(generation), 'self-play.arrow');
  }

  private read(file: string, maxMib: number): Buffer {
    if (existsSync(file)) return readBytes(file, maxMib * MIB);
    throw new InputError(`${file} cannot be read: it is not there. Name a whole folder that "kessel train" wrote.`);
  }

  private write(file: string, data: string | Uint8Array): void {
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeWhole(file, data);
    } catch (error) {
      throw new StoppedError(`${file} cannot be written (${(error as Error).message}).`, 1, { cause: error });
    }
  }
}
