/** The policy and value network as it is stored. */
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import {
  damagedModel,
  decodeFloats,
  encodeFloats,
  formatModelFile,
  parseModelFile,
  readModelFile,
} from '../model-file.js';
import type { FeatureLayout } from './features.js';
import { mapWeights, type Shape, type Weights } from './weights.js';

/** The checksum was added within version 1. */
const MODEL_FORMAT = { format: 'kessel-model', formatVersion: 1, mayLackChecksum: true };
/** Weight decay keeps trained weights under about 4, and a flipped bit high in an exponent multiplies one by 256 or more. */
const WILD_WEIGHT = 100;

export interface Model {
  /** The rules' name. */
  readonly game: string;
  readonly players: number;
  readonly features: FeatureLayout;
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
  const weights = mapWeights(shapeOf(model), (name) => encodeFloats(model.weights[name]));
  return formatModelFile(MODEL_FORMAT, { ...model, weights });
}

export function parseModel(text: string, file: string): Model {
  const stored = parseModelFile(text, file, MODEL_FORMAT);
  const { data, error } = storedModel.safeParse(stored);
  if (error !== undefined) throw damagedModel(file, `${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  const weights = mapWeights(shapeOf(data), (name, rows, columns) => {
    const damaged = (cause: string): InputError => damagedModel(file, `weights.${name} ${cause}`);
    const matrix = decodeFloats(data.weights[name] ?? '', rows * columns);
    if (matrix === null) throw damaged(`is not ${rows} by ${columns} numbers`);
    if (!matrix.every(Number.isFinite)) throw damaged('holds a value that is not a number');
    const wild = 'checksum' in stored ? undefined : matrix.find((weight) => Math.abs(weight) > WILD_WEIGHT);
    if (wild !== undefined) throw damaged(`holds ${wild.toPrecision(3)}, far more than training gives`);
    return matrix;
  });
  return { ...data, weights };
}

export function readModel(folder: string): Model {
  const { file, text } = readModelFile(folder);
  return parseModel(text, file);
}

function describeLayout({ name, version, positionSize, moveSize }: FeatureLayout): string {
  return `"${name}" version ${version} (${positionSize} for a position, ${moveSize} for a move)`;
}

/** Refuses a model that was trained for another game, number of players or feature layout. */
export function checkModelFits(model: Model, place: string, rules: Rules, layout: FeatureLayout): void {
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
