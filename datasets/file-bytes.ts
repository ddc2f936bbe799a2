import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '../engine/core/errors.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;

const CHUNK_BYTES = 64 * KIB;
const PIPE_WAIT_MS = 5;

/** Reads a file, or a pipe for as long as something is writing to it. It never reads far past `maxBytes`. */
export function readBytes(path: string, maxBytes: number): Buffer {
  return Buffer.concat([...byteChunks(path, maxBytes, Number.POSITIVE_INFINITY)]);
}

/** `readBytes`, in parts of at most `chunkBytes`. */
export function* byteChunks(path: string, maxBytes: number, chunkBytes: number = CHUNK_BYTES): Generator<Buffer> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`${path}: this is a folder, and a file is needed.`);
    if (!stats.isFile() && !stats.isFIFO()) throw new InputError(`${path}: this is not an ordinary file.`);
    checkSize(path, stats.size, maxBytes);
    let total = 0;
    for (const chunk of readChunks(path, Math.min(stats.size || CHUNK_BYTES, chunkBytes))) {
      total += chunk.length;
      checkSize(path, total, maxBytes);
      yield chunk;
    }
    if (stats.isFIFO() && total === 0)
      throw new InputError(`${path}: the pipe is empty, or has been read already. Save its text to a file.`);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${code === 'ENOENT' ? 'there is no such file' : `cannot be read (${message})`}.`);
  }
}

function checkSize(path: string, bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  const limit = maxBytes % MIB === 0 ? `${maxBytes / MIB} MiB` : `${maxBytes / KIB} KiB`;
  throw new InputError(`${path}: the file is larger than the limit of ${limit}.`);
}

function* readChunks(path: string, chunkBytes: number): Generator<Buffer> {
  // A blocking open of a named pipe would wait for ever for a writer.
  const descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    const space = Buffer.allocUnsafe(chunkBytes);
    for (let length = readWhenReady(descriptor, space); length > 0; length = readWhenReady(descriptor, space)) {
      yield Buffer.from(space.subarray(0, length));
    }
  } finally {
    closeSync(descriptor);
  }
}

function readWhenReady(descriptor: number, space: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, space);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS);
    }
  }
}
