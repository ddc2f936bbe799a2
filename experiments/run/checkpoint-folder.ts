/** The folder of work that keeps a checkpoint in place of a log of games, such as a training. */
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MIB, readBytes } from '../../datasets/file-bytes.js';
import { checksum, writeWhole } from '../../datasets/runs/files.js';
import { lockFolder } from '../../datasets/runs/lock.js';
import { asInputError } from '../../datasets/runs/writer.js';
import { InputError } from '../../engine/core/errors.js';
import { StoppedError } from '../../workers/executor.js';
import { shellWord } from './text.js';

type Packed = string | Uint8Array;
type Envelope = Readonly<Record<string, unknown>>;

/** How a checkpoint is written. The file holds its format, version and checksum, and the fields that `embed` gives. */
export interface Encoding {
  pack(value: unknown): Packed;
  unpack(bytes: Buffer): unknown;
  /** The checksum is of `body`. */
  embed(checkpoint: unknown): { readonly body: Packed; readonly fields: Envelope };
  extract(stored: Envelope): { readonly body: Packed; read(): unknown };
}

export const AS_JSON: Encoding = {
  pack: (value) => `${JSON.stringify(value)}\n`,
  unpack: (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
  embed: (checkpoint) => ({ body: JSON.stringify(checkpoint), fields: { checkpoint } }),
  extract: ({ checkpoint }) => ({ body: JSON.stringify(checkpoint), read: () => checkpoint }),
};

export interface CheckpointFormat {
  readonly file: string;
  readonly format: string;
  readonly version: number;
  readonly encoding: Encoding;
  readonly maxMib: number;
  /** The command that writes it, such as `train`. */
  readonly command: string;
  /** A sentence on what outlasts a damaged checkpoint. */
  readonly salvage?: string;
}

export class CheckpointFolder<Checkpoint> {
  constructor(
    readonly path: string,
    private readonly stored: CheckpointFormat,
  ) {}

  has(name: string): boolean {
    return existsSync(join(this.path, name));
  }

  readCheckpoint(): Checkpoint {
    const { file: name, format, version, encoding, maxMib, salvage = '' } = this.stored;
    const [file, bytes] = [join(this.path, name), this.read(name, maxMib)];
    let cause: unknown;
    try {
      const envelope: Envelope = Object(encoding.unpack(bytes));
      const { formatVersion } = envelope;
      if (envelope.format === format && typeof formatVersion === 'number' && formatVersion > version) {
        throw new InputError(
          `${file}: the checkpoint has format version ${formatVersion}, and this Kessel reads version ${version}. Update Kessel.`,
        );
      }
      const { body, read } = encoding.extract(envelope);
      const isWhole = envelope.format === format && formatVersion === version && checksum(body) === envelope.checksum;
      if (isWhole) return read() as Checkpoint;
    } catch (error) {
      if (error instanceof InputError) throw error;
      cause = error;
    }
    throw new InputError(`${file}: the checkpoint has been edited or damaged. ${salvage}`.trim(), { cause });
  }

  writeCheckpoint(checkpoint: Checkpoint): void {
    const { file, format, version, encoding } = this.stored;
    const { body, fields } = encoding.embed(checkpoint);
    this.write(file, encoding.pack({ format, formatVersion: version, checksum: checksum(body), ...fields }));
  }

  /** `name` is a path within the folder, here and in `write`. */
  read(name: string, maxMib: number): Buffer {
    const file = join(this.path, name);
    if (this.has(name)) return readBytes(file, maxMib * MIB);
    throw new InputError(
      `${file} cannot be read: it is not there. Name a whole folder that "kessel ${this.stored.command}" wrote.`,
    );
  }

  write(name: string, data: Packed): void {
    const file = join(this.path, name);
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeWhole(file, data);
    } catch (error) {
      throw new StoppedError(`${file} cannot be written (${(error as Error).message}).`, 1, { cause: error });
    }
  }

  /** Does `work` as the folder's one writer. If it is stopped, the message says what is `kept` and how to go on. */
  async whileLocked<Result>(kept: string, work: () => Promise<Result>): Promise<Result> {
    // Reading says why a folder with no checkpoint is refused.
    if (!this.has(this.stored.file)) this.readCheckpoint();
    const unlock = asInputError(this.path, () => lockFolder(this.path));
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StoppedError)) throw error;
      const advice = `${kept} To go on: kessel resume ${shellWord(this.path)}`;
      throw new StoppedError(`${error.message} ${advice}`, error.exitCode, { cause: error });
    } finally {
      unlock();
    }
  }
}
