/** A trained network as it is stored: `model.json` in a folder. One file, so that it is always replaced whole. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Layout } from './features.js';
import { mapWeights, type Shape, type Weights } from './weights.js';

export const MODEL_FILE = 'model.json';
const MODEL_FORMAT = 'kessel-model';
const MODEL_VERSION = 1;
const MAX_MODEL_MB = 64;
const FLOAT_BYTES = 4;

export interface Model {
  /** The rules' name. */
  readonly game: string;
  readonly players: number;
  readonly features: Layout;
  readonly hidden: number;
  readonly head: number;
  readonly weights: Weights;
}

const size = z.int().min(1);
const storedModel = z.object({
  game: z.string(),
  players: size,
  features: z.object({ name: z.string(), version: size, positionSize: size, moveSize: size }),
  hidden: size,
  head: size,
  /** Little-endian 32-bit floats, in base 64. */
  weights: z.record(z.string(), z.string()),
});

export function shapeOf({ features, players, hidden, head }: Omit<Model, 'weights'>): Shape {
  return { positionSize: features.positionSize, moveSize: features.moveSize, players, hidden, head };
}

export function formatModel(model: Model): string {
  const weights = mapWeights(shapeOf(model), (name) => {
    const bytes = Buffer.alloc(model.weights[name].length * FLOAT_BYTES);
    for (const [index, weight] of model.weights[name].entries()) bytes.writeFloatLE(weight, index * FLOAT_BYTES);
    return bytes.toString('base64');
  });
  return `${JSON.stringify({ format: MODEL_FORMAT, formatVersion: MODEL_VERSION, ...model, weights }, null, 2)}\n`;
}

/** Reads JSON that Kessel wrote, and checks its format and version. `what` is such as "model". */
export function parseVersioned(text: string, file: string, what: string, format: string, version: number): unknown {
  let value: { format?: unknown; formatVersion?: unknown } | null;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new InputError(`${file}: the ${what} is damaged: it is not JSON.`);
  }
  if (value?.format !== format) throw new InputError(`${file}: this is not a Kessel ${what}.`);
  if (value.formatVersion === version) return value;
  if (typeof value.formatVersion !== 'number')
    throw new InputError(`${file}: the ${what} is damaged: it has no version.`);
  throw new InputError(
    `${file}: the ${what} has format version ${value.formatVersion}, and this Kessel reads version ${version}. Update Kessel.`,
  );
}

export function parseModel(text: string, file: string): Model {
  const damaged = (cause: string): InputError => new InputError(`${file}: the model is damaged: ${cause}.`);
  const { data, error } = storedModel.safeParse(parseVersioned(text, file, 'model', MODEL_FORMAT, MODEL_VERSION));
  if (error !== undefined) throw damaged(`${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  const weights = mapWeights(shapeOf(data), (name, rows, columns) => {
    const bytes = Buffer.from(data.weights[name] ?? '', 'base64');
    if (bytes.length !== rows * columns * FLOAT_BYTES)
      throw damaged(`weights.${name} is not ${rows} by ${columns} numbers`);
    const matrix = Float32Array.from({ length: rows * columns }, (_, index) => bytes.readFloatLE(index * FLOAT_BYTES));
    if (!matrix.every(Number.isFinite)) throw damaged(`weights.${name} holds a value that is not a number`);
    return matrix;
  });
  return { ...data, weights };
}

export function readModel(folder: string): Model {
  const file = join(folder, MODEL_FILE);
  let text: string;
  try {
    const found = statSync(file);
    if (!found.isFile() || found.size > MAX_MODEL_MB * 2 ** 20) {
      throw new InputError(`${file}: a model must be an ordinary file of at most ${MAX_MODEL_MB} MB.`);
    }
    text = readFileSync(file, 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(
      `${folder}: no ${MODEL_FILE} can be read here (${code}). Name a folder that "kessel train" wrote.`,
    );
  }
  return parseModel(text, file);
}

function describeLayout({ name, version, positionSize, moveSize }: Layout): string {
  return `"${name}" version ${version} (${positionSize} for a position, ${moveSize} for a move)`;
}

/** Refuses a model that was trained for another game, number of players or feature layout. */
export function checkModelFits(model: Model, place: string, rules: Rules, layout: Layout): void {
  const refuse = (trained: string, wanted: string): never => {
    throw new InputError(
      `${place}: the model was trained for ${trained}, not ${wanted}. Make one with "kessel train".`,
    );
  };
  if (model.game !== String(rules.name)) refuse(model.game, rules.name);
  if (model.players !== rules.players) refuse(`${model.players} players`, String(rules.players));
  const [trained, wanted] = [model.features, layout].map(describeLayout);
  if (trained !== wanted) refuse(`the features ${trained}`, wanted);
}
