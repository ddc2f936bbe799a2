/** Answers the requests of the Python package, one frame for each. */
import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import { kesselVersion } from '../../../datasets/version.js';
import { InputError } from '../../../engine/core/errors.js';
import { type Frame, Kind, readFrames, writeFrame } from './frames.js';
import { GameBatch } from './game-batch.js';
import { SETTINGS } from './settings.js';

/** Raised with any change to a request or an answer. The two ends come in one npm package, so they must be equal. */
const PROTOCOL = 1;

const index = z.int().min(0);
const REQUEST = z.discriminatedUnion('type', [
  SETTINGS.extend({ type: z.literal('open') }),
  z.object({ type: z.literal('reset'), seed: z.string(), firstGame: index }),
  z.object({ type: z.literal('moves'), index }),
  z.object({ type: z.literal('view'), index, player: index }),
]);

type Answer = { readonly json: unknown } | { readonly arrays: readonly ArrayBufferView[] };

function parseRequest(body: Buffer): z.infer<typeof REQUEST> {
  const request = JSON.parse(body.toString());
  if (request.type === 'open' && request.protocol !== PROTOCOL) {
    throw new InputError(`The Python package is not that of Kessel ${kesselVersion()}. Install it again.`);
  }
  const { data, error } = REQUEST.safeParse(request);
  if (error !== undefined) throw new InputError(`${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  return data;
}

/** Ends with its input. After bad input the games are as they were, and after any other fault it serves no more. */
export async function serve(input: Readable, output: Writable): Promise<void> {
  let batch: GameBatch | undefined;
  const opened = (): GameBatch => {
    if (batch === undefined) throw new InputError('No game has been opened.');
    return batch;
  };
  const answer = async ({ kind, body }: Frame): Promise<Answer> => {
    if (kind === Kind.Arrays) return { arrays: opened().step(new Float64Array(new Uint8Array(body).buffer)) };
    const request = parseRequest(body);
    if (request.type === 'reset') return { arrays: opened().reset(request.seed, request.firstGame) };
    if (request.type === 'moves') return { json: { moves: opened().moveTexts(request.index) } };
    if (request.type === 'view') return { json: { view: opened().view(request.index, request.player) } };
    batch?.close();
    batch = await GameBatch.open(request);
    return { json: batch.description };
  };
  const send = (json: unknown): void => writeFrame(output, Kind.Json, [Buffer.from(JSON.stringify(json))]);
  try {
    for await (const frame of readFrames(input)) {
      try {
        const answered = await answer(frame);
        if ('json' in answered) send(answered.json);
        else writeFrame(output, Kind.Arrays, answered.arrays);
      } catch (error) {
        const isBadInput = error instanceof InputError;
        send({ error: error instanceof Error ? error.message : String(error), isBadInput });
        if (!isBadInput) return;
      }
    }
  } finally {
    batch?.close();
  }
}
