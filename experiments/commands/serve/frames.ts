/** A frame is its kind and its body's length in bytes, as 32-bit words, and then the body. All is in this machine's byte order. */
import type { Readable, Writable } from 'node:stream';
import { InputError } from '../../../engine/core/errors.js';

/** The numbers are unlike text, so that stray output is not taken for a frame. python/kessel/connection.py has them too. */
export const enum Kind {
  Json = 0xfe55e100,
  Arrays = 0xfe55e101,
}

export interface Frame {
  readonly kind: Kind;
  readonly body: Buffer;
}

const HEADER_BYTES = 8;

export async function* readFrames(input: Readable): AsyncGenerator<Frame> {
  let held = Buffer.alloc(0);
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk]);
    while (held.length >= HEADER_BYTES) {
      const [kind, length] = new Uint32Array(Uint8Array.from(held.subarray(0, HEADER_BYTES)).buffer);
      if (kind !== Kind.Json && kind !== Kind.Arrays) {
        throw new InputError('"serve" takes its input from the Python package: see docs/python.md.');
      }
      if (held.length < HEADER_BYTES + length) break;
      yield { kind, body: held.subarray(HEADER_BYTES, HEADER_BYTES + length) };
      held = held.subarray(HEADER_BYTES + length);
    }
  }
}

/** The parts are not copied. The reader asks for nothing more until it has them all, so they may then be reused. */
export function writeFrame(output: Writable, kind: Kind, parts: readonly ArrayBufferView[]): void {
  const length = parts.reduce((sum, { byteLength }) => sum + byteLength, 0);
  output.cork();
  for (const { buffer, byteOffset, byteLength } of [Uint32Array.of(kind, length), ...parts]) {
    output.write(Buffer.from(buffer, byteOffset, byteLength));
  }
  output.uncork();
}
